// Turns a press on the board into a tap in the outbox. Whether it is allowed, the server says.
import { offline } from "./live.js";
import { say } from "./notice.js";
import * as outbox from "./outbox.js";
import { stalled } from "./sender.js";
import { close } from "./sheets.js";
import { position } from "./sight.js";
import { emit, find, stage } from "./stage.js";

const DELTAS = { plus: 1, minus: -1 };
let pressedAt;

// Earlier than the submit, if the page has stalled.
stage.addEventListener("click", ({ timeStamp }) => (pressedAt = timeStamp));

stage.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  const waiting = outbox.waiting().at(-1);
  const sheet = button.closest(".sheet");
  if (sheet && !button.closest(".stays")) close(sheet);
  const takesBack = button.id === "undo" && waiting && waiting.fields.tap !== button.value;
  if (takesBack && (offline || stalled)) return outbox.takeBack();
  // While taps wait, the board's reasons are behind. If it has only just changed, the server knows
  // the real one: another phone was first.
  const where = position(pressedAt);
  if (button.dataset.why && !waiting && where.sure === where.seen) return say(button.dataset.why);
  const fields = { tap: button.value };
  for (const { name, value } of sheet?.querySelectorAll("input[name], select") ?? []) fields[name] = value;
  const label = button.ariaLabel ?? button.textContent;
  outbox.add({ fields, label, delta: DELTAS[button.dataset.action] }, where);
  emit("tap", button);
});

find("#take-back").addEventListener("click", outbox.takeBack);
