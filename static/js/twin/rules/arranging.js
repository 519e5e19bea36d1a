// Who plays, where they sit, and by which settings.
import { clearWhistles, newPlayer, passTheDeal, worstStanding } from "./move.js";
import { seated, without } from "./order.js";
import { FEWEST_PLAYERS, MOST_PLAYERS, RANGES } from "./settings.js";
import { isFinished, isStanding, roundSeats } from "./state.js";

const LIMIT_STEP = 5;

export function arrangingRefusal(game, { type, player: seat, after, rules }) {
  const { order, round, settings } = game;
  if (type !== "set" && isFinished(game)) return "game_finished";
  if (!round.fresh) return "finish_round_first";
  if (type === "join" && order.includes(seat)) return "already_playing";
  if (type === "join" && seat >= MOST_PLAYERS) return "table_full";
  if (["leave", "move"].includes(type) && !order.includes(seat)) return "has_left";
  if (after !== undefined && after === seat) return "own_neighbour";
  if (after !== undefined && !order.includes(after)) return "neighbour_has_left";
  if (type === "leave" && without(roundSeats(round), seat).length < FEWEST_PLAYERS) {
    return "two_must_stay";
  }
  const loweredBy = settings.limit - (rules?.limit ?? settings.limit);
  return game.players.some((player) => isStanding(player) && player.left <= loweredBy)
    ? "limit_too_low"
    : null;
}

// The higher limit with which a finished game could go on, or null.
export function limitToPlayOn(game) {
  const limit = (Math.floor(game.settings.limit / LIMIT_STEP) + 1) * LIMIT_STEP;
  return isFinished(game) && !game.cutShort && limit <= RANGES.limit[1] ? limit : null;
}

export const ARRANGEMENTS = {
  join(move, { player: seat, after }) {
    const worst = worstStanding(move);
    move.players[seat] ??= newPlayer(worst);
    const left = Math.max(Math.min(worst, move.players[seat].left), 1);
    Object.assign(move.players[seat], { left, outAt: null, gone: false, pays: false });
    move.order = seated(move.order, seat, after);
  },
  leave(move, { player: seat, pays = false }) {
    const outAt = move.players[seat].outAt ?? move.moves;
    Object.assign(move.players[seat], { gone: true, pays, outAt, whistles: false });
    if (move.dealer === seat) passTheDeal(move);
    move.order = without(move.order, seat);
  },
  move(move, { player: seat, after }) {
    move.order = seated(move.order, seat, after);
  },
  set(move, { rules }) {
    const oldLimit = move.settings.limit;
    move.settings = { ...move.settings, ...rules };
    for (const player of move.players) {
      player.left = Math.max(player.left + move.settings.limit - oldLimit, 0);
      if (isStanding(player)) player.outAt = null;
    }
  },
  finish(move) {
    move.cutShort = true;
    clearWhistles(move);
  },
};
