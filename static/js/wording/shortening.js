// Shortening names so that those which differ stay different, as scoreboard/values/shortening.py.
// Lengths count characters, not halves of an emoji, so names are taken apart into lists.
const ALWAYS_SEEN = 4;
const SHORT_WORD = 5;

export const lengthOf = (text) => [...text].length;
const piece = (text, start, end) => [...text].slice(start, end).join("");
const upTo = (from, until) => Array.from({ length: until - from + 1 }, (_each, index) => from + index);
const namesakesOf = (name, others) => others.filter((other) => other !== name && other.startsWith(piece(name, 0, ALWAYS_SEEN)));

// The name before, of, and after the letters that tell it from its namesakes.
export function inParts(name, others) {
  const namesakes = namesakesOf(name, others);
  if (!namesakes.length) return [name, "", ""];
  const isOwn = (rivals) => ([start, end]) =>
    !rivals.some((other) => other.includes(piece(name, start, end))) && canBreak(name, start) && canBreak(name, end);
  const shortWords = laterWords(name).filter(([start, end]) => end - start <= SHORT_WORD);
  const found = shortWords.find(isOwn(others.filter((other) => other !== name))) ?? fewLetters(name).find(isOwn(namesakes));
  return found ? [piece(name, 0, found[0]), piece(name, ...found), piece(name, found[1])] : [name, "", ""];
}

export function shortened(names, longest) {
  const labels = names.map((name) => cutName(name, names, longest));
  return labels.map((label, seat) => {
    const clear = label === names[seat] || labels.indexOf(label) === labels.lastIndexOf(label);
    return clear ? label : `${piece(names[seat], 0, longest - 3)}…${seat + 1}`;
  });
}

function laterWords(name) {
  const words = [...name.matchAll(/[^ -]+/g)].filter(({ index }) => index).reverse();
  return words.map(({ 0: word, index }) => [lengthOf(name.slice(0, index)), lengthOf(name.slice(0, index) + word)]);
}

function fewLetters(name) {
  const length = lengthOf(name);
  return [
    ...laterWords(name).flatMap(([start, end]) => upTo(start + 1, Math.min(start + 3, end)).map((until) => [start, until])),
    ...upTo(2, Math.min(4, length - ALWAYS_SEEN)).map((size) => [length - size, length]),
    ...upTo(1, 5).flatMap((size) => upTo(ALWAYS_SEEN, length - size).map((at) => [at, at + size])),
  ];
}

const canBreak = (name, at) => !/^.[\p{M}\p{C}]|\p{Script=Arabic}{2}/u.test(piece(name, at - 1, at + 1));

function cutName(name, others, longest) {
  if (lengthOf(name) <= longest) return name;
  const [firstName] = name.split(" ");
  if (lengthOf(firstName) >= ALWAYS_SEEN && lengthOf(firstName) <= longest && !namesakesOf(name, others).length) return firstName;
  const [before, telling] = inParts(name, others);
  const cut = (text, length) => `${piece(text, 0, length).replace(/[ -]+$/, "")}…`;
  if (telling && lengthOf(before + telling) >= longest) return cut(before, longest - lengthOf(telling) - 1) + telling;
  return cut(name, longest - 1);
}
