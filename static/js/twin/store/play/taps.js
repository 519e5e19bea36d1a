// A table's last games, and what a tap does to them: as scoreboard/store/taps.py and entering.py.
// A table is the facts of scoreboard/web/board/facts.py, with each game's log replayed.
// Only a tournament's table has a `sitting`.
import { _ } from "../../../common/sentences.js";
import { COUNTING } from "../../rules/actions.js";
import { canOverrule, refusal } from "../../rules/legality.js";
import { canChange, FEWEST_PLAYERS } from "../../rules/settings.js";
import { clearingRow, oneOff, toScores, whyNotCleared } from "../../rules/shortcuts.js";
import { hasFullRow, isFinished, rematchDealer, sitsAfter } from "../../rules/state.js";
import { whyRefused } from "../../wording/refusals.js";
import { eveningOf } from "../books/statistics.js";
import {
  editToUndo,
  emptyLog,
  followedBy,
  movesToUndo,
  withNames,
  withoutEdit,
} from "../games/log.js";
import { batchApart, batchOf, batchOfCorrections, opened, reopened } from "./open_rounds.js";
import { betterSpelling, nameKey, Refusal, readName } from "../../parsing/amounts.js";
import { readAction } from "../../parsing/taps.js";

const MENDING = ["adjust", "undo", "set"];
const NOT_IN_A_TOURNAMENT = ["rematch", "stop", "resume", "join", "rename", "set"];

export const currentGame = (table) => table.games.at(-1);
export const namesOf = ({ log }) => log.names.slice(0, log.state.players.length);
export const isOver = (game) => game.stopped || isFinished(game.log.state);
export const undoTakesItBack = (table, { number, log, stopped }) =>
  number > 1 && !(table.sitting || log.state.moves || stopped || editToUndo(log));

// `seen` and `mark` say how much of a game's log the server has shown this phone.
export function tableOf(facts) {
  const replayed = ({ settings, names, dealer, log, ...game }) => ({
    ...game,
    seen: log.length,
    mark: log.at(-1)?.mark,
    log: log.reduce(followedBy, emptyLog(settings, names, dealer)),
  });
  return { ...facts, games: facts.games.map(replayed) };
}

// The table after this tap. Throws a `Refusal`. What the tap enters remembers it, as `tap`.
function afterTap(table, tap) {
  const game = tap.fields.confirmed
    ? table.games.find(({ number }) => number === tap.fields.game)
    : currentGame(table);
  if (!game) return table; // a correction to a game of long ago
  const action = { ...readAction(tap.fields), at: tap.fields.at ?? tap.at, tap };
  if (table.sitting && NOT_IN_A_TOURNAMENT.includes(action.type)) {
    throw new Refusal(_("In a tournament, the organiser decides who plays and by which rules"));
  }
  if (game.placed && action.type !== "next-round")
    throw new Refusal(_("The organiser has entered the places of this game"));
  if (COMMANDS[action.type]) return COMMANDS[action.type](table, game, action);
  if (action.type === "undo" && undoTakesItBack(table, game)) {
    if (table.games.length === 1) throw new Refusal(_("No connection"));
    return withSeatsChanged({ ...table, games: table.games.slice(0, -1) }, namesOf(game), []);
  }
  if (action.type === "join") return afterJoin(table, game, action);
  const meant = asMeant(table, game, action, tap.fields.who);
  if (isSoAlready(game.log.state, meant)) return table;
  if (meant.type === "undo") return afterUndo(table, game, meant);
  if (!COUNTING.includes(meant.type)) return afterAction(table, game, meant);
  if (tap.fields.confirmed)
    return afterAction(table, game, { ...meant, batch: batchOfCorrections(game) });
  return withCurrent(
    afterAction(table, game, { ...meant, batch: batchOf(game, tap.fields) }),
    opened,
  );
}

// The actions of one tap.
function afterAll(table, actions, { at, tap }) {
  return actions.reduce(
    (before, action, index) =>
      afterAction(before, currentGame(before), { ...action, at, tap, tied: index > 0 }),
    table,
  );
}

function afterUndo(table, before, undo) {
  const undos = Array(editToUndo(before.log) ? 1 : movesToUndo(before.log)).fill(undo);
  return withCurrent(afterAll(table, undos, undo), (after) => reopened(before, after));
}

const withCurrent = (table, change) => withGame(table, change(currentGame(table)));
const withGame = (table, game) => ({
  ...table,
  games: table.games.map((each) => (each.number === game.number ? game : each)),
});

