// The taps that the server has not answered yet. They outlive a reload and a closed tab.
//
// A tap is { id, at, label, fields }. Each has a key of its own and is written once: tabs share the
// storage without a lock, so one list would lose a tap whenever two of them saved it together.
import { areAllSaved, forget, keys, read, write } from "./kept.js";
import { _ } from "./language.js";
import { ask, randomId, TIMEOUT_SECONDS } from "./server.js";

const MOST_BYTES = 60000; // the server takes less than 64 kB
const SLOWEST_BYTES_A_SECOND = 2000;
const { group } = document.body.dataset; // a watcher has none
export const OUTBOX = `outbox-${group}/`;
export const STORIES = `story-${group}/`;
export const NOT_KEPT = _("This phone’s storage is full or blocked, so taps are not being kept. Keep this page open until they are sent.");

const byAge = (one, other) => one.at - other.at;
const parsed = new Map();
let phone = randomId();

export function waitingTaps() {
  const found = keys(OUTBOX);
  for (const key of found) if (!parsed.has(key)) parsed.set(key, read(key));
  return found.map((key) => parsed.get(key)).filter(Boolean).sort(byAge);
}

export function addTaps(taps) {
  const last = waitingTaps().at(-1);
  phone = last?.fields.phone ?? phone; // taps that wait together are one phone's, whatever the tab
  const first = Math.max(Date.now(), (last?.at ?? 0) + 1);
  for (const [index, { id = randomId(), label, fields }] of taps.entries()) {
    write(OUTBOX + id, { id, at: first + index, label, fields: { ...fields, phone } });
  }
}

export function removeTaps(taps) {
  for (const { id } of taps) {
    forget(OUTBOX + id);
    parsed.delete(OUTBOX + id);
  }
}

export const isKeepingTaps = () => areAllSaved(OUTBOX) && areAllSaved(STORIES);

// A + or − for a game that has ended. It depends on no other tap.
export const isCorrection = (tap) => Boolean(tap.fields.confirmed);

export const isClosing = (tap) => tap.fields.tap.startsWith("next-round");

// Sends as many as fit, in order. The server takes them up to the first that it refuses. A retry may
// never hold fewer: its reply could then show taps that still wait, and they would show twice.
// `taken` and `refused` mean something only with a `verdict`.
export async function postTaps(address, taps, { more, request } = {}) {
  const forms = [];
  let bytes = 0;
  for (const { id, at, fields } of taps) {
    const form = JSON.stringify({ at, ...fields, id, sent: Date.now(), ...more });
    bytes += new TextEncoder().encode(form).length + 1;
    if (forms.length && bytes > MOST_BYTES) break;
    forms.push(form);
  }
  const reply = await ask(address, { json: `[${forms}]`, request, seconds: TIMEOUT_SECONDS + bytes / SLOWEST_BYTES_A_SECOND });
  const count = Number(reply?.headers.get("Scoreboard-Taken") ?? forms.length);
  const verdict = [200, 409].includes(reply?.status);
  return { reply, verdict, taken: taps.slice(0, count), refused: reply?.status === 409 ? taps[count] : null };
}

// A story is a refused tap with all that waited behind it, until the scorer has decided about them:
// { why, taps }, with what board/sender.js knew when it was refused.
export function setAside(story) {
  const [{ id, at }] = story.taps;
  removeTaps(story.taps); // first, to make room
  write(STORIES + id, { ...story, id, at });
}

export const hasStory = () => keys(STORIES).length > 0;
export const hasUnsentAtAnyTable = () => ["outbox", "story"].some((kind) => keys(`${kind}-${group?.split(".")[0]}`).length > 0);
export const oldestStory = () => keys(STORIES).map(read).sort(byAge)[0];
export const forgetStory = ({ id }) => forget(STORIES + id);
