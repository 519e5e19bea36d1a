// Which round by hand is open, as scoreboard/store/open_rounds.py and stored_game.py.
import { countedOf } from "../rules/by_hand.js";
import { editToUndo } from "./log.js";

export const batchIsOpen = ({ log: { state }, open, stopped, placed }) => !(stopped || placed) && state.batch !== null && state.batch.number === open;
export const openRound = (game) => (batchIsOpen(game) ? countedOf(game.log.state) : null);
export const newBatch = ({ log }) => log.number + (log.state.batch?.number === log.number + 1 ? 2 : 1);
export const batchOnBoard = (game) => (batchIsOpen(game) ? game.open : newBatch(game));

export function batchOf(game, { round }) {
  if (!game.log.state.round.fresh) return null;
  return !round || (batchIsOpen(game) && round < game.open) ? batchOnBoard(game) : Number(round);
}

export const opened = (game) => ({ ...game, open: game.log.state.batch?.number ?? game.open });

// After an undo.
export function reopened(before, after) {
  return after.log.state.batch === before.log.state.batch && !editToUndo(before.log) ? opened(after) : after;
}
