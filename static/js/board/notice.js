// What the board tells the scorer, and what it asks.
import * as outbox from "./outbox.js";
import { board, emit, find, listTaps, on } from "./stage.js";

// Messages lie at the foot. Taps pass through them, and they leave by themselves.
const READING_MS = 4000;
const REFUSAL_MS = 8000;
const GLANCE_MS = 2000;
const TICK_MS = 250;
const MOST_LINES = 3;
const notice = find("#notice");
const [words, anyway] = notice.children; // a watcher has no button
// Each has its text, the time it has `left`, the tap that it says was `refused`, and the tap that
// it `offers` to book anyway.
let lines = [];
let timer;

function paint() {
  lines = lines.filter((line) => line.left > 0).slice(-MOST_LINES);
  const text = lines.map((line) => line.text).join("\n");
  if (words.textContent !== text) words.textContent = text; // or a screen reader would repeat it
  if (anyway) anyway.hidden = !offered();
  Object.assign(notice, { className: "toast", hidden: !text });
  clearTimeout(timer);
  if (text) timer = setTimeout(tick, TICK_MS);
}

// A message that comes while the phone is in a pocket waits to be read.
function tick() {
  if (!document.hidden) for (const line of lines) line.left -= TICK_MS;
  paint();
}

function show(line) {
  lines = [...lines.filter((other) => other.refused && other.text !== line.text), line];
  paint();
}

export const say = (text) => show({ text, left: READING_MS });
export const sayRefused = (text, refused, offers) => show({ text, left: REFUSAL_MS, refused, offers, at: Date.now() });
export const offer = (text, offers) => show({ text, left: REFUSAL_MS, offers });
export const offered = () => lines.at(-1)?.offers;

// After another tap it would be booked in the wrong place.
on("tap", () => {
  if (!offered()) return;
  lines = lines.filter((line) => line.refused);
  for (const line of lines) line.offers = null;
  paint();
});

// Play goes on. What was said about this very tap is no longer true.
export function counted(tap) {
  if (!lines.length) return;
  for (const line of lines.filter((each) => each.refused && each.at <= tap.at)) {
    line.left = line.refused.fields.tap === tap.fields.tap ? 0 : Math.min(line.left, GLANCE_MS);
  }
  paint();
}

export function unsay(text) {
  if (!lines.length) return;
  lines = text ? lines.filter((line) => line.text !== text) : [];
  paint();
}

// A page that comes from the offline cache was saved as it looked then.
if (!notice.matches(".fades")) notice.hidden = true;

// The dialog that asks whether taps still count: those that waited behind a refused one, or
// a + or − for a game that has ended.
const dialog = find("#decide");

function ask() {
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
  outbox.takeAsNoticed();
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
dialog.addEventListener("close", ask); // Escape decides nothing
on("change", ask);
on("board", ask);
