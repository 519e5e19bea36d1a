// The steps that actions are made of. A move is a scratch copy of a game, which becomes the next.
import { ARRANGING } from "./actions.js";
import { clockwise } from "./order.js";
import { hasFullRow, isBlindOpen, isOut, isStanding, roundSeats } from "./state.js";

const STAKE = 1;
const PELT_STAKE = 2;

export const newPlayer = (left) => ({
  left,
  bitchPoints: 0,
  firstPasses: 0,
  buyIns: 0,
  whistles: false,
  outAt: null,
  gone: false,
  pays: false,
});

export function freshRound({ settings, players, cutShort }) {
  const standing = [...players.keys()].filter((seat) => isStanding(players[seat]));
  const over =
    cutShort || standing.length === 1 || (settings.ending === "first_out" && players.some(isOut));
  const pelt = standing.filter((seat) => !over && settings.pelt && players[seat].left === 1);
  const stake = pelt.length ? PELT_STAKE : STAKE;
  const stakes = players.map((player) => (!over && isStanding(player) ? stake : null));
  return {
    stakes,
    pelt,
    fresh: true,
    knocks: 0,
    knocker: null,
    blindKnocker: null,
    blindCallers: [],
    passed: [],
  };
}

export const beginMove = (game, action) => ({
  ...game,
  players: game.players.map((player) => ({ ...player })),
  round: { ...game.round, stakes: [...game.round.stakes] },
  moves: game.moves + 1,
  lastAction: action,
  previous: game,
  batch: null,
  paused: null,
});

export function endMove(move) {
  const seats = roundSeats(move.round);
  if (!move.round.fresh && seats.length === 1) winRound(move, seats[0]);
  if (move.round.fresh || ARRANGING.includes(move.lastAction.type)) move.round = freshRound(move);
  return move;
}

export function addPoints(move, seat, points) {
  const player = move.players[seat];
  player.left = Math.max(player.left + points, 0);
  if (move.settings.count === "up") player.left = Math.min(player.left, move.settings.limit);
  player.outAt = player.left ? null : move.moves;
  if (!player.left) move.round.stakes[seat] = null;
}

export function beginPlay(move) {
  if (move.round.fresh) move.openedAt = move.moves;
  move.round.fresh = false;
}

export function leaveRound(move, seat, cost) {
  addPoints(move, seat, -cost);
  move.round.stakes[seat] = null;
  move.round.passed = [...move.round.passed, seat];
}

export function goAlong(move, seat) {
  const { settings, round, players } = move;
  if (!round.knocks || isBlindOpen(round) || round.knocker === seat) return;
  if (settings.bitch_reset && hasFullRow(move, seat)) players[seat].bitchPoints = 0;
  if (round.knocks === 1) players[seat].firstPasses = 0;
}

export function closeKnock(move) {
  for (const seat of roundSeats(move.round)) goAlong(move, seat);
}

export function winRound(move, winner, jack = false, atLeast = 0) {
  const { settings, round } = move;
  beginPlay(move);
  closeKnock(move);
  const times = jack && settings.jack_doubles ? 2 : 1;
  for (const seat of roundSeats(round)) {
    if (seat !== winner) addPoints(move, seat, -Math.max(round.stakes[seat] * times, atLeast));
  }
  const bonus = Number(settings.winner_bonus) + Number(jack && settings.jack_bonus);
  if (bonus) addPoints(move, winner, bonus);
  move.keptWithWins = true;
  endRound(move, winner);
}

export function endRound(move, winner) {
  move.roundsPlayed += 1;
  move.lastWinner = winner;
  move.round.fresh = true;
  clearWhistles(move);
  if (move.settings.deal === "winner") move.dealer = winner;
  else passTheDeal(move);
}

export function passTheDeal(move) {
  move.dealer =
    clockwise(move.order, move.dealer).find((seat) => isStanding(move.players[seat])) ??
    move.dealer;
}

export function clearWhistles(move) {
  for (const player of move.players) player.whistles = false;
}

export function worstStanding(move) {
  const left = move.players.filter(isStanding).map((player) => player.left);
  return left.length ? Math.min(...left) : 0;
}
