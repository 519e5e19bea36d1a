// A game's log. Each entry is the log up to one action, with the state that this gives. Mirrors
// scoreboard/store/games/log.py.
import { newGame, replay } from "../../rules/play.js";
import { statesOf } from "../../rules/state.js";

export const emptyLog = (settings, names, dealer) => ({
  state: newGame(settings, names.length, dealer),
  number: 0,
  edits: {},
  names,
});

// The log with one more action. One that is `tied` came in one tap with the one before it. `names`
// keeps someone whose join was undone, so that the board can still say who that was.
export function followedBy(earlier, { name, edit, ...action }) {
  const state = replay(earlier.state, action);
  const names = name ? Object.assign([...earlier.names], { [action.player]: name }) : earlier.names;
  let { edits } = earlier;
  if (edit) edits = { ...edits, [Math.abs(edit)]: edit > 0 ? state.moves : null };
  // A choice between two versions undoes past the edit, which Undo can then no longer take back.
  else if (action.type === "undo" && editToUndo(earlier)) edits = {};
  return { state, number: earlier.number + 1, action, edit, edits, names, earlier };
}

// The number of the edit of an earlier round that Undo would take back now, or null.
export function editToUndo({ edits, state }) {
  const last = Object.keys(edits).findLast((edit) => edits[edit] !== null);
  return last && edits[last] === state.moves ? Number(last) : null;
}

// Takes an edit back: undoes all that it rewrote, and enters the actions from before it again.
export function withoutEdit(log, edit) {
  let [before, kept] = [log, log.state.moves];
  for (; before.number >= edit; before = before.earlier) {
    if (before.edit === edit) kept = Math.min(kept, before.state.moves);
  }
  const undos = Array(log.state.moves - kept).fill({ type: "undo" });
  const again = statesOf(before.state)
    .slice(kept + 1)
    .map((state) => state.lastAction);
  const actions = [...undos, ...again].map((action) => ({ ...action, tied: false, edit: -edit }));
  return { ...actions.reduce(followedBy, log), names: before.names };
}

// How many actions the last tap entered.
export function movesToUndo({ state }) {
  let moves = 1;
  for (let each = state; each.lastAction?.tied; each = each.previous) moves += 1;
  return moves;
}

// The log with each name put through `rename`, in every entry.
export function withNames(log, rename) {
  const entries = [];
  for (let entry = log; entry; entry = entry.earlier) entries.push(entry);
  return entries.reduceRight(
    (earlier, entry) => ({ ...entry, names: entry.names.map(rename), earlier }),
    undefined,
  );
}
