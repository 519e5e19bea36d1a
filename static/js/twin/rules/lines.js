// A game read back: as the lines of a scoresheet, and as each player's totals.
import { ARRANGING, KNOCKS, PASSES } from "./actions.js";
import { clearedRow } from "./by_hand.js";
import { isStanding, justWon, statesOf, wonSince } from "./state.js";

export const arranges = (state) => ARRANGING.includes(state.lastAction.type);
const adjustedSeat = ({ lastAction, previous }) =>
  lastAction.type === "adjust" && previous.round.fresh ? lastAction.player : null;

function lineOf(steps) {
  const [before, after] = [steps[0].previous, steps.at(-1)];
  const winner = wonSince(after, before);
  const isARound = winner !== null || !after.round.fresh;
  return { before, after, steps, winner, number: isARound ? before.roundsPlayed + 1 : null };
}

function startsALine(steps, state) {
  const [start, last] = [steps[0].previous, steps.at(-1)];
  if (state.batch || last.batch) return state.batch !== last.batch;
  if (last.roundsPlayed > start.roundsPlayed || arranges(last) || arranges(state)) return true;
  const [seat, adjusted] = [adjustedSeat(state), steps.map(adjustedSeat)];
  if (seat === null) return adjusted.some((each) => each !== null);
  if (adjusted.includes(seat)) return seat !== adjustedSeat(last);
  return start.players.every(
    (before, each) => !isStanding(before) || state.players[each].left < before.left,
  );
}

export function linesOf(game) {
  const found = [];
  for (const state of statesOf(game).slice(1)) {
    if (state.batch && state.batch === state.previous.paused) {
      while (found.at(-1)[0].previous.moves > state.batch.start.moves) {
        found.at(-2).push(...found.pop());
      }
    } else if (!found.length || startsALine(found.at(-1), state)) {
      found.push([]);
    }
    found.at(-1).push(state);
  }
  return found.map(lineOf);
}

export function talliesOf(game) {
  const tallies = game.players.map(() => ({
    roundsWon: 0,
    knocks: 0,
    knocksWon: 0,
    passes: 0,
    bitchPoints: 0,
  }));
  let knockers = [];
  for (const after of statesOf(game).slice(1)) {
    const before = after.previous;
    const { type, player: seat } = after.lastAction;
    if (KNOCKS.includes(type)) {
      tallies[seat].knocks += 1;
      knockers.push(seat);
    }
    if (PASSES.includes(type)) tallies[seat].passes += 1;
    if (["pass", "bitch"].includes(type)) {
      const gained = after.players[seat].bitchPoints - before.players[seat].bitchPoints;
      tallies[seat].bitchPoints += gained + clearedRow(after);
    }
    const winner = justWon(after);
    if (winner !== null) {
      tallies[winner].roundsWon += 1;
      tallies[winner].knocksWon += knockers.filter((knocker) => knocker === winner).length;
      knockers = [];
    } else if (after.roundsPlayed < before.roundsPlayed) {
      tallies[before.lastWinner].roundsWon -= 1;
    }
  }
  return tallies;
}
