// Fills in the placeholders of a sentence. The sentence itself is already in the page's language:
// scoreboard/web/core/scripts.py translates it, from the one catalog, when it serves the script.
const filledIn = (sentence, values) =>
  sentence.replace(/%\((\w+)\)[sd]/g, (_match, name) => values[name]);

export const _ = filledIn;

// Chooses between a singular and a plural. Dutch and English have the same rule for that.
export const ngettext = (one, many, num, values) =>
  filledIn(num === 1 ? one : many, { num, ...values });
