// Turns a press on the board into a tap in the outbox, or says why that would be refused.
import { addTaps, isKeepingTaps, NOT_KEPT, waitingTaps } from "../common/outbox.js";
import { isCutOff } from "./connection.js";
import { offer, offered, say, unsay, withdrawOffer } from "./notice.js";
import { paint } from "./paint.js";
import { predicted } from "./predicted.js";
import { sendSoon } from "./sender.js";
import { shownFields } from "./shown.js";
import { board, closeSheet, openSheets, stage } from "./stage.js";
import { sayInSheet, typedIn } from "./typing.js";

let pressedAt;
let warned = false;

// Names a tap for the list of those that wait. "Save" says nothing, so a typed sheet's tap is named
// by the sheet's title.
function labelOf(button, { newcomer }) {
  if (!button.closest(".typed")) return button.getAttribute("aria-label") ?? button.textContent;
  const summary = button.closest("details")?.firstElementChild;
  const title = summary ?? button.closest(".sheet").querySelector("h2");
  return [title.textContent, newcomer].filter(Boolean).join(": ");
}

// The tap that a press on this button makes. It carries its player's name beside the seat: while it
// waits, an undone join or rematch can give that seat to someone else.
function tapOf(button) {
  const fields = {
    tap: button.value,
    who: button.closest("[data-player]")?.dataset.player,
    round: board().elements.round.value,
    ...shownFields(pressedAt),
    ...typedIn(button.closest(".sheet")),
  };
  return { at: Date.now(), fields, label: labelOf(button, fields) };
}

// Why a tap would be refused, as { message, canBeOverruled }, if the phone can tell. Otherwise the
// tap goes to the server.
function objectionTo(tap, button) {
  const byTwin = () => predicted((twin) => twin.refusal(tap));
  if (waitingTaps().length || button.closest(".typed")) return byTwin();
  // The board is the server's own. If it has only just changed, the server knows the real reason:
  // another phone was first.
  const { why, anyway } = button.dataset;
  if (why && tap.fields.sure === tap.fields.seen) {
    return { message: why, canBeOverruled: anyway !== undefined };
  }
  // A menu may hold something typed, which no dimmed button has judged.
  return isCutOff() && !button.closest("#board") ? byTwin() : null;
}

// Puts taps in the outbox, shows them and sends them.
export function enter(taps) {
  addTaps(taps);
  paint();
  sendSoon();
  if (!isKeepingTaps() && !warned) say(NOT_KEPT);
  warned = !isKeepingTaps();
}

function onSubmit(event) {
  event.preventDefault();
  const button = event.submitter;
  // An offered tap keeps its fields: it was meant for the board on which it was refused.
  const overruling = button.id === "anyway" && offered();
  if (overruling) {
    unsay();
    return enter(overruling);
  }
  const tap = tapOf(button);
  const objection = objectionTo(tap, button);
  const typed = button.closest(".typed");
  if (objection && typed) return sayInSheet(typed, objection.message);
  typed?.removeAttribute("open");
  if (!button.closest(".stays")) openSheets().reverse().forEach(closeSheet);
  if (objection) {
    return objection.canBeOverruled ? offer(objection.message, tap) : say(objection.message);
  }
  withdrawOffer();
  enter([tap]);
}

export function startTaps() {
  stage.addEventListener("click", ({ timeStamp }) => {
    pressedAt = timeStamp; // earlier than the submit, if the page has stalled
  });
  stage.addEventListener("submit", onSubmit);
}
