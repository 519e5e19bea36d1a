// Turns a press on the board into a tap in the outbox. Whether it is allowed, the server says.
import { offline } from "./live.js";
import { offer, offered, say, unsay } from "./notice.js";
import * as outbox from "./outbox.js";
import { stalled } from "./sender.js";
import { close, emit, find, openSheets, stage } from "./stage.js";

const DELTAS = { plus: 1, minus: -1 };
let pressedAt;

// Earlier than the submit, if the page has stalled.
stage.addEventListener("click", ({ timeStamp }) => (pressedAt = timeStamp));

function tapOf(button) {
  const fields = { tap: button.value };
  const card = button.closest("[data-player]");
  if (card) fields.who = card.dataset.player;
  for (const { name, value } of button.closest(".fields, .sheet")?.querySelectorAll("input[name], select") ?? []) {
    fields[name] = value;
  }
  const label = button.ariaLabel ?? button.textContent;
  return { fields, label: fields.newcomer ? `${fields.newcomer}: ${label}` : label, delta: DELTAS[button.dataset.action] };
}

function explain(button, where) {
  if (!("anyway" in button.dataset)) return say(button.dataset.why);
  const tap = tapOf(button);
  offer(button.dataset.why, outbox.overruled({ ...tap, fields: { ...tap.fields, ...where } }));
}

// It is meant for the board on which it was refused, whatever other phones have done since.
function bookAnyway(tap) {
  const { game, seen, sure, sure_game } = tap.fields;
  outbox.add(tap, { game, seen, sure, sure_game });
  unsay();
}

stage.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  const waiting = outbox.waiting().at(-1);
  if (!button.closest(".stays")) openSheets().reverse().forEach(close);
  const takesBack = button.id === "undo" && waiting && waiting.fields.tap !== button.value;
  if (takesBack && (offline || stalled)) return outbox.takeBack();
  // While taps wait, the board's reasons are behind. If it has only just changed, the server knows
  // the real one: another phone was first.
  const where = outbox.position(pressedAt);
  if (button.dataset.why && !waiting && where.sure === where.seen) return explain(button, where);
  if (button.id === "anyway" && offered()) bookAnyway(offered());
  else outbox.add(tapOf(button), where);
  emit("tap", button);
});

find("#take-back").addEventListener("click", outbox.takeBack);
