// Turns a button's value into an action, as scoreboard/web/verbs.py and sheet_fields.py.
import { _ } from "../../common/sentences.js";
import { BLIND_POINTS } from "../rules/settings.js";
import { TYPED_SCORES } from "../rules/shortcuts.js";
import { SETTING_WORDS } from "../wording/settings.js";
import { Refusal, readName, readNumber, readSetting } from "./amounts.js";

const SCORE = "score:";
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

export const actionFor = (verb, player, checker) => ({
  type: verb,
  player,
  ...VERBS[verb],
  ...(verb.startsWith("laundry") && { checker }),
});

// Pairs of a key and what `read` makes of it. A refusal begins with the field's label.
function readFields(fields, read) {
  if (!fields.length) throw new Refusal(_("Nothing was changed."));
  return fields.map(([key, typed, label]) => {
    try {
      return [key, read(typed, key)];
    } catch (refusal) {
      throw new Refusal(`${label}: ${refusal.message}`);
    }
  });
}

function changedRules(fields) {
  const all = Object.keys(SETTING_WORDS)
    .sort()
    .map((name) => [name, fields[`set-${name}`] ?? "off", SETTING_WORDS[name][0]]);
  const changed = all.filter(([name, typed]) => typed !== (fields[`was-${name}`] ?? typed));
  return Object.fromEntries(readFields(changed, (typed, name) => readSetting(name, typed)));
}

function typedScores(fields) {
  const filled = Object.entries(fields).filter(
    ([field, typed]) => field.startsWith(SCORE) && typed.trim(),
  );
  return readFields(
    filled.map(([field, typed]) => [field.slice(SCORE.length), typed, field.slice(SCORE.length)]),
    (typed) => readNumber(typed, TYPED_SCORES),
  );
}

// A join has a name instead of a player. What is no action of the rules has its verb as its type.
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
  if (verb === "set")
    return {
      type: verb,
      rules: { [first]: readSetting(first, rest[0] ?? fields[`set-${first}`]) },
    };
  const action = actionFor(verb, seat, Number(fields[`checker-${seat}`]));
  if (action.points)
    action.points = readNumber(rest.find(Number) ?? fields[`points-${seat}`], BLIND_POINTS);
  return rest.includes("anyway") ? { ...action, anyway: true } : action;
}
