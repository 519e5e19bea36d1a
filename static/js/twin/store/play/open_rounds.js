// Which round by hand is open, as scoreboard/store/open_rounds.py and stored_game.py.
import { countedOf } from "../../rules/by_hand.js";
import { lastBatch } from "../../rules/state.js";
import { editToUndo } from "../games/log.js";

const ACTIONS_A_GAME = 20000;

export const batchIsOpen = ({ log: { state }, open, stopped, placed }) =>
  !(stopped || placed) && lastBatch(state)?.number === (open ?? 0);
export const openRound = (game) => (batchIsOpen(game) ? countedOf(game.log.state) : null);
const newBatch = ({ log }) =>
  log.number + (lastBatch(log.state)?.number === log.number + 1 ? 2 : 1);
export const batchApart = (game) => newBatch(game) + ACTIONS_A_GAME;
export const batchOnBoard = (game) => (batchIsOpen(game) ? game.open : newBatch(game));

export function batchOf(game, { round }) {
  if (!game.log.state.round.fresh) return null;
  return !round || (batchIsOpen(game) && round < game.open) ? batchOnBoard(game) : Number(round);
}

// As scoreboard/store/entering.py. A correction opens no round.
export function batchOfCorrections(game) {
  if (batchIsOpen(game)) return game.open;
  const last = game.log.action;
  return batchOf(game, { round: (last?.tap?.fields.confirmed && last.batch) || batchApart(game) });
}

export const opened = (game) => ({ ...game, open: game.log.state.batch?.number ?? game.open });

// After an undo.
export function reopened(before, after) {
  const open = before.log.state.batch?.number;
  return open && open === lastBatch(after.log.state)?.number && !editToUndo(before.log)
    ? { ...after, open }
    : after;
}
