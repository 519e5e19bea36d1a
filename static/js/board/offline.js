// Saves the board and its files for the service worker, which shows them when there is no connection.
// Browsers offer this only on https and localhost.
import { on, stage } from "./stage.js";

const CACHE = `toepen-${stage.dataset.release}`;
const FILES = "script[src], link[rel=modulepreload], link[rel=stylesheet]";
let opening;
let leaving;

// Only one release is kept, so a saved board never runs older code than the phone has seen.
async function open() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  const cache = await caches.open(CACHE);
  const files = new Set([...document.querySelectorAll(FILES)].map((file) => file.src ?? file.href));
  if (!(await cache.keys()).length) await cache.addAll([...files]); // all of them or none
  return cache;
}

async function save() {
  if (!window.caches || leaving) return;
  opening ??= open().catch(() => (opening = null)); // the next board tries again
  const cache = await opening;
  await cache?.put(location.pathname, new Response(`<!doctype html>${document.documentElement.outerHTML}`));
}

// The saved board goes first: on slow wifi the reload would bring it back, over and over.
export function reloadAfresh() {
  const forgotten = window.caches?.open(CACHE).then((cache) => cache.delete(location.pathname));
  leaving ??= Promise.resolve(forgotten).finally(() => location.reload());
}

on("board", save);
save();
navigator.serviceWorker?.register(stage.dataset.worker).catch(() => {});
