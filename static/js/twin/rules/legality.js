// Which actions the rules allow. A refusal is a code of scoreboard/rules/refusals.py.
import { ARRANGING, OVERRULABLE } from "./actions.js";
import { arrangingRefusal } from "./arranging.js";
import { pointsGained, shownScore } from "./settings.js";
import {
  hasFullRow,
  hasReached,
  inRound,
  isBlindOpen,
  isFinished,
  isLastToFacePelt,
  isOnPelt,
  isOut,
  isStanding,
  roundSeats,
} from "./state.js";

const SETTING_OF = {
  late_pass: "late_pass",
  blind: "blind",
  blind_pass: "blind",
  blind_call: "blind",
  buy_in: "buy_in",
  laundry: "laundry",
  whistle: "whistle",
  bitch: "bitch_limit",
  four: "four_of_a_kind",
};
const FROM_OUTSIDE_THE_ROUND = ["bitch", "dealer", "buy_in"];

// Why this action is not allowed now, or null if it is.
export function refusal(game, action) {
  const { type, player: seat } = action;
  if (type === "undo") return game.previous ? null : "nothing_to_undo";
  if (ARRANGING.includes(type)) return arrangingRefusal(game, action);
  if (game.players[seat].gone) return "has_left";
  if (type === "adjust") return whyNoAdjust(game, action);
  if (!isEnabled(game.settings, action)) return "setting_off";
  if (isFinished(game)) return "game_finished";
  if (!FROM_OUTSIDE_THE_ROUND.includes(type) && !inRound(game.round, seat)) {
    return isOut(game.players[seat]) ? "is_out" : "not_in_round";
  }
  return CHECKS[type]?.(game, action) ?? null;
}

export function isEnabled(settings, { type, jack }) {
  if (jack) return settings.jack_bonus || settings.jack_doubles;
  return !SETTING_OF[type] || Boolean(settings[SETTING_OF[type]]);
}

// Why this player may not pass on the knock, or null if they may.
export function mustGoAlong(game, seat) {
  const { settings, players, round } = game;
  if (!inRound(round, seat) || isBlindOpen(round)) return null;
  if (hasFullRow(game, seat)) return "bitch_limit";
  const firstKnock = round.knocks <= 1 && round.knocker !== seat;
  return firstKnock && hasReached(players[seat].firstPasses, settings.first_pass_limit)
    ? "first_pass_limit"
    : null;
}

export const canOverrule = (game, action) =>
  OVERRULABLE.includes(action.type) && !refusal(game, { ...action, anyway: true });

export function wasOverruled({ lastAction, previous }) {
  return Boolean(lastAction?.anyway && refusal(previous, { ...lastAction, anyway: false }));
}

function whyNoAdjust({ settings, players }, { player, delta }) {
  const left = players[player].left + pointsGained(settings, delta);
  if (left < 0) return "is_out";
  if (shownScore(settings, left) < 0) return "score_at_zero";
  return left === 0 && players.filter(isStanding).length === 1 ? "last_player" : null;
}

function whyNoAnswer({ round }, { player }) {
  if (!isBlindOpen(round)) return "no_blind_knock";
  if (round.knocker === player) return "own_knock";
  if (round.blindCallers.includes(player)) return "already_answered";
}

// What each type of action must meet besides. Each returns a refusal, or nothing.
const CHECKS = {
  knock({ settings, players, round }, { player, points, anyway }) {
    if (anyway) return null;
    if (isOnPelt(round, player)) return "on_pelt";
    if (round.knocker === player) return "knocked_last";
    if (settings.knock_cap && (points ?? round.stakes[player] + 1) > players[player].left) {
      return "over_knock_cap";
    }
  },
  blind(game, action) {
    const { players, round } = game;
    if (!round.fresh) return "round_under_way";
    const noBetter = roundSeats(round).filter(
      (seat) => players[seat].left <= players[action.player].left,
    );
    return noBetter.length > 1 && !action.anyway ? "not_lowest" : CHECKS.knock(game, action);
  },
  pass(game, action) {
    const { players, round, dealer } = game;
    if (isOnPelt(round, action.player)) return "on_pelt";
    if (isBlindOpen(round)) return whyNoAnswer(game, action);
    if (round.knocker === action.player) return "own_knock";
    if (round.knocks) return action.anyway ? null : mustGoAlong(game, action.player);
    if (!round.pelt.length) return "no_knock";
    const dealerCanReturn = round.passed.includes(dealer) && !isOut(players[dealer]);
    if (isLastToFacePelt(round, action.player) && !dealerCanReturn) return "must_take_pelt";
  },
  late_pass({ round }, { player }) {
    if (isOnPelt(round, player)) return "on_pelt";
    if (!round.knocks) return "no_knock";
  },
  blind_pass: whyNoAnswer,
  blind_call: whyNoAnswer,
  buy_in({ players, round, openedAt }, { player, anyway }) {
    if (players[player].outAt === null) return "not_out";
    if (players[player].outAt < openedAt && !anyway) return "buy_in_too_late";
    if (!round.fresh) return "round_under_way";
  },
  laundry({ round }, { player, checker }) {
    if (checker === player) return "own_laundry";
    if (!inRound(round, checker)) return "checker_not_in_round";
  },
  bitch({ players }, { player, delta }) {
    if (players[player].bitchPoints + delta < 0) return "no_bitch_points";
  },
  dealer({ players, round }, { player }) {
    if (isOut(players[player])) return "is_out";
    if (!round.fresh) return "round_under_way";
  },
};
