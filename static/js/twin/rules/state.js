// What can be read off a game. Its fields are those of scoreboard/rules/state.py, in camel case.
import { clockwise } from "./order.js";
import { MOST_PLAYERS, shownScore } from "./settings.js";

const EIGHT_CARD_HANDS = 4;
const NEARLY_OUT = 2;
const GETTING_CLOSE = 3;

export const isOut = (player) => player.left === 0 && !player.gone;
export const isStanding = (player) => player.left > 0 && !player.gone;

export const inRound = (round, seat) => Boolean(round.stakes[seat]);
export const roundSeats = (round) =>
  [...round.stakes.keys()].filter((seat) => inRound(round, seat));
export const fullStake = (round) => Math.max(...round.stakes);
export const isBlindOpen = (round) => round.knocks === 1 && round.blindKnocker !== null;
export const isOnPelt = (round, seat) => round.pelt.includes(seat) && inRound(round, seat);

export function hasEightCards(round) {
  const seats = roundSeats(round);
  return (
    seats.length > 0 &&
    seats.length <= EIGHT_CARD_HANDS &&
    seats.every((seat) => round.pelt.includes(seat))
  );
}

export function isLastToFacePelt(round, seat) {
  const others = roundSeats(round).filter((other) => other !== seat);
  return others.length === 1 && round.pelt.includes(others[0]);
}

export const seatsOf = (game) => [...game.players.keys()];
export const scoreOf = (game, seat) => shownScore(game.settings, game.players[seat].left);
export const scoreAtTable = (game, seat) =>
  game.order.includes(seat) ? scoreOf(game, seat) : null;
export const isFinished = (game) => !fullStake(game.round);
export const lastBatch = (game) => game.batch ?? game.paused;
export const hasFreeSeat = (game) => game.players.length < MOST_PLAYERS;
export const sitsAfter = (game, seat) =>
  game.order.includes(seat) ? game.order.at(game.order.indexOf(seat) - 1) : null;

export const wonSince = (game, earlier) =>
  game.roundsPlayed > earlier.roundsPlayed ? game.lastWinner : null;
export const justWon = (game) => game.previous && wonSince(game, game.previous);
export const lastStepWinner = (game) =>
  game.batch ? wonSince(game, game.batch.start) : justWon(game);

export function leaderOf({ order, dealer, round }) {
  const seats = clockwise(order, dealer).filter((seat) => inRound(round, seat));
  if (seats.includes(round.blindKnocker)) return round.blindKnocker;
  return seats.find((seat) => round.pelt.includes(seat)) ?? seats[0] ?? null;
}

export function seatsAhead({ order, players }) {
  const most = Math.max(...order.map((seat) => players[seat].left));
  const best = order.filter((seat) => players[seat].left === most);
  return best.length < order.length ? best : [];
}

export function rematchDealer({ settings, order, lastWinner, dealer }) {
  return settings.deal === "winner" && order.includes(lastWinner) ? lastWinner : dealer;
}

export function isNearlyOut({ players, round }, seat) {
  return (
    isStanding(players[seat]) && players[seat].left <= Math.max(NEARLY_OUT, round.stakes[seat])
  );
}

export const isGettingClose = (game, seat) =>
  game.players[seat].left === GETTING_CLOSE && !isNearlyOut(game, seat);
export const hasReached = (count, limit) => limit > 0 && count >= limit;
export const hasFullRow = ({ settings, players }, seat) =>
  hasReached(players[seat].bitchPoints, settings.bitch_limit);

// The game at its start, and after each action that stands.
export function statesOf(game) {
  const states = [];
  for (let state = game; state; state = state.previous) states.push(state);
  return states.reverse();
}
