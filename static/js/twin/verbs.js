// Turns a button's value into an action, as scoreboard/web/verbs.py.
import { BLIND_POINTS } from "../rules/settings.js";
import { readName, readNumber, readSetting } from "./typed.js";

// Any other verb is the type itself.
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

export const actionFor = (verb, player, checker) => ({ type: verb, player, ...VERBS[verb], ...(verb.startsWith("laundry") && { checker }) });

// A join has a name instead of a player. "rematch", "stop" and "resume" come as types too.
export function readAction(fields) {
  const [verb, first, ...rest] = fields.tap.split(" ");
  const seat = Number(first);
  if (!first) return { type: verb };
  if (verb === "join") return { type: verb, name: readName(fields.newcomer), after: seat };
  if (verb === "move") return { type: verb, player: seat, after: Number(rest[0]) };
  if (verb === "set") return { type: verb, rules: { [first]: readSetting(first, rest[0] ?? fields[`set-${first}`]) } };
  const action = actionFor(verb, seat, Number(fields[`checker-${seat}`]));
  if (action.points) action.points = readNumber(rest.find(Number) ?? fields[`points-${seat}`], BLIND_POINTS);
  return rest.includes("anyway") ? { ...action, anyway: true } : action;
}
