// A message over the top of the board. Taps pass through it.
import { find, on } from "./stage.js";

const READING_MS = 4000;
const MOST_REFUSALS = 3;
const notice = find("#notice");
let refusals = [];
let refusedAt = 0;
let timer;

function show(lines) {
  Object.assign(notice, { className: "toast", hidden: !lines.length, textContent: lines.join("\n") });
}

export function say(message) {
  clearTimeout(timer);
  show([...refusals, message]);
  timer = setTimeout(() => show(refusals), READING_MS);
}

// A tap that did not count stays on screen until there has been time to read it, and play goes on.
export function sayRefused(message) {
  refusals = [...new Set([...refusals, message])].slice(-MOST_REFUSALS);
  refusedAt = Date.now();
  show(refusals);
}

export const clear = () => show((refusals = []));

on("tap", () => Date.now() - refusedAt > READING_MS && clear());
