// Opens pages without a connection, from what static/js/common/saved_pages.js saved.
// It knows of no release: a browser may take five minutes to replace a worker after an upgrade.
const HEADERS = {{ headers|tojson }};
const OFFLINE_PAGE = {{ url_for("install.offline")|tojson }};
const BOARD = /^\/[tw]\/[^/]+$/;
const PATIENCE_MS = 4000;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  if (request.method !== "GET") return;
  if (address.pathname.startsWith("/static/")) {
    event.respondWith(saved(address.pathname).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate") {
    event.respondWith(page(request, address));
  }
});

const saved = (path) => caches.match(path, { ignoreVary: true });

async function savedPage(path) {
  const found = await saved(path);
  return found && new Response(found.body, { headers: HEADERS });
}

// Deletes the saved pages of a link that no longer works.
async function forget(link) {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const key of await cache.keys()) {
      if (`${key.url}/`.includes(`${link}/`)) await cache.delete(key);
    }
  }
}

// Whether a reply is our server's: a wifi portal's has no release. A redirect shows no headers, so
// then we ask again who is there.
async function isOurs(reply) {
  const readable = reply.type === "opaqueredirect" ? await fetch("/robots.txt") : reply;
  return readable.headers.has("Scoreboard-Release");
}

// The server's page, or the saved one if the server fails or keeps us waiting.
async function page(request, { pathname, search }) {
  const fresh = fetch(request)
    .then(async (reply) => (await isOurs(reply)) && reply)
    .catch(() => null);
  const copy = (!search || BOARD.test(pathname)) && (await savedPage(pathname));
  if (!copy) return (await fresh) || (await savedPage(OFFLINE_PAGE)) || fetch(request);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fresh, patience]);
  if (reply?.status === 404) await forget(pathname);
  return reply && reply.status < 500 ? reply : copy;
}
