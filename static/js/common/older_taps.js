// The first release gave a waiting tap marks, in the tap or under keys of their own. Such taps can
// wait on a phone for any time, and are turned into today's when a page finds them.
import { forget, keys, read, write } from "./kept.js";
import { OUTBOX, setAside } from "./outbox.js";

const MARKS = ["sent", "back", "held", "asked", "confirmed"];

export function adoptOlderTaps() {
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
