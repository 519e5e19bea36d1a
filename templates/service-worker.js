// Reopens the last board without a connection. The board saves itself into this cache.
// Every release has its own cache and its own file addresses, so old code is never served.
const CACHE = {{ offline_cache|tojson }};
const HEADERS = {{ headers|tojson }};
const FILES = {{ files|tojson }};
const BOARD = /^\/[tw]\/[^/]+$/;
const PATIENCE_MS = 4000;

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldReleases().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") return;
  if (FILES.includes(path)) {
    event.respondWith(saved(path).then((file) => file ?? fetch(request)));
  } else if (request.mode === "navigate" && BOARD.test(path)) {
    event.respondWith(board(request, path));
  }
});

async function dropOldReleases() {
  for (const name of await caches.keys()) {
    if (name !== CACHE) await caches.delete(name);
  }
}

function saved(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

// The server's page, or the saved one if the server fails or keeps us waiting.
async function board(request, path) {
  const fresh = fetch(request);
  const page = await saved(path);
  if (!page) return fresh;
  const copy = new Response(page.body, { headers: HEADERS });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy));
  const reply = await Promise.race([fresh, late]).catch(() => copy);
  if (reply.status === 404) await (await caches.open(CACHE)).delete(path);
  return reply.status >= 500 ? copy : reply;
}
