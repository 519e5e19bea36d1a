// What earlier releases left waiting on a phone becomes today's taps, when any page finds it.
//
// - Their taps did not name the one before them, and at first no round either.
// - The first gave a tap marks: taken `back`, `held` behind a refused one, or `asked` about.
// - The second set a refused tap aside with those behind it, as a story.
import { forget, keys, read, write } from "./storage.js";
import { byAge, OUTBOX, tableIn, tablesWithTaps } from "./outbox.js";

const STORY = "story-";
const MARKS = ["sent", "back", "held", "asked", "confirmed"];
const TAKES_BACK = { stop: "resume", resume: "stop" }; // and Undo for any other
const PAUSE_MS = 15000;
const BATCH_NUMBERS = 999999999;

export function adoptOlderTaps() {
  for (const key of keys(STORY)) {
    const { taps } = read(key);
    forget(key); // first, to make room
    writeRun(tableIn(key, STORY), taps.map(asNew));
  }
  const older = keys(OUTBOX).filter((key) => !("follows" in read(key).fields));
  for (const table of tablesWithTaps())
    adoptOutbox(
      table,
      older.filter((key) => tableIn(key) === table),
    );
}

function adoptOutbox(table, found) {
  const taps = found.map(read).map(withMarks).sort(byAge);
  const isUndecided = (tap) => (tap.held || tap.asked) && !(tap.back || tap.confirmed);
  const undecided = taps.filter(isUndecided);
  const refused = undecided.find((tap) => tap.held)?.held.refused ?? [];
  found.forEach(forget);
  writeRun(table, [refused, undecided].flat().map(asNew));
  writeRun(table, taps.filter((tap) => !isUndecided(tap)).flatMap(withoutBack));
  for (const { id } of taps) for (const mark of MARKS) forget(`${mark}/${id}`);
}

// They are in the tap, or under keys of their own.
const withMarks = (tap) => ({
  ...tap,
  ...Object.fromEntries(
    MARKS.map((mark) => [mark, tap[mark] ?? tap.fields[mark] ?? read(`${mark}/${tap.id}`)]),
  ),
});

// The server remembers that it refused this id.
const asNew = (tap) => ({ ...tap, id: `${tap.id}-again` });

// Whether or not it has arrived, it counts once and is then taken back.
function withoutBack({ back, ...tap }) {
  const { back: _back, ...fields } = tap.fields;
  if (!back) return [tap];
  if (fields.tap === "undo") return [];
  const where = fields.tap === "rematch" && {
    game: fields.game + 1,
    sure_game: fields.game + 1,
    seen: 0,
    sure: 0,
    mark: "",
  };
  return [
    { ...tap, fields },
    {
      ...tap,
      id: `${tap.id}-back`,
      at: tap.at + 0.5,
      fields: { ...fields, ...where, at: tap.at, tap: TAKES_BACK[fields.tap] ?? "undo" },
    },
  ];
}

// Each is made on top of the one before. Those boards began a new round of + and − after a pause.
function writeRun(table, taps) {
  const timeOf = ({ at, fields }) => fields.at ?? at;
  let round = "";
  for (const [index, tap] of taps.entries()) {
    const [{ id, at, label, confirmed }, before] = [tap, taps[index - 1]];
    if (before && timeOf(tap) - timeOf(before) > PAUSE_MS)
      round = (Math.floor(timeOf(tap) / 1000) % BATCH_NUMBERS) + 1;
    const fields = {
      ...tap.fields,
      round: tap.fields.round || round,
      follows: before?.id ?? null,
      ...(confirmed && { confirmed: 1 }),
    };
    write(`${OUTBOX}${table}/${id}`, { id, at, label, fields });
  }
}
