// One setting of a game as it is typed in a field, and back. Mirrors
// scoreboard/parsing/settings.py.
import { plainEuros } from "../language.js";
import { RANGES } from "../rules/settings.js";
import { readCents, readEuros, readNumber } from "./amounts.js";

const SWITCH = { on: true, off: false };

export function readSetting(name, typed) {
  const range = RANGES[name];
  if (!range) return SWITCH[typed] ?? typed;
  if (!typed.trim() && range[0] === 0) return 0;
  if (name === "pot_cents") return readEuros(typed, range);
  return name === "cents_per_point" ? readCents(typed, range) : readNumber(typed, range);
}

export function asTyped(name, value) {
  if (name === "pot_cents") return plainEuros(value);
  return Object.keys(SWITCH).find((word) => SWITCH[word] === value) ?? String(value);
}
