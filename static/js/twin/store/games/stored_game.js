// What can be read off a game with its log. Mirrors scoreboard/store/games/stored_game.py.
//
// A batch is the number that the + and − of one round by hand have in common.
import { countedOf } from "../../rules/by_hand.js";
import { isFinished, lastBatch } from "../../rules/state.js";
import { editToUndo } from "./log.js";

const ACTIONS_A_GAME = 20000;

export const namesOf = ({ log }) => log.names.slice(0, log.state.players.length);
export const isOver = (game) => game.stopped || isFinished(game.log.state);

// Whether Undo would take back the rematch, as nothing stands in the game that it began.
export const undoTakesItBack = (table, { number, log, stopped }) =>
  number > 1 && !(table.sitting || log.state.moves || stopped || editToUndo(log));

export const batchIsOpen = ({ log: { state }, open, stopped, placed }) =>
  !(stopped || placed) && lastBatch(state)?.number === (open ?? 0);

// The points and the winner of the open round by hand, or null.
export const openRound = (game) => (batchIsOpen(game) ? countedOf(game.log.state) : null);

// A number for the next round by hand.
const newBatch = ({ log }) =>
  log.number + (lastBatch(log.state)?.number === log.number + 1 ? 2 : 1);

// A number for a round that no tap on a board will name.
export const batchOffBoard = (game) => newBatch(game) + ACTIONS_A_GAME;

// The round that a + or − on the board would name now.
export const batchOnBoard = (game) => (batchIsOpen(game) ? game.open : newBatch(game));
