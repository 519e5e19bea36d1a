// Saves the board for the service worker, which shows it when the page is opened offline.
// Browsers offer this only on https and localhost.
import { on, stage } from "./stage.js";

async function save() {
  const page = `<!doctype html>${document.documentElement.outerHTML}`;
  const cache = await window.caches?.open(stage.dataset.cache);
  await cache?.put(location.pathname, new Response(page));
}

on("board", save);
save();
navigator.serviceWorker?.register(stage.dataset.worker).catch(() => {});
