// The messages at the foot of the board, with the offer to book a refused tap anyway. They do not
// block the buttons under them, and go away by themselves.
import { notCounted } from "../common/outbox.js";
import { _ } from "../common/sentences.js";
import { find } from "./stage.js";

const READING_MS = 4000;
const REFUSAL_MS = 8000;
const NEWS_MS = 12000;
const GLANCE_MS = 2000;
const TICK_MS = 250;
const MOST_LINES = 3;
const notice = find("#notice");
const [noticeWords, anywayButton, viewLink] = notice.children; // a watcher has only the words
// Each line has its text, the time it has `left`, the tap that it says was `refused`, the taps
// that it `offers` to book anyway, and the `address` that it leads to.
let lines = [];
let ticking;

function paintNotice() {
  lines = lines.filter((line) => line.left > 0).slice(-MOST_LINES);
  const text = lines.map((line) => line.text).join("\n");
  // Only when it changes, or a screen reader would repeat it.
  if (noticeWords.textContent !== text) noticeWords.textContent = text;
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

// Counts down each line's time, but only while the page shows: a message that comes while the phone
// is in a pocket waits to be read.
function tick() {
  if (!document.hidden) for (const line of lines) line.left -= TICK_MS;
  paintNotice();
}

// Adds a line. Of the earlier ones, only those about refused taps stay.
function showLine(line) {
  lines = [...lines.filter((other) => other.refused && other.text !== line.text), line];
  paintNotice();
}

const changed = ({ label, fields }, changes) => ({ label, fields: { ...fields, ...changes } });

// Shows a message. With an `address`, it has a link that leads there.
export const say = (text, address) =>
  showLine({ text, address, left: address ? NEWS_MS : READING_MS });

// Says why the rules forbid a tap, and offers to book it anyway.
export const offer = (text, tap) =>
  showLine({ text, left: REFUSAL_MS, offers: [changed(tap, { tap: `${tap.fields.tap} anyway` })] });

// The taps that the last line offers to book anyway, if any.
export const offered = () => lines.at(-1)?.offers;

// Says that the server did not count a tap. `anyway` holds the fields with which it would count.
// Points that another phone had counted too are one line, with one offer.
export function sayRefused(refused, { why, anyway }) {
  const isPoint = Boolean(anyway && !anyway.tap);
  const earlier = isPoint && lines.at(-1)?.isPoint ? lines.pop().offers : [];
  const labels = [...earlier, refused].map((tap) => tap.label);
  const text = notCounted(labels, why);
  showLine({
    text,
    left: REFUSAL_MS,
    refused,
    isPoint,
    offers: anyway && [...earlier, changed(refused, anyway)],
    at: Date.now(),
  });
}

// Withdraws the offer to book a tap anyway: after another tap it would land in the wrong place.
// That for a point stays, as a point names its own round.
export function withdrawOffer() {
  if (!offered() || lines.at(-1).isPoint) return;
  lines = lines.filter((line) => line.refused);
  for (const line of lines) if (!line.isPoint) line.offers = null;
  paintNotice();
}

// Cuts short the refusals from before a tap that has counted. One of this very tap goes at once.
export function noteCounted(tap) {
  if (!lines.length) return;
  for (const line of lines.filter((each) => each.refused && each.at <= tap.at)) {
    if (line.refused.fields.tap === tap.fields.tap) line.left = 0;
    else if (!line.isPoint) line.left = Math.min(line.left, GLANCE_MS);
  }
  paintNotice();
}

// Takes away the line with this text, or without a text all lines.
export function unsay(text) {
  if (!lines.length) return;
  lines = text ? lines.filter((line) => line.text !== text) : [];
  paintNotice();
}
