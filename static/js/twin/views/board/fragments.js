// What the views of the board are drawn from. Mirrors scoreboard/web/board/fragments.py.
import { isForMoney } from "../../rules/settings.js";
import { isFinished, lastBatch } from "../../rules/state.js";
import { currentGame } from "../../store/games/current.js";
import { batchIsOpen, isOver, namesOf, openRound } from "../../store/games/stored_game.js";
import { looksOfGame } from "../../wording/looks.js";

// The table's current game, with all that the views ask of it. `counted` is its open round by hand,
// and `playing` the state at that round's start, which the header goes on showing.
export function onView(table) {
  const game = currentGame(table);
  const { state } = game.log;
  const names = namesOf(game);
  const over = isOver(game);
  const counted = openRound(game);
  return {
    ...game,
    state,
    names,
    over,
    counted,
    looks: looksOfGame(table.roster, names),
    playing: batchIsOpen(game) ? lastBatch(state).start : state,
    showsResult: over && !counted,
    counts: isFinished(state) && !game.voided,
    forMoney: isForMoney(state.settings) && !game.voided,
  };
}
