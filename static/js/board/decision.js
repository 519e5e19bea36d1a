// The dialog that asks whether taps still count: those that waited behind a refused one, or
// a + or − for a game that has ended.
import { unsay } from "./notice.js";
import * as outbox from "./outbox.js";
import { takeAsNoticed } from "./sight.js";
import { board, emit, find, listTaps, on } from "./stage.js";

const dialog = find("#decide");

function paint() {
  const [held, asked] = [outbox.held(), outbox.asked()];
  if (!held.length && !asked.length) return dialog.close();
  const inPlay = held[0]?.held.anyway ? "anyway" : "send";
  const afterRefusal = board().dataset.layout === "result" ? "rematch" : inPlay;
  const choice = asked.length ? "confirm" : afterRefusal;
  dialog.querySelector("h2").textContent = asked.length ? asked[0].asked : held[0].held.reason;
  for (const part of dialog.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.includes(choice);
  listTaps(dialog, asked.length ? asked : held);
  if (!dialog.open) dialog.showModal();
}

function decideHeld(button) {
  const taps = outbox.held();
  // The game ended unnoticed, so the tap that was refused was the first of the next one.
  const rematch = { label: button.dataset.label, fields: { tap: "rematch" } };
  const moved = [taps[0].held.refused, ...taps].filter((tap) => tap.fields.tap !== "rematch");
  const choices = { drop: [], send: taps, anyway: [taps[0].held.anyway, ...taps], rematch: [rematch, ...moved] };
  takeAsNoticed();
  outbox.replaceHeld(choices[button.value]);
  unsay();
}

dialog.addEventListener("click", ({ target }) => {
  if (!target.value) return;
  const asked = outbox.asked();
  for (const tap of asked) outbox.mark(tap, target.value === "confirm" ? "confirmed" : "back");
  if (!asked.length) decideHeld(target);
  emit("tap", target);
});

dialog.open = false; // a page from the offline cache was saved as it looked then
dialog.addEventListener("close", paint); // Escape decides nothing
on("change", paint);
on("board", paint);
