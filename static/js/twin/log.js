// A game's log, as scoreboard/store/log.py and batches.py. An entry is the log up to one action.
import { COUNTING } from "../rules/actions.js";
import { newGame, replay } from "../rules/play.js";
import { isOut, statesOf } from "../rules/state.js";

const PAUSE_MS = 15000;

export const emptyLog = (settings, names, dealer) => ({ state: newGame(settings, names.length, dealer), number: 0, edits: {}, names });

// `names` keeps someone whose join was undone, so that the board can still say who that was.
export function followedBy(earlier, { name, edit, at, ...action }) {
  const state = replay(earlier.state, action);
  const names = name ? Object.assign([...earlier.names], { [action.player]: name }) : earlier.names;
  const edits = edit ? { ...earlier.edits, [Math.abs(edit)]: edit > 0 ? state.moves : null } : earlier.edits;
  return { state, number: earlier.number + 1, action, at, edit, edits, names, earlier };
}

export function editToUndo({ edits, state }) {
  const last = Object.keys(edits).findLast((edit) => edits[edit] !== null);
  return last && edits[last] === state.moves ? Number(last) : null;
}

export function withoutEdit(log, edit) {
  let [before, kept] = [log, log.state.moves];
  for (; before.number >= edit; before = before.earlier) {
    if (before.edit === edit) kept = Math.min(kept, before.state.moves);
  }
  const undos = Array(log.state.moves - kept).fill({ type: "undo" });
  const again = statesOf(before.state).slice(kept + 1).map((state) => state.lastAction);
  const rewritten = [...undos, ...again].map((action) => ({ ...action, edit: -edit })).reduce(followedBy, log);
  return { ...rewritten, names: before.names };
}

export function inItsBatch(log, action, at) {
  const { round, batch } = log.state;
  if (!COUNTING.includes(action.type) || !round.fresh) return action;
  const goesOn = batch && (Math.abs(at - lastTouched(log, batch.number)) <= PAUSE_MS || putsOutAgain(log.state, action));
  return { ...action, batch: goesOn ? batch.number : log.number + 1 };
}

function putsOutAgain({ lastAction: last, previous }, { type, player, delta }) {
  return type === "adjust" && last.type === type && last.player === player && last.delta !== delta && isOut(previous.players[player]);
}

function lastTouched(log, batch) {
  for (let entry = log; entry.earlier; entry = entry.earlier) {
    const action = entry.action.type === "undo" ? entry.earlier.state.lastAction : entry.action;
    if (action.batch === batch) return entry.edit ? undefined : entry.at;
  }
}
