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

// After this action, which may be an undo.
export function openBatch(before, { state }, { type }) {
  const goesOn = type !== "undo" || (state.batch === before.log.state.batch && !editToUndo(before.log));
  return (goesOn && state.batch?.number) || before.open;
}
