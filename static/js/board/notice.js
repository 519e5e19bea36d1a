// A message over the top of the board. It covers no card, and taps pass through it.
import { find, on } from "./stage.js";

const READING_MS = 4000;
const notice = find("#notice");
let shownAt = 0;
let timer;

// One that `stays` is there until the scorer has had time to read it and taps again.
export function say(message, { stays = false } = {}) {
  clearTimeout(timer);
  Object.assign(notice, { className: "toast", hidden: false, textContent: message });
  shownAt = stays ? Date.now() : 0;
  if (!stays) timer = setTimeout(() => (notice.hidden = true), READING_MS);
}

on("tap", () => {
  if (Date.now() - shownAt > READING_MS) notice.hidden = true;
});
