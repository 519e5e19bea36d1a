// Puts the state on screen. Whatever changes the outbox, the confirmed board or the connection
// calls this, and nothing else changes the board.
import { waitingTaps } from "../common/outbox.js";
import { stepsToPatch } from "../common/patch.js";
import { elementOf } from "../common/snapshots.js";
import { confirmed } from "./confirmed.js";
import { paintWaiting } from "./connection.js";
import { paintCountdown } from "./countdown.js";
import { fitNames, paintLayout } from "./layout.js";
import { paintMenus } from "./menus.js";
import { predicted } from "./predicted.js";
import { forgetSurprises, noteSurprise, onScreen } from "./shown.js";
import { board, find } from "./stage.js";

let shown = drawingOf(board().outerHTML);
let prepared = null; // the drawing for the tap that a finger is making
let afterChange = () => {};

// A board's HTML and text, with the steps that put it in place of the board on screen.
function drawingOf(html) {
  const element = elementOf(html);
  return {
    html,
    text: element.textContent,
    steps: stepsToPatch(board(), element, { refill: true }),
  };
}

// The HTML of the predicted board, or else of the confirmed one. The twin is asked even when no
// taps wait, so that it has replayed the log before the next tap.
function boardAfter(taps) {
  const prediction = predicted((twin) => taps.length && twin.board(confirmed()), taps);
  return String(prediction || confirmed().html);
}

// Works out the drawing for this tap. A finger is down for long enough to do that meanwhile.
export function prepare(tap) {
  const html = boardAfter([...waitingTaps(), { ...tap, id: Math.random() }]);
  prepared = { ...drawingOf(html), fields: JSON.stringify(tap.fields) };
}

// Sets the one listener, that of the extras, for a board that has visibly changed. It gets the
// board's `dataset` as it was.
export function onBoardChange(listener) {
  afterChange = listener;
}

// Shows the predicted board, or else the confirmed one, and brings all around it in step. With
// `news`, a change that shows came from another phone. `after` is a tap that was just entered.
export function paint({ news = false, after } = {}) {
  const ready = after && prepared?.fields === JSON.stringify(after.fields) && prepared;
  prepared = null; // it holds for the board that was on screen, and no later one
  const html = ready ? ready.html : boardAfter(waitingTaps());
  const before = { ...board().dataset };
  const where = onScreen();
  const isNew = html !== shown.html;
  const drawing = isNew ? ready || drawingOf(html) : shown;
  const hasChanged = drawing.text !== shown.text;
  if (isNew) for (const step of drawing.steps) step();
  shown = drawing;
  if (hasChanged && news) noteSurprise(where);
  else if (where.game !== onScreen().game) forgetSurprises();
  paintLayout(before, { hasChanged, news });
  paintMenus(isNew);
  paintWaiting();
  paintCountdown();
  fitNames();
  if (!hasChanged) return;
  find("#spoken").replaceChildren(find("#said").textContent);
  afterChange(before);
}
