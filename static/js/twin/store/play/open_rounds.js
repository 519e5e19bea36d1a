// Which round by hand is open on a board. Mirrors scoreboard/store/play/open_rounds.py.
import { lastBatch } from "../../rules/state.js";
import { editToUndo } from "../games/log.js";
import { batchIsOpen, batchOnBoard } from "../games/stored_game.js";

// The round by hand that a + or − counts in, given the one that its tap names. Null while a knock
// or a pass is being played out.
export function batchOf(game, { round }) {
  if (!game.log.state.round.fresh) return null;
  return !round || (batchIsOpen(game) && round < game.open) ? batchOnBoard(game) : Number(round);
}

// The game with the round of its last action open.
export const opened = (game) => ({ ...game, open: game.log.state.batch?.number ?? game.open });

// The game after an undo, with a round by hand open again if only a part of it was taken back.
export function reopened(before, after) {
  const open = before.log.state.batch?.number;
  return open && open === lastBatch(after.log.state)?.number && !editToUndo(before.log)
    ? { ...after, open }
    : after;
}
