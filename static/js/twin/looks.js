// A player's colour and initial, as scoreboard/values/looks.py.
import { inParts } from "../wording/shortening.js";
import { nameKey } from "./typed.js";

const COLOURS = 16;

// In the roster's order. `parts` tell a name from those of `others`.
export function looksOfGroup(roster, others) {
  const taken = new Set();
  return roster.map(({ name }, index) => {
    const initial = freeInitial(name, (each) => !taken.has(each.toLowerCase()));
    taken.add(initial.toLowerCase());
    return { name, colour: index % COLOURS, initial, parts: inParts(name, others) };
  });
}

// By seat.
export function looksOfGame(roster, names) {
  const known = looksOfGroup(roster, names);
  const own = names.map((name) => known.find((look) => nameKey(look.name) === nameKey(name)));
  const colours = own.map((look) => look.colour);
  const spare = [...Array(COLOURS).keys()].filter((colour) => !colours.includes(colour));
  return own.map((look, seat) => (colours.indexOf(look.colour) < seat ? { ...look, colour: spare.shift() } : look));
}

function freeInitial(name, isFree) {
  const words = name.split(" ").map((word) => word.match(/[\p{L}\p{N}]/gu) ?? []);
  const [letter = [...name][0], ...letters] = words.flat();
  const first = letter.toUpperCase();
  const ofWords = words.slice(1).reverse().flatMap((word) => word[0]?.toUpperCase() ?? []);
  const second = ["", ...ofWords, ...letters.map((each) => each.toLowerCase())].find((each) => isFree(first + each));
  if (second !== undefined) return first + second;
  for (let number = 2; ; number++) if (isFree(first + number)) return first + number;
}
