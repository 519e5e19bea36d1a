// Rounds that are entered with + and −. The actions of one such round are a batch, and what that
// means is worked out afresh from its start.
import { endRound, freshRound } from "./move.js";
import { isOut, lastBatch, roundSeats, scoreOf, seatsOf, wonSince } from "./state.js";

// Puts a move that has changed its point in a batch, and ends the round if all players but one have
// now lost points.
export function addToBatch(move, number) {
  const before = move.previous;
  move.batch = lastBatch(before)?.number === number ? lastBatch(before) : { number, start: before };
  const { players, round, moves, roundsPlayed, lastWinner, dealer, openedAt, keptWithWins } =
    move.batch.start;
  for (const [seat, player] of move.players.entries()) {
    if (isOut(player)) player.outAt = players[seat].outAt ?? moves + 1;
  }
  Object.assign(move, { roundsPlayed, lastWinner, dealer, openedAt, keptWithWins });
  const playing = roundSeats(round);
  const spared = playing.filter((seat) => move.players[seat].left >= players[seat].left);
  const aSingleCorrection = keptWithWins && playing.length - spared.length === 1;
  if (spared.length !== 1 || aSingleCorrection) return;
  Object.assign(move, { openedAt: moves + 1, keptWithWins: false });
  endRound(move, spared[0]);
}

// Carries a batch that is no round yet past another action. Its start gets that action's effect, so
// that it counts only its own points.
export function pauseBatch(move) {
  const [before, batch] = [move.previous, lastBatch(move.previous)];
  if (!batch || wonSince(before, batch.start) !== null) return;
  const players = batch.start.players.map((first, seat) => {
    const now = move.players[seat];
    return {
      ...first,
      left: Math.max(first.left + now.left - before.players[seat].left, 0),
      outAt: isOut(now) ? first.outAt : null,
    };
  });
  const round = freshRound({ settings: move.settings, players });
  move.paused = {
    number: batch.number,
    start: { ...batch.start, players, round, dealer: move.dealer },
  };
}

// The actions of the batch that the game ends in, the latest first.
function latestFirst(game) {
  const actions = [];
  for (let state = game; state.moves > lastBatch(game)?.start.moves; state = state.previous) {
    actions.push(state.lastAction);
  }
  return actions;
}

// The points by seat and the winner of the batch that the game ends in. Null until that has moved a
// score.
export function countedOf(game) {
  if (latestFirst(game).every(({ type }) => type !== "adjust")) return null;
  const { start } = lastBatch(game);
  return {
    points: seatsOf(game).map((seat) => scoreOf(game, seat) - scoreOf(start, seat)),
    winner: wonSince(game, start),
  };
}

// How many bitch points the last actions took off, if those emptied a full row, and else 0.
export function clearedRow(game) {
  const { type, player } = game.lastAction;
  if (type !== "bitch" || game.players[player].bitchPoints) return 0;
  const endsTheRun = (each) => each.type !== type || each.player !== player || each.delta > 0;
  const taken = [...latestFirst(game), {}].findIndex(endsTheRun);
  return taken >= game.settings.bitch_limit ? taken : 0;
}
