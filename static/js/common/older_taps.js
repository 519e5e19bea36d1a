// Taps of earlier releases can wait on a phone for any time, and are turned into today's when a page
// finds them.
import { forget, keys, read, write } from "./kept.js";
import { OUTBOX, STORIES, setAside } from "./outbox.js";

const MARKS = ["sent", "back", "held", "asked", "confirmed"];
const PAUSE_MS = 15000;
const BATCH_NUMBERS = 999999999;

export function adoptOlderTaps() {
  adoptMarks();
  for (const tap of withRounds(keys(OUTBOX).map(read))) write(OUTBOX + tap.id, tap);
  for (const key of keys(STORIES)) {
    const story = read(key);
    const named = withRounds(story.taps);
    if (named.length) write(key, { ...story, taps: story.taps.map((tap) => named.find(({ id }) => id === tap.id) ?? tap) });
  }
}

// Of the + and − that name no round, those that follow a pause, each with its round. See
// scoreboard/web/board/older_taps.py, which also places those before the first pause.
function withRounds(taps) {
  const older = taps.filter(({ fields }) => !fields.round && /^(bitch_)?(plus|minus) /.test(fields.tap) && !fields.confirmed);
  const timeOf = ({ at, fields }) => fields.at ?? at;
  let round;
  return older.sort((one, other) => one.at - other.at).flatMap((tap, index) => {
    if (index && timeOf(tap) - timeOf(older[index - 1]) > PAUSE_MS) round = (Math.floor(timeOf(tap) / 1000) % BATCH_NUMBERS) + 1;
    return round ? [{ ...tap, fields: { ...tap.fields, round } }] : [];
  });
}

// The first release gave a waiting tap marks, in the tap or under keys of their own.
function adoptMarks() {
  const undecided = { held: [], asked: [] };
  for (const key of keys(OUTBOX)) {
    const { id, at, label, fields, ...inline } = read(key);
    const marks = Object.fromEntries(MARKS.map((mark) => [mark, inline[mark] ?? read(`${mark}/${id}`)]));
    if (!Object.values(marks).some(Boolean)) continue;
    const { back, confirmed, held, asked } = marks;
    const tap = { id, at, label, fields: { ...fields, ...(back && { back: 1 }), ...(confirmed && { confirmed: 1 }) } };
    write(key, tap);
    for (const mark of MARKS) forget(`${mark}/${id}`);
    if (back || confirmed) continue;
    if (asked) undecided.asked.push({ ...tap, mark: asked });
    else if (held) undecided.held.push({ ...tap, mark: held });
  }
  const [held, asked] = Object.values(undecided).map((taps) => taps.sort((one, other) => one.at - other.at));
  if (asked.length) setAside({ why: asked[0].mark, taps: asked, afterTheEnd: true });
  if (held.length) setAside({ why: held[0].mark.reason, taps: [held[0].mark.refused ?? [], held].flat() });
}
