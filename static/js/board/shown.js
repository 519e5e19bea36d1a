// What the board showed when a tap was made, and how much of that a person can have noticed. The
// server needs both to know whether the tap still means the same: see `Shown` in
// scoreboard/model/taps.py.
import { board } from "./stage.js";

export const REACTION_MS = 1000;
let surprises = []; // what was on screen until another phone changed it, oldest first

// Which game is on screen, with the length and the mark of its log.
export function onScreen() {
  const { game, seen, mark } = board().elements;
  return { game: Number(game.value), seen: Number(seen.value), mark: mark.value };
}

// Notes that another phone has just changed the board. `before` is what was `onScreen` until then.
export function noteSurprise(before) {
  const at = performance.now();
  surprises = [...surprises.filter((each) => at - each.at <= 2 * REACTION_MS), { ...before, at }];
}

// Forgets what other phones changed, once the scorer's own tap has led to another game.
export function forgetSurprises() {
  surprises = [];
}

// The fields that a tap made at this moment carries. `sure` and `sure_game` say what had been on
// screen for long enough to be noticed.
export function shownFields(at = performance.now()) {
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
