// Turns a press on the board into a tap in the outbox, or says why that would be refused.
import { addTaps, isKeepingTaps, NOT_KEPT, waitingTaps } from "../common/outbox.js";
import { isCutOff } from "./connection.js";
import { steadyFor } from "./layout.js";
import { offer, offered, say, unsay, withdrawOffer } from "./notice.js";
import { paint } from "./paint.js";
import { predicted } from "./predicted.js";
import { sendSoon } from "./sender.js";
import { closeSheet, openSheets } from "./sheets.js";
import { position } from "./sight.js";
import { stage } from "./stage.js";

const TYPED_LENGTH = 1001; // too long for the server, and short enough to be sent
let pressedAt;
let warned = false;

function tapOf(button) {
  const where = position(pressedAt);
  const fields = { tap: button.value, who: button.closest("[data-player]")?.dataset.player, ...where };
  for (const { name, value } of button.closest(".setting, .sheet")?.querySelectorAll("input[name], select") ?? []) {
    fields[name] = value.slice(0, TYPED_LENGTH);
  }
  const label = button.getAttribute("aria-label") ?? button.textContent;
  return { at: Date.now(), fields, label: fields.newcomer ? `${fields.newcomer}: ${label}` : label };
}

// { message, canBeOverruled }, if the phone can tell. Otherwise the tap goes to the server.
function objectionTo(tap, button) {
  const byTwin = () => predicted((twin) => twin.refusal(tap));
  if (waitingTaps().length) return byTwin();
  // The board is the server's own. If it has only just changed, the server knows the real reason:
  // another phone was first.
  const { why, anyway } = button.dataset;
  if (why && tap.fields.sure === tap.fields.seen) return { message: why, canBeOverruled: anyway !== undefined };
  return isCutOff() && !button.closest("#board") ? byTwin() : null; // a menu may hold something typed
}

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
  const overruling = button.id === "anyway" && offered();
  const tap = overruling || tapOf(button); // the first is meant for the board on which it was refused
  if (!button.closest(".stays")) openSheets().reverse().forEach(closeSheet);
  const objection = !overruling && objectionTo(tap, button);
  if (objection) return objection.canBeOverruled ? offer(objection.message, tap) : say(objection.message);
  if (overruling) unsay();
  withdrawOffer();
  steadyFor(button);
  enter([tap]);
}

export function startTaps() {
  stage.addEventListener("click", ({ timeStamp }) => {
    pressedAt = timeStamp; // earlier than the submit, if the page has stalled
  });
  stage.addEventListener("submit", onSubmit);
}
