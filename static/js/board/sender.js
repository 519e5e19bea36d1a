// Sends the outbox in order, and tries until the server has answered every tap.
import { _ } from "../common/language.js";
import { isClosing, isCorrection, postTaps, removeTaps, setAside, waitingTaps } from "../common/outbox.js";
import { sleeper } from "../common/server.js";
import { confirmed, fetchSnapshot, isOtherRelease, keepConfirmed, reloadAfresh, snapshotFrom } from "./confirmed.js";
import { noteReply, noteSlow } from "./connection.js";
import { loadTwin } from "./later.js";
import { watchOn } from "./live.js";
import { noteCounted, say, sayRefused, unsay } from "./notice.js";
import { paint } from "./paint.js";
import { predicted } from "./predicted.js";
import { board } from "./stage.js";
import { raiseStory } from "./story.js";
import { reopenTyped } from "./typing.js";

const SLOW_MS = 1500;
const LATE_MS = 3000;
const RETRY_MS = 1000;
const LINK_GONE = _("This link no longer works. Open the group’s new link to send the taps that wait.");
const sending = sleeper();
let posting = new AbortController();
let failed = false;
let trouble = null; // what the server said instead of a verdict

const isCounting = (tap) => /^(bitch_|plus|minus|went_along)/.test(tap.fields.tap);
const isRename = (tap) => tap.fields.tap.startsWith("rename");
const standsAlone = (tap) => isCorrection(tap) || isRename(tap) || tap.fields.back;
const isLate = (tap) => failed || Date.now() - (tap.fields.at ?? tap.at) > LATE_MS;

// Among three or more, one player's points are no round, even if they complete another phone's.
const areOnePlayers = (taps) => taps.every(({ fields }) => fields.who === taps[0].fields.who) && board().querySelectorAll(".card:not(.away)").length > 2;

// Rounds that waited count only if no other phone has played on. A loose + or − always does, but
// only the twin can tell it from a round.
async function needAllSeen(waiting) {
  const taps = waiting.filter((tap) => !isClosing(tap) && !isRename(tap));
  if (!taps.some(isLate)) return false;
  if (!taps.every(isCounting)) return true;
  if (areOnePlayers(taps)) return false;
  await Promise.race([loadTwin(), sleeper().sleep(LATE_MS)]);
  return predicted((twin) => twin.endsARound, waiting) ?? true;
}

// Whether the server gave its verdict, and the board that goes with it.
async function send(taps) {
  posting = new AbortController();
  const [late, more] = [isLate(taps[0]), (await needAllSeen(taps)) ? { whole: 1 } : {}];
  const { reply, verdict, taken, refused } = await postTaps(location.pathname, taps, { more, request: posting });
  if (verdict && isOtherRelease(reply)) return reloadAfresh(); // which sends these again
  const snapshot = verdict && (await (refused ? snapshotAfterRefusal() : snapshotFrom(reply.text, taken)));
  noteReply(verdict && !snapshot ? null : reply);
  if (reply) sayTrouble(verdict ? null : reply);
  if (!snapshot) return false;
  const { facts } = confirmed();
  keepConfirmed(snapshot);
  removeTaps(taken);
  taken.forEach(noteCounted);
  const isStory = refused && putAway(refused, reply, { late, facts, taken });
  // Without the twin, this phone's own rematch shows only now. It is no surprise.
  paint({ news: Boolean(refused) || !taken.some(({ fields }) => ["rematch", "undo"].includes(fields.tap)) });
  if (isStory) raiseStory();
  return true;
}

// A phone that has no facts to lose can do without.
const snapshotAfterRefusal = async () => (await fetchSnapshot()) ?? (confirmed().facts ? null : confirmed());

// A tap that was only just made, with none behind it, needs only a message. Otherwise the scorer
// is asked, and then this returns true.
function putAway(refused, { text, headers }, { late, facts, taken }) {
  removeTaps(waitingTaps().filter(isClosing)); // they could close another phone's round
  const taps = waitingTaps().filter((tap) => !standsAlone(tap));
  const afterTheEnd = headers.has("Scoreboard-Confirm") && taps.every(({ fields }) => /^(plus|minus)/.test(fields.tap));
  const anyway = headers.has("Scoreboard-Anyway");
  const why = `${refused.fields.back ? "" : _("Not counted:")} ${refused.label}. ${text.replace(/\.$/, "")}.`.trim();
  const isStory = taps[0]?.id === refused.id && (late || afterTheEnd || taps.length > 1);
  if (isStory) {
    setAside({ why: afterTheEnd ? text : why, taps, afterTheEnd, anyway, facts, taken });
  } else {
    removeTaps([refused]);
    if (late || !reopenTyped(refused, text)) sayRefused(why, refused, anyway);
  }
  return isStory;
}

// Said once, not at every retry.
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

export function sendSoon() {
  if (!failed) sending.wake();
}

// A request from before a break may hang.
export function sendAfresh() {
  posting.abort();
  sending.wake();
}

export async function keepSending() {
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
