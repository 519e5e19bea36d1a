// What the board showed when a tap was made, and how much of that a person can have noticed. The
// server needs both to know whether the tap still means the same.
import { board } from "./stage.js";

export const REACTION_MS = 1000;
let surprises = []; // what was on screen until another phone changed it, oldest first

export function onScreen() {
  const { game, seen, mark } = board().elements;
  return { game: Number(game.value), seen: Number(seen.value), mark: mark.value };
}

export function noteSurprise(before) {
  const at = performance.now();
  surprises = [...surprises.filter((each) => at - each.at <= 2 * REACTION_MS), { ...before, at }];
}

// The scorer's own tap led to another game, so what they missed in the last one no longer matters.
export function forgetSurprises() {
  surprises = [];
}

export function position(at = performance.now()) {
  const { game, seen, mark } = onScreen();
  const noticed = surprises.find((each) => at - each.at <= REACTION_MS) ?? { game, seen };
  return {
    game,
    seen,
    mark,
    sitting: board().elements.sitting?.value,
    sure: noticed.game === game ? noticed.seen : 0,
    sure_game: noticed.game,
  };
}
