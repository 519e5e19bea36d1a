// What the board shows, and how much of that a person can have noticed by now.
import { board, on } from "./stage.js";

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