const COMMANDS = {
  rematch(table, game, { at }) {
    if (!isOver(game)) throw new Refusal(_("This game is still being played"));
    const { state, names } = game.log;
    const isStaying = (seat) =>
      !table.roster.some(({ name, archived }) => archived && name === names[seat]);
    const staying = state.order.filter(isStaying).map((seat) => names[seat]);
    if (staying.length < FEWEST_PLAYERS)
      throw new Refusal(_("Too few players are not archived: change the set-up"));
    const dealer =
      state.order.slice(0, state.order.indexOf(rematchDealer(state))).filter(isStaying).length %
      staying.length;
    const next = {
      number: game.number + 1,
      log: emptyLog(state.settings, staying, dealer),
      seen: 0,
      evening: eveningOf(at, table.zone),
    };
    return { ...table, games: [...table.games, next] };
  },
  stop(table, game) {
    if (isOver(game)) throw new Refusal(_("The game is over"));
    return withGame(table, { ...game, stopped: true });
  },
  resume(table, game) {
    if (!game.stopped)
      throw new Refusal(
        isOver(game) ? _("The game is over") : _("This game is still being played"),
      );
    return withGame(table, { ...game, stopped: false });
  },
  "next-round": (table, game, { logLength }) =>
    logLength === game.log.number ? withGame(table, { ...game, open: null }) : table,
  went_along(table, game, action) {
    const [{ state }, { fields }] = [game.log, action.tap];
    const { player } = asMeant(table, game, action, fields.who);
    if (!hasFullRow(state, player)) return table;
    refuseIf(whyNotCleared(state, player), game, oneOff(player));
    return withCurrent(
      afterAll(table, clearingRow(state, player, batchOf(game, fields)), action),
      opened,
    );
  },
  "take-over"(table, game, action) {
    const scores = action.scores.map(([name, score]) => [namesOf(game).indexOf(name), score]);
    if (scores.some(([seat]) => seat < 0)) throw new Refusal(_("That player is not in this game"));
    refuseIf(!game.log.state.round.fresh && "finish_round_first", game, { type: "finish" });
    return afterAll(table, toScores(game.log.state, scores, batchApart(game)), action);
  },
  rename(table, game, { player, typed, tap }) {
    const [old, name] = [tap.fields.who ?? namesOf(game)[player], readName(typed)];
    const taken = table.roster.find(
      (each) => each.name !== old && nameKey(each.name) === nameKey(name),
    );
    if (taken)
      throw new Refusal(_("There is already a player called %(name)s.", { name: taken.name }));
    const rename = (each) => (each === old ? name : each);
    const renamed = (people) => people.map((each) => ({ ...each, name: rename(each.name) }));
    const earlier = Object.entries(table.earlier).map(([day, totals]) => [
      day,
      { ...totals, players: renamed(totals.players) },
    ]);
    const games = table.games.map((each) => ({ ...each, log: withNames(each.log, rename) }));
    return { ...table, games, roster: renamed(table.roster), earlier: Object.fromEntries(earlier) };
  },
};

// A tap names a seat, but someone else may have that number by now.
function asMeant(table, game, action, who) {
  const names = namesOf(game);
  const player = table.roster.some(({ name }) => name === who) ? names.indexOf(who) : action.player;
  if ([player, action.checker, action.after].some((seat) => seat !== undefined && !names[seat])) {
    throw new Refusal(_("That player is not in this game"));
  }
  return { ...action, player };
}

function isSoAlready(state, { type, player, after, rules }) {
  if (type === "set")
    return Object.keys(rules).every((name) => rules[name] === state.settings[name]);
  return type === "move" && sitsAfter(state, player) === after;
}

function afterJoin(table, game, { name: typed, ...action }) {
  const isTheirs = (name) => nameKey(name) === nameKey(typed);
  const seat = namesOf(game).findIndex(isTheirs);
  if (seat >= 0) return afterAction(table, game, { ...action, player: seat });
  const known = table.roster.find(({ name }) => isTheirs(name));
  const member = { ...known, name: known ? betterSpelling(known.name, typed) : typed };
  const roster = known
    ? table.roster.map((each) => (each === known ? member : each))
    : [...table.roster, member];
  return afterAction({ ...table, roster }, game, {
    ...action,
    player: namesOf(game).length,
    name: member.name,
  });
}

function afterAction(table, game, action) {
  const afterwards = action.tap.fields.confirmed;
  if (game.stopped && !afterwards) throw new Refusal(_("This game was stopped"));
  const edit = action.type === "undo" && editToUndo(game.log);
  if (!edit) judge(game, action);
  const log = edit ? withoutEdit(game.log, edit) : followedBy(game.log, action);
  const [begins, ends] = [!game.log.state.moves && !game.ended, isFinished(log.state)];
  const keepsItsEvening = afterwards || (game.ended && MENDING.includes(action.type));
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

// Whoever gets a seat is no longer archived. Whoever loses their only seat ever, is.
function withSeatsChanged(table, before, after) {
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

function refuseIf(reason, game, action) {
  const { state } = game.log;
  if (reason)
    throw new Refusal(whyRefused(reason, action, state, namesOf(game)), canOverrule(state, action));
}

// As `afterTap`, but a refusal is returned: { table, refused }.
export function attempt(table, tap) {
  try {
    return { table: afterTap(table, tap) };
  } catch (error) {
    if (error instanceof Refusal) return { table, refused: error };
    throw error;
  }
}

export const playedOver = (table, taps) =>
  taps.reduce((before, tap) => attempt(before, tap).table, table);
