// Keeps the board up to date: on screen by long poll, and as it is saved for opening offline.
import { channel, sleeper } from "../common/channel.js";
import * as outbox from "./outbox.js";
import { board, emit, on, stage, version } from "./stage.js";

const WAIT_SECONDS = 32; // the server answers within 25
const QUICK_SECONDS = 8;
const RETRY_MS = 1500;
const { ask, abort } = channel();
const { sleep, wake } = sleeper();

export let offline = false;
export let linkGone = false;
let hurry = false;

const versionOf = (reply) => Number(reply.headers.get("Scoreboard-Version") ?? NaN);

// Puts the board from a reply on screen, if it is newer.
export function show(reply) {
  if (reply.release !== stage.dataset.release) return reloadAfresh();
  if (!(versionOf(reply) > version())) return;
  const before = { ...board().dataset };
  htmx.swap({ text: reply.text, target: board(), swap: "outerMorph", sourceElement: stage });
  emit("board", before);
}

// Ask again now. A request that was open while the phone slept is often dead without saying so.
export function catchUp() {
  hurry = true;
  abort();
  wake();
}

function setReach(failed, gone) {
  if (offline === failed && linkGone === gone) return;
  [offline, linkGone] = [failed, gone];
  emit("change");
}

async function poll() {
  const known = version();
  const quick = hurry || offline;
  hurry = false;
  const seconds = quick ? QUICK_SECONDS : WAIT_SECONDS;
  const reply = await ask("GET", stage.dataset.live, { after: quick ? 0 : known }, seconds);
  if (!reply && hurry) return;
  const gone = reply ? reply.status === 404 : linkGone;
  const putBack = reply?.status === 200 && versionOf(reply) < known; // to the data of an earlier day
  if (putBack || (reply && gone && !outbox.waiting().length)) reloadAfresh();
  setReach(!reply || reply.status >= 400, gone);
  if (offline) return sleep(RETRY_MS);
  if (reply.status === 200) show(reply);
  emit("online");
  const pause = Number(reply.headers.get("Retry-After")); // the server has no room to wait in
  if (pause && !hurry) await sleep(pause * 1000);
}

export async function keepWatching() {
  for (const name of ["online", "offline"]) addEventListener(name, catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  document.addEventListener("visibilitychange", catchUp);
  for (;;) await (document.hidden ? sleep() : poll());
}

// Saves the board and its files for the service worker, which shows them when there is no connection.
// Browsers offer this only on https and localhost.
const CACHE = `toepen-${stage.dataset.release}`;
const FILES = "script[src], link[rel=modulepreload], link[rel=stylesheet]";
let opening;
let leaving;

// Only one release is kept, so a saved board never runs older code than the phone has seen.
async function open() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  const cache = await caches.open(CACHE);
  const files = new Set([...document.querySelectorAll(FILES)].map((file) => file.src ?? file.href));
  for (const { url } of await cache.keys()) files.delete(url);
  await cache.addAll([...files]); // all of them or none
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
