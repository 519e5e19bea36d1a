// Turns a button's value into an action. Mirrors scoreboard/parsing/taps.py.
import { BLIND_POINTS } from "../rules/settings.js";
import { readNumber } from "./amounts.js";
import { readName } from "./names.js";
import { readSetting } from "./settings.js";
import { changedRules, typedScores } from "./tap_fields.js";

// What a verb adds to its action. A verb that is not here is the action's type, and no more.
const VERBS = {
  minus: { type: "adjust", delta: -1 },
  plus: { type: "adjust", delta: 1 },
  blind: { points: BLIND_POINTS[0] },
  win_jack: { type: "win", jack: true },
  laundry_honest: { type: "laundry", honest: true },
  laundry_bluff: { type: "laundry", honest: false },
  bitch_minus: { type: "bitch", delta: -1 },
  bitch_plus: { type: "bitch", delta: 1 },
  leave_free: { type: "leave", pays: false },
  leave_pays: { type: "leave", pays: true },
};

export const actionFor = (verb, player, checker) => ({
  type: verb,
  player,
  ...VERBS[verb],
  ...(verb.startsWith("laundry") && { checker }),
});

// The action that a tap's fields ask for. A join has a name instead of a player, and what is no
// action of the rules has its verb as its type.
export function readAction(fields) {
  const [verb, first, ...rest] = fields.tap.split(" ");
  const seat = Number(first);
  if (fields.tap === "set") return { type: verb, rules: changedRules(fields) };
  if (verb === "take-over") return { type: verb, scores: typedScores(fields) };
  if (verb === "next-round") return { type: verb, logLength: Number(first) };
  if (verb === "rename") return { type: verb, player: seat, typed: fields[`name-${seat}`] };
  if (!first) return { type: verb };
  if (verb === "join") return { type: verb, name: readName(fields.newcomer), after: seat };
  if (verb === "move") return { type: verb, player: seat, after: Number(rest[0]) };
  if (verb === "set") {
    const value = readSetting(first, rest[0] ?? fields[`set-${first}`]);
    return { type: verb, rules: { [first]: value } };
  }
  const action = actionFor(verb, seat, Number(fields[`checker-${seat}`]));
  if (action.points) {
    action.points = readNumber(rest.find(Number) ?? fields[`points-${seat}`], BLIND_POINTS);
  }
  return rest.includes("anyway") ? { ...action, anyway: true } : action;
}
