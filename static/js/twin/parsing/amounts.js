// Reads numbers and money as people type them. Mirrors scoreboard/parsing/amounts.py.
import { _ } from "../../common/sentences.js";
import { euros } from "../language.js";
import { Refusal } from "../model/errors.js";

const EURO_SIGN = /^\s*(€|euro?s?)|(€|euro?s?)\s*$/i;
const CENT_SIGN = /(ct|cents?|c)\s*$/i;
const AMOUNT = /^(\d{0,12})(?:[.,](?:(\d{1,2})|-)?)?$/;
const THOUSANDS = /^(\d{1,3})(?:\.(\d{3})(?=,)|,(\d{3})(?=\.))/;

export function readNumber(typed, [low, high]) {
  const number = /^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : -1;
  if (number < low || number > high) {
    throw new Refusal(_("Type a whole number from %(low)d to %(high)d.", { low, high }));
  }
  return number;
}

// Reads an amount in euros, and returns it in cents.
export function readEuros(typed, [low, high]) {
  const bare = typed.replace(EURO_SIGN, "").trim().replace(THOUSANDS, "$1$2$3");
  const [, whole, part = ""] = bare.match(AMOUNT) ?? [];
  if (!whole && !part) {
    throw new Refusal(_("Type an amount in euros with at most two decimals, such as 2.50."));
  }
  const cents = Number(whole + part.padEnd(2, "0"));
  if (cents <= high) return cents;
  const range = { low: euros(low), high: euros(high) };
  throw new Refusal(_("Type an amount from %(low)s to %(high)s.", range));
}

// Reads a number of cents, which may also be written in euros: "5", "5 ct" or "0,05".
export function readCents(typed, range) {
  const inEuros = EURO_SIGN.test(typed) || /^\s*0?[.,]\d\d\s*$/.test(typed);
  return inEuros ? readEuros(typed, range) : readNumber(typed.replace(CENT_SIGN, ""), range);
}
