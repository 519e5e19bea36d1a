// Turns a press on the board into a tap in the outbox. Whether it is allowed, the server says.
import { offline } from "./live.js";
import { say } from "./notice.js";
import * as outbox from "./outbox.js";
import { stalled } from "./sender.js";
import { emit, find, stage } from "./stage.js";

const BOUNCE_MS = 500;
const DELTAS = { plus: 1, minus: -1 };
let last = {};

function bounced(button, at) {
  if (button.closest(".count, .stays")) return false; // every + and − counts
  // By name, not by value: the undo button's value changes when a stopped game resumes.
  const name = button.id || button.value;
  if (last.name === name && at - last.at < BOUNCE_MS) return true;
  last = { name, at };
  return false;
}

stage.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (bounced(button, event.timeStamp)) return;
  const waiting = outbox.waiting().at(-1);
  const sheet = button.closest("[popover]");
  if (!button.closest(".stays")) sheet?.hidePopover();
  const takesBack = button.id === "undo" && waiting && waiting.fields.tap !== button.value;
  if (takesBack && (offline || stalled)) return outbox.takeBack();
  // While taps wait, the board on screen is behind, and so are its reasons.
  if (button.dataset.why && !waiting) return say(button.dataset.why);
  const fields = { tap: button.value };
  for (const { name, value } of sheet?.querySelectorAll("input[name], select") ?? []) fields[name] = value;
  outbox.add({ fields, label: button.ariaLabel ?? button.textContent, delta: DELTAS[button.dataset.action] });
  emit("tap", button);
});

find("#take-back").addEventListener("click", outbox.takeBack);
