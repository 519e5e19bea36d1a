// What a tap does to a table. Mirrors scoreboard/store/play/taps.py.
import { _ } from "../../../common/sentences.js";
import { Refusal } from "../../model/errors.js";
import { betterSpelling, nameKey } from "../../model/names.js";
import { eveningOf } from "../../model/times.js";
import { readName } from "../../parsing/names.js";
import { readAction } from "../../parsing/taps.js";
import { COUNTING } from "../../rules/actions.js";
import { FEWEST_PLAYERS, forANewGame } from "../../rules/settings.js";
import { clearingRow, minusBitchPoint, toScores, whyNotCleared } from "../../rules/shortcuts.js";
import { hasFullRow, rematchDealer, sitsAfter } from "../../rules/state.js";
import { afterAction, batchOfCorrections, refuseIf, withSeatsChanged } from "../games/actions.js";
import { currentGame, withCurrent, withGame } from "../games/current.js";
import { editToUndo, emptyLog, movesToUndo, withNames } from "../games/log.js";
import { batchOffBoard, isOver, namesOf, undoTakesItBack } from "../games/stored_game.js";
import { batchOf, opened, reopened } from "./open_rounds.js";

const NOT_IN_A_TOURNAMENT = ["rematch", "stop", "resume", "join", "rename", "set"];

// The table after this tap. Throws a `Refusal`. Each action that it enters remembers it, as `tap`.
function afterTap(table, tap) {
  const game = tap.fields.confirmed
    ? table.games.find(({ number }) => number === tap.fields.game)
    : currentGame(table);
  if (!game) return table; // a correction to a game of long ago
  const action = { ...readAction(tap.fields), at: tap.fields.at ?? tap.at, tap };
  if (table.sitting && NOT_IN_A_TOURNAMENT.includes(action.type)) {
    throw new Refusal(_("In a tournament, the organiser decides who plays and by which rules"));
  }
  if (table.round?.over && action.type !== "next-round" && !tap.fields.confirmed) {
    throw new Refusal(table.round.follows);
  }
  if (game.placed && action.type !== "next-round") {
    throw new Refusal(_("The organiser has entered the places of this game"));
  }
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
  if (tap.fields.confirmed) {
    return afterAction(table, game, { ...meant, batch: batchOfCorrections(game) });
  }
  const counted = afterAction(table, game, { ...meant, batch: batchOf(game, tap.fields) });
  return withCurrent(counted, opened);
}

// Enters the actions of one tap, tied together so that one Undo takes them all back.
function afterAll(table, actions, { at, tap }) {
  const afterOne = (before, action, index) =>
    afterAction(before, currentGame(before), { ...action, at, tap, tied: index > 0 });
  return actions.reduce(afterOne, table);
}

function afterUndo(table, before, undo) {
  const undos = Array(editToUndo(before.log) ? 1 : movesToUndo(before.log)).fill(undo);
  return withCurrent(afterAll(table, undos, undo), (after) => reopened(before, after));
}

// The taps that are not simply one action of the rules, by their verb.
const COMMANDS = {
  rematch(table, game, { at }) {
    if (!isOver(game)) throw new Refusal(_("This game is still being played"));
    const { state, names } = game.log;
    const isStaying = (seat) =>
      !table.roster.some(({ name, archived }) => archived && name === names[seat]);
    const staying = state.order.filter(isStaying).map((seat) => names[seat]);
    if (staying.length < FEWEST_PLAYERS) {
      throw new Refusal(_("Too few players: someone is archived. Change the set-up"));
    }
    const beforeDealer = state.order.slice(0, state.order.indexOf(rematchDealer(state)));
    const dealer = beforeDealer.filter(isStaying).length % staying.length;
    const next = {
      number: game.number + 1,
      log: emptyLog(forANewGame(state.settings), staying, dealer),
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
    if (game.stopped) return withGame(table, { ...game, stopped: false });
    throw new Refusal(isOver(game) ? _("The game is over") : _("This game is still being played"));
  },
  "next-round": (table, game, { logLength }) =>
    logLength === game.log.number ? withGame(table, { ...game, open: null }) : table,
  went_along(table, game, action) {
    const [{ state }, { fields }] = [game.log, action.tap];
    const { player } = asMeant(table, game, action, fields.who);
    if (!hasFullRow(state, player)) return table;
    refuseIf(whyNotCleared(state, player), game, minusBitchPoint(player));
    const clearing = clearingRow(state, player, batchOf(game, fields));
    return withCurrent(afterAll(table, clearing, action), opened);
  },
  "take-over"(table, game, action) {
    const scores = action.scores.map(([name, score]) => [namesOf(game).indexOf(name), score]);
    if (scores.some(([seat]) => seat < 0)) throw new Refusal(_("That player is not in this game"));
    refuseIf(!game.log.state.round.fresh && "finish_round_first", game, { type: "finish" });
    return afterAll(table, toScores(game.log.state, scores, batchOffBoard(game)), action);
  },
  rename(table, game, { player, typed, tap }) {
    const [old, name] = [tap.fields.who ?? namesOf(game)[player], readName(typed)];
    const taken = table.roster.find(
      (each) => each.name !== old && nameKey(each.name) === nameKey(name),
    );
    if (taken) {
      throw new Refusal(_("There is already a player called %(name)s.", { name: taken.name }));
    }
    const rename = (each) => (each === old ? name : each);
    const renamed = (people) => people.map((each) => ({ ...each, name: rename(each.name) }));
    const inTotals = ([day, totals]) => [day, { ...totals, players: renamed(totals.players) }];
    const earlier = Object.fromEntries(Object.entries(table.earlier).map(inTotals));
    const games = table.games.map((each) => ({ ...each, log: withNames(each.log, rename) }));
    return { ...table, games, roster: renamed(table.roster), earlier };
  },
};

// The action for the player whom the tap names as `who`. Someone else may have their seat by now.
function asMeant(table, game, action, who) {
  const names = namesOf(game);
  const player = table.roster.some(({ name }) => name === who) ? names.indexOf(who) : action.player;
  if ([player, action.checker, action.after].some((seat) => seat !== undefined && !names[seat])) {
    throw new Refusal(_("That player is not in this game"));
  }
  return { ...action, player };
}

// Whether a change of rules or seats would change nothing.
function isSoAlready(state, { type, player, after, rules }) {
  if (type === "set") {
    return Object.keys(rules).every((name) => rules[name] === state.settings[name]);
  }
  return type === "move" && sitsAfter(state, player) === after;
}

// Seats someone: in their old seat if they had one, and on the roster if they are new to it.
function afterJoin(table, game, { name: typed, ...action }) {
  const isTheirs = (name) => nameKey(name) === nameKey(typed);
  const seat = namesOf(game).findIndex(isTheirs);
  if (seat >= 0) return afterAction(table, game, { ...action, player: seat });
  const known = table.roster.find(({ name }) => isTheirs(name));
  const member = { ...known, name: known ? betterSpelling(known.name, typed) : typed };
  const roster = known
    ? table.roster.map((each) => (each === known ? member : each))
    : [...table.roster, member];
  const joining = { ...action, player: namesOf(game).length, name: member.name };
  return afterAction({ ...table, roster }, game, joining);
}

// Plays one tap. Returns { table, refused }, with the table as it was if the tap is refused.
export function attempt(table, tap) {
  try {
    return { table: afterTap(table, tap) };
  } catch (error) {
    if (error instanceof Refusal) return { table, refused: error };
    throw error;
  }
}

// The table after these taps. Those that are refused are passed over.
export const playedOver = (table, taps) =>
  taps.reduce((before, tap) => attempt(before, tap).table, table);
