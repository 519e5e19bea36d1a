// The taps that the server has not confirmed yet. They outlive a reload and a closed tab.
//
// A tap is { id, at, label, fields, delta }, and may be marked `sent`, `back` (taken back), `held`
// (behind a refused one), `asked` (its game has ended: does it still count?) or `confirmed`.
// Each tap and each mark has a key of its own and is written once: tabs share the storage without
// a lock, so one list would lose a tap whenever two of them saved it together.
import { randomId } from "../common/channel.js";
import { forget, keys, outboxPrefix, read, write } from "../common/kept.js";
import { board, emit, on, stage, watching } from "./stage.js";

// What the board shows, and how much of that a person can have noticed by now.
export const REACTION_MS = 1000;
let shown = []; // which game and log length were on screen since when, newest first

function noteShown() {
  const { game, seen } = board().elements;
  const at = shown.length ? performance.now() : -Infinity;
  const noticed = shown.findIndex((each) => at - each.at > 2 * REACTION_MS);
  shown = [{ game: Number(game.value), seen: Number(seen.value), at }, ...shown.slice(0, noticed + 1 || undefined)];
}

// A tap made at this moment carries this, so that the server knows what it was meant for.
export function position(at = performance.now()) {
  const { game, seen } = shown[0];
  const noticed = shown.find((each) => at - each.at > REACTION_MS) ?? shown.at(-1);
  return { game, seen, sure: noticed.game === game ? noticed.seen : 0, sure_game: noticed.game };
}

// For a board that comes as no surprise: this phone asked for it, or was asked about it.
export function takeAsNoticed() {
  shown = [{ ...shown[0], at: -Infinity }];
}

noteShown();
on("board", noteShown);

const PREFIX = outboxPrefix(stage.dataset.group);
const MARKS = ["sent", "back", "held", "asked", "confirmed"];
const markKey = (id, mark) => `${mark}/${id}`;

function all() {
  const taps = watching ? [] : keys(PREFIX).map(read).filter(Boolean);
  for (const tap of taps) for (const mark of MARKS) tap[mark] ??= read(markKey(tap.id, mark));
  return taps.sort((one, other) => one.at - other.at);
}

const isAsked = (tap) => tap.asked && !tap.confirmed && !tap.back;
export const waiting = () => all().filter((tap) => !tap.back && !isAsked(tap));
export const asked = () => all().filter(isAsked);
export const held = () => all().filter((tap) => tap.held);
export const next = () => all().find((tap) => !tap.held && !isAsked(tap));

export function mark({ id }, name, value = true) {
  write(markKey(id, name), value);
  emit("change");
}

// The game that play is in: behind a rematch that waits, the next one.
export const playedGame = () => Math.max(position().game, rematchedGame());

function rematchedGame() {
  const rematch = waiting().findLast((tap) => tap.fields.tap === "rematch");
  return rematch ? rematch.fields.game + 1 : 0;
}

let phone = all().at(-1)?.fields.phone ?? randomId();

export function add({ label, fields, delta }, shown = position()) {
  const last = all().at(-1);
  phone = last?.fields.phone ?? phone; // taps that wait together are one phone's, whatever the tab
  const game = playedGame();
  const where = game === shown.game ? shown : { game, seen: 0, sure: 0, sure_game: game };
  const [id, at] = [randomId(), Math.max(Date.now(), (last?.at ?? 0) + 1)];
  write(PREFIX + id, { id, at, label, delta, fields: { seats_of: shown.game, ...fields, ...where, phone } });
  emit("change");
}

export const overruled = (tap) => ({ ...tap, fields: { ...tap.fields, tap: `${tap.fields.tap} anyway` } });

// The server has dealt with this tap. False if it was taken back, or dealt with, meanwhile.
export function remove({ id, back = null }) {
  if (!read(PREFIX + id) || read(markKey(id, "back")) !== back) return false;
  for (const key of [PREFIX + id, ...MARKS.map((name) => markKey(id, name))]) forget(key);
  emit("change");
  return true;
}

// A tap that was sent may have arrived, so the server must hear that it is withdrawn.
export function takeBack() {
  const tap = waiting().at(-1);
  if (tap?.sent) mark(tap, "back");
  else if (tap) remove(tap);
}

// After a refusal the scorer decides about the round actions behind it. + and − go on, unless
// they may belong to another game than the one on the board.
export function hold(why, everything) {
  for (const tap of waiting()) {
    if (!tap.confirmed && (everything || !tap.delta)) mark(tap, "held", why);
  }
}

// Queues these taps anew, as made on the board as it is now, in place of those that are held.
export function replaceHeld(taps) {
  held().forEach(remove);
  for (const tap of taps) add({ ...tap, fields: { at: tap.at ?? Date.now(), ...tap.fields } });
}

on("board", () => {
  const { game, sure_game: known } = position();
  const ownRematch = known < game && game <= rematchedGame();
  const takenBackHere = known > game && all().some((tap) => tap.back || tap.fields.tap === "undo");
  if (ownRematch || takenBackHere) takeAsNoticed();
});
addEventListener("storage", () => emit("change"));
