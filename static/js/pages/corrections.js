// + and − on a game's page: sent in order, each with an id, and tried until the server has answered.
//
// An iPhone leaves a page without asking, so they also wait in the board's outbox. The board asks
// before it sends one: it could change the balances weeks after it was forgotten.
import { channel, randomId, sleeper } from "../common/channel.js";
import { forget, keys, read, write } from "../common/kept.js";
import { tell } from "./problem.js";
import { outbox, paintUnsent } from "./unsent.js";

const TIMEOUT_SECONDS = 8;
const RETRY_MS = 1500;
const STILL_MEANT_MS = 10 * 60 * 1000;
const main = document.querySelector("main");
const scores = () => document.querySelector("#scores").dataset;
const { ask } = channel();
const { sleep } = sleeper();
const waiting = [];

// The result above the scores grows and shrinks, but − and + must stay under the thumb.
async function showPage(text) {
  const top = () => document.querySelector("#scores").getBoundingClientRect().top;
  const before = top();
  await htmx.swap({ text, target: main, select: "main", swap: "outerMorph", sourceElement: main });
  scrollBy(0, top() - before);
}

async function sendAll() {
  while (waiting.length) {
    const { id, address, seat, at } = waiting[0];
    const reply = await ask("POST", address, { id, seat, at }, TIMEOUT_SECONDS);
    if (!reply || reply.status >= 500) {
      tell(reply?.text ?? scores().waiting);
      await sleep(RETRY_MS);
      continue;
    }
    if (reply.status === 200) {
      forget(outbox + id);
      await showPage(reply.text);
    }
    waiting.shift();
  }
  paintUnsent();
}

function send(correction) {
  if (waiting.push(correction) === 1) sendAll();
}

main.addEventListener("submit", (event) => {
  if (!event.target.closest(".correction")) return;
  event.preventDefault();
  const { value: seat, ariaLabel: label, dataset } = event.submitter;
  const { game, unsent: asked } = scores();
  const fields = { tap: `${dataset.action} ${seat}`, game: Number(game), seen: 0 };
  const at = Math.max(Date.now(), (waiting.at(-1)?.at ?? 0) + 1);
  const correction = { id: randomId(), at, label, fields, asked, seat, address: event.target.action };
  write(outbox + correction.id, correction);
  send(correction);
});

addEventListener("beforeunload", (event) => waiting.length && event.preventDefault());

// After a reload, this page carries on with its own.
const isOurs = (tap) => tap?.address?.startsWith(`${location.origin}${location.pathname}/`);
const recent = keys(outbox).map(read).filter((tap) => isOurs(tap) && Date.now() - tap.at < STILL_MEANT_MS);
for (const correction of recent.sort((one, other) => one.at - other.at)) send(correction);
