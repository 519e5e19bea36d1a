// Puts the state on screen. Whatever changes the outbox, the confirmed board or the connection
// calls this, and nothing else changes the board.
import { waitingTaps } from "../common/outbox.js";
import { plainly } from "../common/snapshots.js";
import { confirmed } from "./confirmed.js";
import { paintWaiting } from "./connection.js";
import { paintCountdown } from "./countdown.js";
import { fitNames, paintLayout } from "./layout.js";
import { paintMenus } from "./menus.js";
import { predicted } from "./predicted.js";
import { forgetSurprises, noteSurprise, onScreen } from "./shown.js";
import { board, find, redraw } from "./stage.js";

let shown = board().outerHTML;
let afterChange = () => {};

// Sets the one listener, that of the extras, for a board that has visibly changed. It gets the
// board's `dataset` as it was.
export function onBoardChange(listener) {
  afterChange = listener;
}

// Shows the predicted board, or else the confirmed one, and brings all around it in step. With
// `news`, a change that shows came from another phone.
export function paint({ news = false } = {}) {
  const taps = waitingTaps();
  // The twin is asked even when no taps wait, so that it has replayed the log before the next tap.
  const prediction = predicted((twin) => taps.length && twin.board(confirmed()), taps);
  const html = String(prediction || confirmed().html);
  const before = { ...board().dataset };
  const where = onScreen();
  const text = board().textContent;
  const isNew = html !== shown;
  if (isNew) redraw(board(), html);
  shown = html;
  const hasChanged = isNew && plainly(text) !== plainly(board().textContent);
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
