// Rounds that are entered with + and −. What a batch means is worked out afresh from its start.
import { endRound } from "./move.js";
import { isOut, roundSeats, scoreOf, seatsOf, wonSince } from "./state.js";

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

function latestFirst(game) {
  const actions = [];
  for (let state = game; game.batch && state !== game.batch.start; state = state.previous) actions.push(state.lastAction);
  return actions;
}

export function countedOf(game) {
  if (latestFirst(game).every(({ type }) => type === "bitch")) return null;
  const { start } = game.batch;
  return { points: seatsOf(game).map((seat) => scoreOf(game, seat) - scoreOf(start, seat)), winner: wonSince(game, start) };
}

export function clearedRow(game) {
  const { type, player } = game.lastAction;
  if (type !== "bitch" || game.players[player].bitchPoints) return 0;
  const taken = [...latestFirst(game), {}].findIndex((each) => each.type !== type || each.player !== player || each.delta > 0);
  return taken >= game.settings.bitch_limit ? taken : 0;
}
