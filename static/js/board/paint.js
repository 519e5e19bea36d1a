// Lays the taps that wait over the server's board.
import { linkGone, offline } from "./live.js";
import * as outbox from "./outbox.js";
import { stalled } from "./sender.js";
import { position, REACTION_MS } from "./sight.js";
import { board, find, listTaps, on, stage, watching } from "./stage.js";

const THUMB_MS = 900;
let steady = null; // a timer, while the layout must stay as it is
let focused = null;

function paintScores(taps, game) {
  const ofThisGame = taps.filter((tap) => tap.delta && tap.fields.game === game);
  for (const score of stage.querySelectorAll("[data-score]")) {
    const seat = score.closest(".card").id.slice(1);
    const own = ofThisGame.filter((tap) => tap.fields.tap.endsWith(` ${seat}`));
    const start = game === position().game ? score.dataset.score : find("#cards").dataset.start;
    score.textContent = own.reduce((sum, tap) => sum + tap.delta, Number(start));
  }
}

function paintButtons(taps, cutOff) {
  const latest = taps.at(-1);
  for (const button of board().querySelectorAll("[name=tap]")) {
    button.classList.toggle("pending", button.value === latest?.fields.tap && !latest.delta);
    // Play goes on without the server, so nobody knows here what is forbidden by now.
    button.ariaDisabled = button.dataset.why && !(cutOff && latest) ? "true" : null;
  }
}

function paintWaiting(taps, cutOff) {
  const bar = find("#waiting");
  const { one, many, trying, offline: noConnection, gone } = bar.dataset;
  const count = taps.length > 1 ? many.replace("#", taps.length) : taps.length && one;
  bar.hidden = !cutOff;
  const cause = offline ? noConnection : trying;
  stage.classList.toggle("gone", linkGone);
  bar.firstChild.textContent = [linkGone ? gone : cause, count].filter(Boolean).join(" · ");
  bar.lastChild.textContent = taps.map((tap) => tap.label).reverse().join(" ‹ ");
  listTaps(find("#outbox"), taps);
  for (const button of find("#outbox .panel").querySelectorAll("button")) button.hidden = !taps.length;
}

function setLayout(layout) {
  if (stage.dataset.layout === layout) return;
  stage.dataset.layout = layout;
  // If the button that had the keyboard's focus is gone, the focus goes to what came instead.
  if (focused && !focused.offsetParent) find(layout === "result" ? ".result" : "#status")?.focus();
}

function paint() {
  const taps = outbox.waiting();
  const cutOff = offline || stalled;
  const game = outbox.playedGame();
  paintScores(taps, game);
  paintButtons(taps, cutOff);
  paintWaiting(taps, cutOff);
  if (!steady) setLayout(game === position().game ? board().dataset.layout : "play");
}

function holdLayout(ms) {
  clearTimeout(steady);
  steady = setTimeout(() => {
    steady = null;
    paint();
  }, ms);
}

stage.addEventListener("focusin", ({ target }) => (focused = target.matches(":focus-visible") && target));
on("change", paint);
on("board", ({ detail: before }) => {
  // When another phone ends the game, a thumb may be on its way to a button here.
  const byAnother = !watching && !outbox.waiting().length;
  if (byAnother && before.layout === "play" && board().dataset.layout === "result") holdLayout(REACTION_MS);
  paint();
});
// When a + ends the game, the next + must still find its button in the same place.
on("tap", ({ detail: button }) => button.closest(".count") && holdLayout(THUMB_MS));
