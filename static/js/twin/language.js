// Writes money, dates and lists as scoreboard/language.py does.

const LOCALE = { nl: "nl-NL", en: "en-GB" }[document.documentElement.lang];
const CURRENCY = new Intl.NumberFormat(LOCALE, { style: "currency", currency: "EUR" });
const DECIMAL = new Intl.NumberFormat(LOCALE, { minimumFractionDigits: 2, useGrouping: false });
const LIST = new Intl.ListFormat(LOCALE);

const signOf = (number) => (number > 0 ? "+" : "−");
export const signed = (delta) => signOf(delta) + Math.abs(delta);
export const euros = (cents) => CURRENCY.format(cents / 100);
export const plainEuros = (cents) => DECIMAL.format(cents / 100);
export const signedEuros = (cents) => (cents ? signOf(cents) : "") + euros(Math.abs(cents));
export const lengthOf = (text) => [...text].length; // in characters, not halves of an emoji
export const listed = (words) => LIST.format(words);
export const shortDate = (day) =>
  new Date(day).toLocaleDateString(LOCALE, { dateStyle: "medium", timeZone: "UTC" });
