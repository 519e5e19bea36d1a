// Runs of + and − that the scorer enters in one go.
import { refusal } from "./legality.js";
import { replay } from "./play.js";
import { shownScore } from "./settings.js";
import { scoreOf, wonSince } from "./state.js";

export const TYPED_SCORES = [0, 199];

export const minusBitchPoint = (player) => ({ type: "bitch", player, delta: -1 });

// Why a full row of bitch points cannot be cleared by hand, or null if it can.
export const whyNotCleared = (game, seat) =>
  refusal(game, minusBitchPoint(seat)) ??
  (game.settings.bitch_reset && game.round.fresh ? null : "bitch_limit");

export const clearingRow = (game, seat, batch) =>
  Array(game.players[seat].bitchPoints).fill({ ...minusBitchPoint(seat), batch });

// The + and − that give these seats these scores, without making a round of them. `scores` are
// pairs of a seat and its score.
export function toScores(game, scores, batch) {
  const left = new Map(
    scores.map(([seat, score]) => [seat, Math.max(shownScore(game.settings, score), 0)]),
  );
  const steps = [...left]
    .sort((one, other) => other[1] - one[1])
    .flatMap(([player, points]) => {
      const gap = shownScore(game.settings, points) - scoreOf(game, player);
      return Array(Math.abs(gap)).fill({ type: "adjust", player, delta: Math.sign(gap), batch });
    });
  if (wonSince(steps.reduce(replay, game), game) === null) return steps;
  return steps.map((step) => (left.get(step.player) ? { ...step, batch: null } : step));
}
