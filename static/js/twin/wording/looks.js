// Each player's colour and initial.
import { lengthOf } from "../language.js";
import { nameKey } from "../model/names.js";

const COLOURS = 16;
const SHORT_NAME = 9;
const MARK = "\0";

// The looks of a group's players, in the roster's order.
export function looksOfGroup(roster) {
  const taken = new Set();
  return roster.map(({ name }, index) => {
    const initial = freeInitial(name, (each) => !taken.has(each.toLowerCase()));
    taken.add(initial.toLowerCase());
    return { name, colour: index % COLOURS, initial, isLong: lengthOf(name) > SHORT_NAME };
  });
}

// The looks of a game's players, by seat. Of two with the same colour, the later gets a spare one.
export function looksOfGame(roster, names) {
  const known = looksOfGroup(roster);
  const own = names.map((name) => known.find((look) => nameKey(look.name) === nameKey(name)));
  const colours = own.map((look) => look.colour);
  const spare = [...Array(COLOURS).keys()].filter((colour) => !colours.includes(colour));
  return own.map((look, seat) =>
    colours.indexOf(look.colour) < seat ? { ...look, colour: spare.shift() } : look,
  );
}

// The names to put in a sentence, with a mark in place of each long one.
export const marked = (looks) =>
  looks.map((look, seat) => (look.isLong ? MARK + seat + MARK : look.name));

// Splits a sentence with `marked` names into its texts, and the looks of those names.
export const inPieces = (sentence, looks) =>
  sentence.split(MARK).map((piece, index) => (index % 2 ? looks[piece] : piece));

// The first initial for this name that `isFree`: one letter, then two, then a letter and a number.
function freeInitial(name, isFree) {
  const words = name.split(" ").map((word) => word.match(/[\p{L}\p{N}]/gu) ?? []);
  const [letter = [...name][0], ...letters] = words.flat();
  const first = letter.toUpperCase();
  const ofWords = words
    .slice(1)
    .reverse()
    .flatMap((word) => word[0]?.toUpperCase() ?? []);
  const seconds = ["", ...ofWords, ...letters.map((each) => each.toLowerCase())];
  const second = seconds.find((each) => isFree(first + each));
  if (second !== undefined) return first + second;
  for (let number = 2; ; number++) if (isFree(first + number)) return first + number;
}
