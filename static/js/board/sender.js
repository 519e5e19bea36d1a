// Sends the outbox in order, and tries until the server has answered every tap.
import { postTaps, removeTaps, waitingTaps } from "../common/outbox.js";
import { _ } from "../common/sentences.js";
import { sleeper } from "../common/server.js";
import {
  confirmed,
  freshSnapshot,
  isOtherRelease,
  keepConfirmed,
  reloadAfresh,
  snapshotFrom,
} from "./confirmed.js";
import { noteReply, noteSlow } from "./connection.js";
import { watchOn } from "./live.js";
import { noteCounted, say, sayRefused, unsay } from "./notice.js";
import { paint } from "./paint.js";
import { reopenTyped } from "./typing.js";

const SLOW_MS = 1500;
const RETRY_MS = 1000;
const LINK_GONE = _(
  "This link no longer works. Open the group’s new link to send the taps that wait.",
);
const sending = sleeper();
let posting = new AbortController();
let failed = false;
let news = null; // what became of taps that were played apart
let trouble = null; // what the server said instead of a verdict

// Posts the first of these taps, and shows what became of them. False if they must be sent again.
async function send(taps) {
  posting = new AbortController();
  const late = failed;
  const { reply, hasAnswered, verdict, sent } = await postTaps(location.pathname, taps, {
    late,
    request: posting,
  });
  if (hasAnswered && isOtherRelease(reply)) return reloadAfresh(); // which sends these again
  const snapshot =
    hasAnswered && (await (verdict ? snapshotAfter(verdict) : snapshotFrom(reply.text, sent)));
  noteReply(hasAnswered && !snapshot ? null : reply);
  if (reply) sayTrouble(hasAnswered ? null : reply);
  if (!snapshot) return false;
  keepConfirmed(snapshot);
  removeTaps(sent);
  for (const tap of sent) {
    const refusal = verdict?.refused[tap.id];
    if (!refusal) noteCounted(tap);
    else if (late || !reopenTyped(tap, refusal.why)) sayRefused(tap, refusal);
  }
  // Without the twin, this phone's own rematch shows only now. It is no surprise.
  const mayChangeGame = sent.some(({ fields }) => ["rematch", "undo"].includes(fields.tap));
  paint({ news: Boolean(verdict) || !mayChangeGame });
  news = verdict?.news ?? news;
  if (news) tellNews(sent.some(({ id }) => verdict?.refused[id]));
  return true;
}

// Fetches the board, which a verdict does not hold. If that fails, only a phone that has no facts
// to lose goes on with the board that it has. An empty table has none: the next poll leaves it.
const snapshotAfter = async ({ empty }) =>
  (await freshSnapshot()) ?? (confirmed().facts && !empty ? null : confirmed());

// Says what became of taps that were played apart, or opens the choice between two versions. It
// waits until no taps do, as they may change what there is to choose, and it does not leave a page
// on which a refusal must be read.
function tellNews(hasRefusals) {
  if (waitingTaps().length) return;
  if (news.choose && !hasRefusals) location.assign(news.address);
  else say(news.text, news.address);
  news = null;
}

// Says what is wrong with the server or the link, once and not at every retry. Null takes that
// away.
function sayTrouble(reply) {
  const text = reply && (reply.status === 404 ? LINK_GONE : reply.text);
  if (trouble === text) return;
  if (trouble) unsay(trouble);
  if (text) say(text);
  trouble = text;
}

function paintSlow() {
  noteSlow();
  paint();
}

// Sends the outbox now, unless a retry is already due.
export function sendSoon() {
  if (!failed) sending.wake();
}

// Drops the open request and sends again at once. One from before a break may hang.
export function sendAfresh() {
  posting.abort();
  sending.wake();
}

export async function keepSending() {
  failed = waitingTaps().length > 0; // on an earlier page
  for (;;) {
    const taps = waitingTaps();
    if (taps.length) {
      const slow = setTimeout(paintSlow, SLOW_MS);
      failed = !(await send(taps));
      clearTimeout(slow);
      if (!failed) continue;
      paint();
      await sending.sleep(posting.signal.aborted ? 1 : RETRY_MS);
    } else {
      failed = false;
      watchOn();
      await sending.sleep();
    }
  }
}
