// Saves pages and their files for the service worker, which shows them when there is no connection.
// Browsers offer this only on https and localhost.
import { ask } from "./server.js";

const CACHE = `toepen-${document.body.dataset.release}`;
const FILES = "script[src], link[rel=stylesheet], img[src^='/static/'], link[rel=later]";

async function saveFile(cache, address) {
  if (await cache.match(address, { ignoreVary: true })) return;
  const reply = await fetch(address);
  const byAPortal = reply.headers.get("Content-Type").includes("html");
  if (!reply.ok || byAPortal) throw new Error(address);
  await cache.put(address, reply);
}

const addressesOf = (files) =>
  [...files].map((file) => file.getAttribute("src") ?? file.getAttribute("href"));

// With all its files or not at all. Rejects if the connection fails or the storage is full.
export async function savePage(path, html) {
  const [cache, page] = [
    await caches.open(CACHE),
    new DOMParser().parseFromString(html, "text/html"),
  ];
  await Promise.all(
    addressesOf(page.querySelectorAll(FILES)).map((address) => saveFile(cache, address)),
  );
  for (const message of page.querySelectorAll(".fades")) message.hidden = true;
  page.documentElement.dataset.saved = Date.now();
  await cache.put(path, new Response(`<!doctype html>${page.documentElement.outerHTML}`));
}

// Only one release is kept, so a saved board never runs older code than the phone has seen.
export async function saveBoard(html) {
  const { worker, startPage, otherPages } = document.body.dataset;
  await navigator.serviceWorker.register(worker);
  await savePage(location.pathname, html);
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  for (const extra of addressesOf(document.querySelectorAll("link[rel=extra]")))
    await saveFile(await caches.open(CACHE), extra);
  await Promise.all(
    [startPage, ...otherPages.split(" ")].map(async (path) => {
      if (path !== startPage && (await caches.match(path))) return; // only the list of groups changes
      const reply = await ask(path);
      if (reply?.status !== 200) throw new Error(path);
      await savePage(path, reply.text);
    }),
  );
}

// What was saved goes first: on slow wifi the reload would bring it back, over and over.
export async function reloadUnsaved() {
  await window.caches?.open(CACHE).then(
    (cache) => cache.delete(location.pathname),
    () => {},
  );
  location.reload();
  return new Promise(() => {}); // whoever waits for this does nothing more
}
