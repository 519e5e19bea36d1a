// The kinds of action, in the groups that the rules tell apart. An action is { type, player, ... },
// with those fields of scoreboard/rules/actions.py that are set.

export const KNOCKS = ["knock", "blind"];
export const PASSES = ["pass", "blind_pass", "late_pass"];
export const WINS = ["win", "four"];
export const COUNTING = ["adjust", "bitch"];
export const BESIDE_THE_COUNT = ["whistle", "laundry", "buy_in", "dealer"];
export const ARRANGING = ["join", "leave", "move", "set", "finish"];
export const OVERRULABLE = [...KNOCKS, "pass", "buy_in"];
