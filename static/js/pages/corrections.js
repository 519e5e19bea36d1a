// + and − on a game's page. They wait in the board's outbox, so whichever page is open sends them.
import { _ } from "../common/language.js";
import { addTaps, isCorrection, isKeepingTaps, NOT_KEPT, postTaps, removeTaps, waitingTaps } from "../common/outbox.js";
import { ask, sleeper } from "../common/server.js";
import { paintUnsent } from "./offline.js";
import { tell } from "./problem.js";

const RETRY_MS = 1000;
const NO_CONNECTION = _("No connection. Your corrections go through when it returns.");
const main = document.querySelector("main");
const scores = () => document.querySelector("#scores");
const gameNumber = () => Number(scores().dataset.game);
const corrections = () => waitingTaps().filter(isCorrection);
const correcting = sleeper();
let refusals = []; // since the last tap

// Beside each score, what still waits for it.
function paintCorrections() {
  for (const row of scores()?.querySelectorAll(".correction") ?? []) {
    const own = corrections().filter(({ fields }) => fields.game === gameNumber() && fields.who === row.dataset.player);
    const delta = own.reduce((sum, { fields }) => sum + (fields.tap.startsWith("plus") ? 1 : -1), 0);
    row.querySelector("[data-score]").dataset.waits = delta ? (delta > 0 ? "+" : "−") + Math.abs(delta) : "";
  }
}

// The result above the scores grows and shrinks, but − and + must stay under the thumb.
function showPage(text) {
  const top = () => scores()?.getBoundingClientRect().top ?? 0;
  const before = top();
  htmx.swap({ text, target: main, select: "main", swap: "outerMorph", sourceElement: main });
  scrollBy(0, top() - before);
}

// Whether the server gave its verdict, and the page that goes with it.
async function sendCorrections(address) {
  const { reply, verdict, taken, refused } = await postTaps(address, corrections());
  const page = verdict ? await ask(scores().dataset.page) : reply;
  if (!verdict || !page) {
    tell(page?.text ?? (isKeepingTaps() ? NO_CONNECTION : NOT_KEPT));
    return false;
  }
  removeTaps(refused ? [...taken, refused] : taken);
  if (page.status === 200) showPage(page.text);
  if (refused) refusals.push(`${_("Not counted:")} ${refused.label}. ${reply.text}`);
  tell(refusals.join("\n"));
  paintCorrections();
  paintUnsent();
  return true;
}

function onCorrection(event) {
  const row = event.target.closest(".correction");
  if (!row) return;
  event.preventDefault();
  const button = event.submitter;
  const fields = { tap: `${button.dataset.action} ${button.value}`, who: row.dataset.player, game: gameNumber(), seen: 0, confirmed: 1 };
  refusals = [];
  addTaps([{ label: button.getAttribute("aria-label"), fields }]);
  paintCorrections();
  correcting.wake();
}

export async function keepCorrecting() {
  const address = scores()?.dataset.board;
  if (!address) return;
  main.addEventListener("submit", onCorrection);
  addEventListener("beforeunload", (event) => isKeepingTaps() || event.preventDefault());
  paintCorrections();
  for (;;) {
    if (!corrections().length) await correcting.sleep();
    else if (!(await sendCorrections(address))) await correcting.sleep(RETRY_MS);
  }
}
