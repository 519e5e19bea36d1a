// Keeps the board up to date by long poll.
import { channel, sleeper } from "../common/channel.js";
import { reloadAfresh } from "./offline.js";
import * as outbox from "./outbox.js";
import { show, versionOf } from "./reply.js";
import { emit, stage, version } from "./stage.js";

const WAIT_SECONDS = 32; // the server answers within 25
const QUICK_SECONDS = 8;
const RETRY_MS = 1500;
const { ask, abort } = channel();
const { sleep, wake } = sleeper();

export let offline = false;
export let linkGone = false;
let hurry = false;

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
