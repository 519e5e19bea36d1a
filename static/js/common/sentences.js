// Sentences. The server puts each in the page's language when it serves a script, from the one
// catalog: see scoreboard/web/scripts.py. Dutch and English have the same rule for plurals.
export const _ = (sentence, values) => sentence.replace(/%\((\w+)\)[sd]/g, (_match, name) => values[name]);
export const ngettext = (one, many, num, values) => _(num === 1 ? one : many, { num, ...values });
