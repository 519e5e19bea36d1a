// What the board tells the scorer. Messages lie at the foot. Taps pass through them, and they leave
// by themselves.
import { _ } from "../common/sentences.js";
import { notCounted } from "../common/outbox.js";
import { find } from "./stage.js";

const READING_MS = 4000;
const REFUSAL_MS = 8000;
const NEWS_MS = 12000;
const GLANCE_MS = 2000;
const TICK_MS = 250;
const MOST_LINES = 3;
const notice = find("#notice");
const [noticeWords, anywayButton, viewLink] = notice.children; // a watcher has only the words
// Each has its text, the time it has `left`, the tap that it says was `refused`, the taps that
// it `offers` to book anyway, and the `address` that it leads to.
let lines = [];
let ticking;

function paintNotice() {
  lines = lines.filter((line) => line.left > 0).slice(-MOST_LINES);
  const text = lines.map((line) => line.text).join("\n");
  if (noticeWords.textContent !== text) noticeWords.textContent = text; // or a screen reader would repeat it
  const { isPoint, address } = lines.at(-1) ?? {};
  if (anywayButton) {
    Object.assign(anywayButton, {
      hidden: !offered(),
      textContent: isPoint ? _("Count it anyway") : _("Book it anyway"),
    });
    Object.assign(viewLink, { hidden: !address, href: address ?? "" });
  }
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

const changed = ({ label, fields }, changes) => ({ label, fields: { ...fields, ...changes } });

export const say = (text, address) =>
  showLine({ text, address, left: address ? NEWS_MS : READING_MS });
export const offer = (text, tap) =>
  showLine({ text, left: REFUSAL_MS, offers: [changed(tap, { tap: `${tap.fields.tap} anyway` })] });
export const offered = () => lines.at(-1)?.offers;

// `anyway` holds the fields with which it would count. Points that another phone had too are one
// line, with one offer.
export function sayRefused(refused, { why, anyway }) {
  const isPoint = Boolean(anyway && !anyway.tap);
  const earlier = isPoint && lines.at(-1)?.isPoint ? lines.pop().offers : [];
  const text = notCounted(
    [...earlier, refused].map((tap) => tap.label),
    why,
  );
  showLine({
    text,
    left: REFUSAL_MS,
    refused,
    isPoint,
    offers: anyway && [...earlier, changed(refused, anyway)],
    at: Date.now(),
  });
}

// After another tap it would be booked in the wrong place. A point names its own.
export function withdrawOffer() {
  if (!offered() || lines.at(-1).isPoint) return;
  lines = lines.filter((line) => line.refused);
  for (const line of lines) if (!line.isPoint) line.offers = null;
  paintNotice();
}

// Play goes on. What was said about this very tap is no longer true.
export function noteCounted(tap) {
  if (!lines.length) return;
  for (const line of lines.filter((each) => each.refused && each.at <= tap.at)) {
    if (line.refused.fields.tap === tap.fields.tap) line.left = 0;
    else if (!line.isPoint) line.left = Math.min(line.left, GLANCE_MS);
  }
  paintNotice();
}

export function unsay(text) {
  if (!lines.length) return;
  lines = text ? lines.filter((line) => line.text !== text) : [];
  paintNotice();
}
