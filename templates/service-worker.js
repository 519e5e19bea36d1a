// Reopens the last board without a connection, from what static/js/board/live.js saved.
// It knows of no release: a browser may take five minutes to replace a worker after an upgrade.
const HEADERS = {{ headers|tojson }};
const BOARD = /^\/[tw]\/[^/]+$/;
const PATIENCE_MS = 4000;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (path.startsWith("/static/")) {
    event.respondWith(saved(path).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && BOARD.test(path)) {
    event.respondWith(board(request, path));
  }
});

const saved = (path) => caches.match(path, { ignoreVary: true });

async function forget(path) {
  for (const name of await caches.keys()) await (await caches.open(name)).delete(path);
}

// The server's page, or the saved one if the server fails or keeps us waiting.
async function board(request, path) {
  const fresh = fetch(request);
  const page = await saved(path);
  if (!page) return fresh;
  const copy = new Response(page.body, { headers: HEADERS });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  const reply = await Promise.race([fresh, late]).catch(() => copy);
  if (reply.status === 404) await forget(path);
  return reply.status >= 500 ? copy : reply;
}
