// + and − on a game's page. They wait in the table's outbox, so whichever page is open sends them.
import { deliverSoon } from "../common/courier.js";
import { addTaps, isCorrection, isKeepingTaps, waitingTaps } from "../common/outbox.js";
import { tell } from "./toast.js";

const scores = () => document.querySelector("#scores");
const gameNumber = () => Number(scores().dataset.game);
export const corrections = () => waitingTaps().filter(isCorrection);

// Shows beside each score the sum of the corrections that still wait for it.
export function paintCorrections() {
  for (const row of scores()?.querySelectorAll(".correction") ?? []) {
    const isOwn = ({ fields }) => fields.game === gameNumber() && fields.who === row.dataset.player;
    const step = ({ fields }) => (fields.tap.startsWith("plus") ? 1 : -1);
    const own = corrections().filter(isOwn);
    const delta = own.reduce((sum, tap) => sum + step(tap), 0);
    const sign = delta > 0 ? "+" : "−";
    row.querySelector("[data-score]").dataset.waits = delta ? sign + Math.abs(delta) : "";
  }
}

function onCorrection(event) {
  const row = event.target.closest(".correction");
  if (!row) return;
  event.preventDefault();
  const button = event.submitter;
  const fields = {
    tap: `${button.dataset.action} ${button.value}`,
    who: row.dataset.player,
    game: gameNumber(),
    seen: 0,
    confirmed: 1,
  };
  tell("");
  addTaps([{ label: button.getAttribute("aria-label"), fields }]);
  paintCorrections();
  deliverSoon();
}

export function startCorrections() {
  document.querySelector("main").addEventListener("submit", onCorrection);
  if (scores()) {
    addEventListener("beforeunload", (event) => isKeepingTaps() || event.preventDefault());
  }
}
