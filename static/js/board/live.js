// Follows what other phones do, by long poll. While taps wait, their reply brings the news instead.
import { waitingTaps } from "../common/outbox.js";
import { _ } from "../common/sentences.js";
import { ask, POLL_SECONDS, sleeper } from "../common/server.js";
import {
  confirmed,
  isOtherRelease,
  keepConfirmed,
  reloadAfresh,
  snapshotFrom,
} from "./confirmed.js";
import { isCutOff, noteReply } from "./connection.js";
import { loadLater } from "./loader.js";
import { say } from "./notice.js";
import { paint } from "./paint.js";
import { onScreen } from "./shown.js";

const CALLED_OFF = _("The new game is off: it was taken back, or a player went to another table.");
const POLL_RETRY_MS = 1500;
const idle = sleeper();
const pause = sleeper();
let polling = new AbortController();
let hurry = false;

// Goes on polling, if that had stopped for taps that waited.
export const watchOn = idle.wake;

// Drops the open poll and asks again at once. A request that was open while the phone slept is
// often dead without saying so.
export function catchUp() {
  hurry = true;
  polling.abort();
  idle.wake();
  pause.wake();
}

// Waits for one reply from the server, and shows the board in it.
async function poll() {
  const known = confirmed().version;
  const atOnce = hurry || isCutOff();
  hurry = false;
  polling = new AbortController();
  const address = `${location.pathname}/live?after=${atOnce ? 0 : known}`;
  const reply = await ask(address, { request: polling, ...(!atOnce && { seconds: POLL_SECONDS }) });
  const hasBoard = reply?.status === 200;
  if ((!reply && hurry) || waitingTaps().length) return;
  // A version goes down only when the server has been put back to the data of an earlier day.
  const putBack = hasBoard && Number(reply.headers.get("Scoreboard-Version")) < known;
  if (putBack || reply?.status === 404) return reloadAfresh({ keepingFacts: false });
  const isOutdated = hasBoard && (isOtherRelease(reply) || reply.headers.has("Scoreboard-Moved"));
  if (isOutdated) return reloadAfresh();
  const snapshot = hasBoard && (await snapshotFrom(reply.text));
  if (waitingTaps().length) return;
  if (snapshot) keepConfirmed(snapshot);
  noteReply(hasBoard && !snapshot ? null : reply);
  const { game } = onScreen();
  paint({ news: true });
  if (onScreen().game < game) say(CALLED_OFF);
  if (isCutOff()) return pause.sleep(POLL_RETRY_MS);
  loadLater();
  const seconds = Number(reply.headers.get("Retry-After")); // the server has no room to wait in
  if (seconds && !hurry) await pause.sleep(seconds * 1000);
}

export async function keepWatching() {
  for (;;) await (document.hidden || waitingTaps().length ? idle.sleep() : poll());
}
