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

// Saves a page with all its files, or not at all. Rejects if the connection fails or the storage is
// full.
export async function savePage(path, html) {
  const cache = await caches.open(CACHE);
  const page = new DOMParser().parseFromString(html, "text/html");
  const files = addressesOf(page.querySelectorAll(FILES));
  await Promise.all(files.map((address) => saveFile(cache, address)));
  for (const message of page.querySelectorAll(".fades")) message.hidden = true;
  page.documentElement.dataset.saved = Date.now();
  await cache.put(path, new Response(`<!doctype html>${page.documentElement.outerHTML}`));
}

// Saves this board and the pages that go with it, and drops all that other releases saved. So a
// saved board never runs older code than the phone has seen. The service worker cannot be left to
// do that: Chromium may keep the old one running for five minutes after an upgrade.
export async function saveBoard(html) {
  const { worker, startPage, otherPages } = document.body.dataset;
  await navigator.serviceWorker.register(worker);
  await savePage(location.pathname, html);
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  const extras = addressesOf(document.querySelectorAll("link[rel=extra]"));
  for (const extra of extras) await saveFile(await caches.open(CACHE), extra);
  // Only the start page, with its list of groups, changes within a release.
  const saveOnce = async (path) => (await caches.match(path)) ?? fetchAndSave(path);
  await Promise.all([fetchAndSave(startPage), ...otherPages.split(" ").map(saveOnce)]);
}

async function fetchAndSave(path) {
  const reply = await ask(path);
  if (reply?.status !== 200) throw new Error(path);
  await savePage(path, reply.text);
}

// Deletes the saved copy of this page, and reloads it. On slow wifi the reload would otherwise
// bring that copy back, over and over.
export async function reloadUnsaved() {
  await window.caches?.open(CACHE).then(
    (cache) => cache.delete(location.pathname),
    () => {},
  );
  location.reload();
  return new Promise(() => {}); // whoever waits for this does nothing more
}
