// Sends the outbox in order, and tries each tap until the server has answered it.
import { channel, sleeper } from "../common/channel.js";
import { catchUp, show } from "./live.js";
import { counted, say, sayRefused, unsay } from "./notice.js";
import * as outbox from "./outbox.js";
import { board, emit, find, on } from "./stage.js";

const SLOW_MS = 1500;
const TIMEOUT_SECONDS = 8;
const ORPHAN_MS = 5000; // after which another tab's tap is ours to send
const REFUSALS = [400, 409, 413];
const { ask, abort } = channel();
const { sleep, wake } = sleeper();
const words = find("#notice").dataset;

export let stalled = false;
let trouble = null; // what the server said instead of a verdict

function setStalled(value) {
  if (stalled === value) return;
  stalled = value;
  emit("change");
}

// Said once, not at every retry: a message covers the list of taps that wait.
function setTrouble(text) {
  if (trouble === text) return;
  if (trouble) unsay(trouble);
  if (text) say(text);
  trouble = text;
}

// Whether the server gave its verdict.
async function send(tap) {
  outbox.mark(tap, "sent");
  const slow = setTimeout(setStalled, SLOW_MS, true);
  const marks = { ...(tap.back && { back: 1 }), ...(tap.confirmed && { confirmed: 1 }) };
  const fields = { at: tap.at, ...tap.fields, id: tap.id, ...marks };
  const reply = await ask("POST", board().getAttribute("action"), fields, TIMEOUT_SECONDS);
  clearTimeout(slow);
  if (reply?.status === 200) {
    show(reply);
    outbox.remove(tap);
    if (!tap.back) counted(tap);
  } else if (reply?.headers.has("Scoreboard-Confirm")) {
    outbox.mark(tap, "asked", reply.text);
    catchUp();
  } else if (REFUSALS.includes(reply?.status)) {
    if (outbox.remove(tap)) refused(tap, reply);
  } else {
    if (reply) setTrouble(reply.status === 404 ? words.gone : reply.text);
    return false;
  }
  setTrouble(null);
  return true;
}

function refused(tap, reply) {
  const why = reply.text.replace(/\.$/, "");
  const anyway = reply.headers.has("Scoreboard-Anyway") ? outbox.overruled(tap) : null;
  const message = `${tap.back ? "" : words.refused} ${tap.label}. ${why}.`.trim();
  const betweenGames = tap.fields.tap === "rematch" || (!tap.delta && board().dataset.layout === "result");
  sayRefused(message, tap, anyway);
  outbox.hold({ refused: tap, reason: message, anyway }, betweenGames);
  catchUp();
}

export async function keepSending() {
  on("tap", () => stalled || wake());
  on("online", () => (stalled || Date.now() - outbox.next()?.at > ORPHAN_MS) && wake());
  addEventListener("online", () => {
    abort(); // a request from before the break may hang
    wake();
  });
  for (let failures = 0; ;) {
    const tap = outbox.next();
    failures = !tap || (await send(tap)) ? 0 : failures + 1;
    setStalled(failures > 0);
    if (failures) await sleep(Math.min(250 * 2 ** failures, 3000));
    else if (!outbox.next()) await sleep();
  }
}
