// What the board tells the scorer. Messages lie at the foot. Taps pass through them, and they leave
// by themselves.
import { find } from "./stage.js";

const READING_MS = 4000;
const REFUSAL_MS = 8000;
const GLANCE_MS = 2000;
const TICK_MS = 250;
const MOST_LINES = 3;
const notice = find("#notice");
const [noticeWords, anywayButton] = notice.children; // a watcher has no button
// Each has its text, the time it has `left`, the tap that it says was `refused`, and the tap that
// it `offers` to book anyway.
let lines = [];
let ticking;

function paintNotice() {
  lines = lines.filter((line) => line.left > 0).slice(-MOST_LINES);
  const text = lines.map((line) => line.text).join("\n");
  if (noticeWords.textContent !== text) noticeWords.textContent = text; // or a screen reader would repeat it
  if (anywayButton) anywayButton.hidden = !offered();
  Object.assign(notice, { className: "toast", hidden: !text });
  clearTimeout(ticking);
  if (text) ticking = setTimeout(tick, TICK_MS);
}

// A message that comes while the phone is in a pocket waits to be read.
function tick() {
  if (!document.hidden) for (const line of lines) line.left -= TICK_MS;
  paintNotice();
}

function showLine(line) {
  lines = [...lines.filter((other) => other.refused && other.text !== line.text), line];
  paintNotice();
}

const overruled = ({ label, fields }) => ({ label, fields: { ...fields, tap: `${fields.tap} anyway` } });

export const say = (text) => showLine({ text, left: READING_MS });
export const offer = (text, tap) => showLine({ text, left: REFUSAL_MS, offers: overruled(tap) });
export const offered = () => lines.at(-1)?.offers;

export function sayRefused(text, refused, canBeOverruled) {
  showLine({ text, left: REFUSAL_MS, refused, offers: canBeOverruled && overruled(refused), at: Date.now() });
}

// After another tap it would be booked in the wrong place.
export function withdrawOffer() {
  if (!offered()) return;
  lines = lines.filter((line) => line.refused);
  for (const line of lines) line.offers = null;
  paintNotice();
}

// Play goes on. What was said about this very tap is no longer true.
export function noteCounted(tap) {
  if (!lines.length) return;
  for (const line of lines.filter((each) => each.refused && each.at <= tap.at)) {
    line.left = line.refused.fields.tap === tap.fields.tap ? 0 : Math.min(line.left, GLANCE_MS);
  }
  paintNotice();
}

export function unsay(text) {
  if (!lines.length) return;
  lines = text ? lines.filter((line) => line.text !== text) : [];
  paintNotice();
}
