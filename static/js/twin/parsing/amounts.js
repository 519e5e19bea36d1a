// Names and numbers as people type them: see scoreboard/values/names.py and amounts.py.
import { _ } from "../../common/sentences.js";
import { RANGES } from "../rules/settings.js";
import { euros, lengthOf, plainEuros } from "../language.js";

// A tap that the server would not take.
export class Refusal extends Error {
  constructor(message, canBeOverruled = false) {
    super(message);
    this.canBeOverruled = canBeOverruled;
  }
}

const NAME_LENGTH = 24;
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const LOOSE_ENDS = /^(\u200c|\u200d| )+|(\u200c|\u200d| )+$/g;
const EURO_SIGN = /^\s*(€|euro?s?)|(€|euro?s?)\s*$/i;
const CENT_SIGN = /(ct|cents?|c)\s*$/i;
const AMOUNT = /^(\d{0,12})(?:[.,](?:(\d{1,2})|-)?)?$/;
const THOUSANDS = /^(\d{1,3})(?:\.(\d{3})(?=,)|,(\d{3})(?=\.))/;
const SWITCH = { on: true, off: false };

export const nameKey = (name) => name.normalize("NFKC").toUpperCase().toLowerCase();

export function betterSpelling(known, typed) {
  const hasty = (typed === typed.toLowerCase()) !== (typed === typed.toUpperCase());
  return hasty ? known : typed;
}

export function readName(typed) {
  const name = typed
    .replace(INVISIBLE, "")
    .replace(/\s+/g, " ")
    .replace(LOOSE_ENDS, "")
    .normalize();
  if (lengthOf(name) > NAME_LENGTH)
    throw new Refusal(_("A name can have at most %(num)d characters.", { num: NAME_LENGTH }));
  if (/[\p{Cc}\p{Cs}]/u.test(name))
    throw new Refusal(_("This name holds a character that cannot be shown."));
  if (!name) throw new Refusal(_("Fill in a name."));
  return name;
}

export function readNumber(typed, [low, high]) {
  const number = /^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : -1;
  if (number < low || number > high)
    throw new Refusal(_("Type a whole number from %(low)d to %(high)d.", { low, high }));
  return number;
}

function readEuros(typed, [low, high]) {
  const [, whole, part = ""] =
    typed.replace(EURO_SIGN, "").trim().replace(THOUSANDS, "$1$2$3").match(AMOUNT) ?? [];
  if (!whole && !part)
    throw new Refusal(_("Type an amount in euros with at most two decimals, such as 2.50."));
  const cents = Number(whole + part.padEnd(2, "0"));
  if (cents > high)
    throw new Refusal(
      _("Type an amount from %(low)s to %(high)s.", { low: euros(low), high: euros(high) }),
    );
  return cents;
}

export function readSetting(name, typed) {
  const range = RANGES[name];
  if (!range) return SWITCH[typed] ?? typed;
  if (!typed.trim() && range[0] === 0) return 0;
  if (name === "pot_cents") return readEuros(typed, range);
  if (name !== "cents_per_point") return readNumber(typed, range);
  const inEuros = EURO_SIGN.test(typed) || /^\s*0?[.,]\d\d\s*$/.test(typed);
  return inEuros ? readEuros(typed, range) : readNumber(typed.replace(CENT_SIGN, ""), range);
}

export function asTyped(name, value) {
  return name === "pot_cents"
    ? plainEuros(value)
    : (Object.keys(SWITCH).find((word) => SWITCH[word] === value) ?? String(value));
}
