// Starting a game, and the game after an action. Whether that is allowed, legality.js says.
import { BESIDE_THE_COUNT } from "./actions.js";
import { ARRANGEMENTS } from "./arranging.js";
import { addToBatch, pauseBatch } from "./by_hand.js";
import {
  addPoints,
  beginMove,
  beginPlay,
  closeKnock,
  endMove,
  freshRound,
  goAlong,
  leaveRound,
  newPlayer,
  winRound,
  worstStanding,
} from "./move.js";
import { pointsGained } from "./settings.js";
import { isBlindOpen, isLastToFacePelt } from "./state.js";

const BLIND_PASS_COST = 1;
const PASS_ON_BLIND_COST = 2;
const PELT_PASS_COST = 1;

export function newGame(settings, count, dealer) {
  const players = Array.from({ length: count }, () => newPlayer(settings.limit));
  return {
    settings,
    players,
    dealer,
    round: freshRound({ settings, players }),
    order: [...players.keys()],
    roundsPlayed: 0,
    lastWinner: null,
    moves: 0,
    openedAt: 0,
    lastAction: null,
    previous: null,
    cutShort: false,
    keptWithWins: false,
    batch: null,
    paused: null,
  };
}

// The game after this action, which is not judged here.
export function replay(game, action) {
  if (action.type === "undo") return game.previous;
  const move = beginMove(game, action);
  EFFECTS[action.type](move, action);
  if (action.batch && game.round.fresh) addToBatch(move, action.batch);
  else if (BESIDE_THE_COUNT.includes(action.type)) pauseBatch(move);
  return endMove(move);
}

function knock(move, { player: seat, points }) {
  const { round } = move;
  beginPlay(move);
  closeKnock(move);
  round.stakes = round.stakes.map((stake) => stake && (points ?? stake + 1));
  round.knocks += 1;
  round.knocker = seat;
  if (points) round.blindKnocker = seat;
}

function pass(move, { player: seat }) {
  const { settings, round, players, dealer } = move;
  beginPlay(move);
  if (isBlindOpen(round)) return leaveRound(move, seat, PASS_ON_BLIND_COST);
  if (round.knocks) {
    if (settings.bitch_limit) players[seat].bitchPoints += 1;
    if (settings.first_pass_limit && round.knocks === 1) players[seat].firstPasses += 1;
    return leaveRound(move, seat, round.stakes[seat] - 1);
  }
  if (isLastToFacePelt(round, seat)) {
    addPoints(move, dealer, PELT_PASS_COST);
    round.stakes[dealer] = round.stakes[seat];
    round.passed = round.passed.filter((other) => other !== dealer);
  }
  leaveRound(move, seat, PELT_PASS_COST);
}

const EFFECTS = {
  ...ARRANGEMENTS,
  knock,
  pass,
  blind: knock,
  late_pass(move, { player }) {
    goAlong(move, player);
    leaveRound(move, player, move.round.stakes[player]);
  },
  blind_pass: (move, { player }) => leaveRound(move, player, BLIND_PASS_COST),
  blind_call({ round }, { player }) {
    round.stakes[player] -= 1;
    round.blindCallers = [...round.blindCallers, player];
  },
  win: (move, { player, jack }) => winRound(move, player, jack),
  four: (move, { player }) => winRound(move, player, false, move.settings.four_of_a_kind),
  buy_in(move, { player }) {
    addPoints(move, player, worstStanding(move));
    move.players[player].buyIns += 1;
  },
  laundry: (move, { player, checker, honest }) => addPoints(move, honest ? checker : player, -1),
  whistle({ players }, { player }) {
    players[player].whistles = !players[player].whistles;
  },
  adjust: (move, { player, delta }) => addPoints(move, player, pointsGained(move.settings, delta)),
  bitch({ players }, { player, delta }) {
    players[player].bitchPoints += delta;
  },
  dealer(move, { player }) {
    move.dealer = player;
  },
};
