// + and − on a game's page: sent in order, each with an id, and tried until the server has answered.
// They do not outlive the page, or one could change the balances weeks after it was forgotten.
import { channel, randomId, sleeper } from "../common/channel.js";
import { tell } from "./problem.js";

const TIMEOUT_SECONDS = 8;
const RETRY_MS = 1500;
const main = document.querySelector("main");
const { ask } = channel();
const { sleep } = sleeper();
const waiting = [];

async function sendAll() {
  while (waiting.length) {
    const { address, fields } = waiting[0];
    const reply = await ask("POST", address, fields, TIMEOUT_SECONDS);
    if (!reply || reply.status >= 500) {
      tell(reply?.text ?? document.querySelector("#scores").dataset.waiting);
      await sleep(RETRY_MS);
      continue;
    }
    if (reply.status === 200) {
      await htmx.swap({ text: reply.text, target: main, select: "main", swap: "outerMorph", sourceElement: main });
    }
    waiting.shift();
  }
}

main.addEventListener("submit", (event) => {
  if (!event.target.closest(".correction")) return;
  event.preventDefault();
  const fields = { seat: event.submitter.value, id: randomId() };
  if (waiting.push({ address: event.target.action, fields }) === 1) sendAll();
});

addEventListener("beforeunload", (event) => waiting.length && event.preventDefault());
