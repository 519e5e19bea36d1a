// Lays the taps that wait over the server's board.
import { offline } from "./live.js";
import * as outbox from "./outbox.js";
import { stalled } from "./sender.js";
import { board, find, listTaps, on, position, stage } from "./stage.js";

const THUMB_MS = 900;
let thumbUntil = 0;
let focused = null;

function paintScores(taps, game) {
  const ofThisGame = taps.filter((tap) => tap.delta && tap.fields.game === game);
  stage.querySelectorAll("[data-score]").forEach((score, seat) => {
    const own = ofThisGame.filter((tap) => tap.fields.tap.endsWith(` ${seat}`));
    const start = game === position().game ? score.dataset.score : find("#cards").dataset.start;
    score.textContent = own.reduce((sum, tap) => sum + tap.delta, Number(start));
  });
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
  const { one, many, trying, offline: noConnection } = bar.dataset;
  const count = taps.length > 1 ? many.replace("#", taps.length) : taps.length && one;
  bar.hidden = !cutOff;
  bar.firstChild.textContent = [offline ? noConnection : trying, count].filter(Boolean).join(" · ");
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
  // When a + ends the game, the next + must still find its button in the same place.
  if (performance.now() >= thumbUntil) setLayout(game === position().game ? board().dataset.layout : "play");
}

stage.addEventListener("focusin", ({ target }) => (focused = target.matches(":focus-visible") && target));
on("change", paint);
on("board", paint);
on("tap", ({ detail: button }) => {
  if (!button.closest(".count")) return;
  thumbUntil = performance.now() + THUMB_MS;
  setTimeout(paint, THUMB_MS + 20);
});
