// When two names mean the same player. Mirrors scoreboard/model/names.py.

const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const LOOSE_ENDS = /^(\u200c|\u200d| )+|(\u200c|\u200d| )+$/g;

// A text without invisible characters and needless spaces.
export const tidy = (text) =>
  text.replace(INVISIBLE, "").replace(/\s+/g, " ").replace(LOOSE_ENDS, "").normalize();

// What all spellings of one name have in common.
export const nameKey = (name) => name.normalize("NFKC").toUpperCase().toLowerCase();

// Chooses the typed spelling of a known name, unless it is all in small letters or all in capitals.
export function betterSpelling(known, typed) {
  const hasty = (typed === typed.toLowerCase()) !== (typed === typed.toUpperCase());
  return hasty ? known : typed;
}
