// Rounds that are entered with + and −. What a batch means is worked out afresh from its start.
import { endRound } from "./move.js";
import { isOut, roundSeats } from "./state.js";

export function addToBatch(move, number) {
  const before = move.previous;
  move.batch = before.batch?.number === number ? before.batch : { number, start: before };
  const { players, round, moves, roundsPlayed, lastWinner, dealer, openedAt, keptWithWins } = move.batch.start;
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
