// After a refusal: the dialog that asks about the taps that waited behind it.
import { clear } from "./notice.js";
import * as outbox from "./outbox.js";
import { board, emit, find, listTaps, on } from "./stage.js";

const dialog = find("#decide");
const inNewGame = dialog.querySelector("[value=rematch]");

function paint() {
  const taps = outbox.held();
  if (!taps.length) return dialog.close();
  const over = board().dataset.layout === "result";
  dialog.querySelector("h2").textContent = taps[0].held.reason;
  dialog.querySelector("[value=send]").hidden = over;
  inNewGame.hidden = !over;
  listTaps(dialog, taps);
  if (!dialog.open) dialog.showModal();
}

dialog.addEventListener("click", ({ target }) => {
  if (!target.value) return;
  const taps = outbox.held();
  // The game ended unnoticed, so the tap that was refused was the first of the next one.
  const rematch = { label: target.dataset.label, fields: { tap: "rematch" } };
  const moved = [taps[0].held.refused, ...taps].filter((tap) => tap.fields.tap !== "rematch");
  outbox.replaceHeld({ drop: [], send: taps, rematch: [rematch, ...moved] }[target.value]);
  clear();
  emit("tap", target);
});

dialog.open = false; // a page from the offline cache was saved as it looked then
dialog.addEventListener("close", paint); // Escape decides nothing
on("change", paint);
on("board", paint);
