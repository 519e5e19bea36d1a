// Actions in words: as a button offers them, and as they turned out.
import { _, ngettext } from "../../common/sentences.js";
import { listed, signed } from "../language.js";
import { PASSES, WINS } from "../rules/actions.js";
import { clearedRow } from "../rules/by_hand.js";
import { wasOverruled } from "../rules/legality.js";
import {
  fullStake,
  inRound,
  isOut,
  justWon,
  lastStepWinner,
  scoreOf,
  seatsOf,
} from "../rules/state.js";
import { isForMoney } from "../rules/settings.js";
import { changedSettings } from "./settings.js";

function leaves(name, pays, forMoney) {
  if (forMoney && pays) return _("%(name)s leaves, and pays at the end", { name });
  if (forMoney) return _("%(name)s leaves for free", { name });
  if (pays) return _("%(name)s leaves, and loses", { name });
  return _("%(name)s leaves, and does not count", { name });
}

// An action as a button offers it.
export function announce(action, names, forMoney) {
  const name = names[action.player];
  switch (action.type) {
    case "knock":
      return _("%(name)s knocks", { name });
    case "pass":
      return _("%(name)s passes", { name });
    case "late_pass":
      return _("%(name)s passes late", { name });
    case "win":
      return action.jack ? _("%(name)s wins with a jack", { name }) : _("%(name)s wins", { name });
    case "blind":
      return _("%(name)s knocks blind", { name });
    case "blind_pass":
      return _("%(name)s passes blind", { name });
    case "blind_call":
      return _("%(name)s goes along blind", { name });
    case "buy_in":
      return _("%(name)s buys in", { name });
    case "laundry":
      return action.honest
        ? _("%(name)s’s laundry is honest", { name })
        : _("%(name)s’s laundry is a bluff", { name });
    case "whistle":
      return _("%(name)s whistles", { name });
    case "adjust":
      return `${name} ${signed(action.delta)}`;
    case "bitch":
      return _("%(name)s %(delta)s bitch point", { name, delta: signed(action.delta) });
    case "dealer":
      return _("%(name)s deals", { name });
    case "undo":
      return _("Undo");
    case "four":
      return _("%(name)s shows four of a kind", { name });
    case "join":
      return _("%(name)s joins", { name });
    case "leave":
      return leaves(name, action.pays, forMoney);
    case "move":
      return _("%(name)s now sits after %(other)s", { name, other: names[action.after] });
    case "set":
      return changedSettings(action.rules);
    case "finish":
      return _("The game stops here, and counts");
  }
}

const wins = (player, names) => announce({ type: "win", player }, names);

export const wentAlong = (name) => _("%(name)s went along", { name });

// The game's last action as it turned out, with who won and who went out by it.
export function narrate(game, names) {
  const { lastAction, previous: before, dealer } = game;
  if (!before) return _("New game: %(name)s deals", { name: names[dealer] });
  const action = withItsPoints(game, names);
  const parts = [wasOverruled(game) ? _("%(action)s (booked anyway)", { action }) : action];
  const winner = lastStepWinner(game);
  if (winner !== null) {
    if (!WINS.includes(lastAction.type)) parts.push(wins(winner, names));
  } else if (!before.round.fresh && inRound(game.round, dealer) && !inRound(before.round, dealer)) {
    parts.push(_("Dealer %(name)s must take the pelt", { name: names[dealer] }));
  }
  return [...parts, ...goneOut(before, game, names)].join(". ");
}

function withItsPoints(after, names) {
  const { lastAction, previous: before } = after;
  const { type, player: seat, honest, checker } = lastAction;
  const action = announce(lastAction, names, isForMoney(after.settings));
  if (type === "knock" || type === "blind") {
    return _("%(action)s: stake %(stake)d", { action, stake: fullStake(after.round) });
  }
  if (PASSES.includes(type)) {
    const paid = before.players[seat].left - after.players[seat].left;
    return ngettext("%(action)s for %(num)d point", "%(action)s for %(num)d points", paid, {
      action,
    });
  }
  if (type === "laundry") {
    return _("%(action)s: it costs %(name)s a point", {
      action,
      name: names[honest ? checker : seat],
    });
  }
  if (type === "whistle" && !after.players[seat].whistles) {
    return _("%(name)s stops whistling", { name: names[seat] });
  }
  if (clearedRow(after)) return wentAlong(names[seat]);
  return type === "join"
    ? _("%(action)s on %(score)d", { action, score: scoreOf(after, seat) })
    : action;
}

function goneOut(before, after, names) {
  const out = seatsOf(before).filter(
    (seat) => isOut(after.players[seat]) && !isOut(before.players[seat]),
  );
  if (!out.length) return [];
  const who = listed(out.map((seat) => names[seat]));
  return [ngettext("%(names)s is out", "%(names)s are out", out.length, { names: who })];
}

// Says what happened in one line of the scoresheet. A run of + and − is added up.
export function recount(line, names) {
  if (line.after.batch) return recountBatch(line, names);
  const isPlain = (step) => step?.lastAction.type === "adjust" && justWon(step) === null;
  const parts = [];
  let runFrom = line.before;
  for (const [index, step] of line.steps.entries()) {
    if (!isPlain(step)) {
      parts.push(narrate(step, names));
      runFrom = step;
    } else if (!isPlain(line.steps[index + 1])) {
      parts.push(addedUp(runFrom, step, names));
    }
  }
  return parts.join(". ");
}

function recountBatch({ before, after, steps, winner }, names) {
  const parts = [];
  for (const step of steps.filter(({ lastAction }) => lastAction.type !== "adjust")) {
    parts.push(withItsPoints(step, names));
    if (clearedRow(step)) parts.splice(-clearedRow(step), clearedRow(step) - 1);
  }
  if (steps.some(({ lastAction }) => lastAction.type === "adjust")) {
    parts.unshift(addedUp(after.batch.start, after, names));
  }
  if (winner !== null) parts.push(wins(winner, names));
  return [...parts, ...goneOut(before, after, names)].join(". ");
}

// The change in each score between two states, as in "Anna +1, Bram +2".
function addedUp(before, after, names) {
  const changes = seatsOf(before).flatMap((player) => {
    const delta = scoreOf(after, player) - scoreOf(before, player);
    return delta ? [announce({ type: "adjust", player, delta }, names)] : [];
  });
  return changes.join(", ") || _("No change");
}
