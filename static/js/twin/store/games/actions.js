// Judges an action and enters it in a game, with all that follows from it. Mirrors
// scoreboard/store/games/actions.py.
import { _ } from "../../../common/sentences.js";
import { Refusal } from "../../model/errors.js";
import { eveningOf } from "../../model/times.js";
import { canOverrule, refusal } from "../../rules/legality.js";
import { canChange } from "../../rules/settings.js";
import { isFinished } from "../../rules/state.js";
import { whyRefused } from "../../wording/refusals.js";
import { batchOf } from "../play/open_rounds.js";
import { withGame } from "./current.js";
import { editToUndo, followedBy, withoutEdit } from "./log.js";
import { batchOffBoard, batchIsOpen, namesOf } from "./stored_game.js";

const MENDING = ["adjust", "undo", "set"]; // these leave an ended game on its evening

// The table after one action in one of its games. Throws a `Refusal`.
export function afterAction(table, game, action) {
  const afterwards = action.tap.fields.confirmed;
  if (game.stopped && !afterwards) throw new Refusal(_("This game was stopped"));
  const edit = action.type === "undo" && editToUndo(game.log);
  if (!edit) judge(game, action);
  const log = edit ? withoutEdit(game.log, edit) : followedBy(game.log, action);
  const [begins, ends] = [!game.log.state.moves && !game.ended, isFinished(log.state)];
  const keepsItsEvening = afterwards || game.past || (game.ended && MENDING.includes(action.type));
  const evening =
    (begins || ends) && !keepsItsEvening ? eveningOf(action.at, table.zone) : game.evening;
  const after = {
    ...game,
    log,
    evening,
    ended: game.ended || ends,
    stopped: game.stopped && !ends,
  };
  return withSeatsChanged(withGame(table, after), namesOf(game), namesOf(after));
}

// Brings the roster in step with a change of a game's names: whoever gets a seat is no longer
// archived, and whoever loses their only seat ever is.
export function withSeatsChanged(table, before, after) {
  const isSeated = ({ name, veteran }) =>
    veteran || table.games.some((game) => namesOf(game).includes(name));
  const hasChanged = ({ name }) => before.includes(name) !== after.includes(name);
  return {
    ...table,
    roster: table.roster.map((each) =>
      hasChanged(each) ? { ...each, archived: !isSeated(each) } : each,
    ),
  };
}

function judge(game, action) {
  const { state } = game.log;
  if (
    Object.entries(action.rules ?? {}).some(
      ([name, value]) => value && !canChange(state.settings, name),
    )
  ) {
    throw new Refusal(_("This needs a game that ends when one player is left."));
  }
  refuseIf(refusal(state, action), game, action);
}

// Throws the `Refusal` for a reason, if there is one.
export function refuseIf(reason, game, action) {
  const { state } = game.log;
  if (reason) {
    throw new Refusal(whyRefused(reason, action, state, namesOf(game)), canOverrule(state, action));
  }
}

// The round that a correction belongs to: the open one, that of the correction before it, or one of
// its own. It opens none.
export function batchOfCorrections(game) {
  if (batchIsOpen(game)) return game.open;
  const last = game.log.action;
  return batchOf(game, {
    round: (last?.tap?.fields.confirmed && last.batch) || batchOffBoard(game),
  });
}
