// The outbox: the taps that the server has not answered yet, by table. They outlive a reload and a
// closed tab. That is why we keep them and send them with `fetch` ourselves: htmx's queue lives in
// the page, and drops a request that fails.
//
// A tap is { id, at, label, fields }. Each has a key of its own and is written once: tabs share the
// storage without a lock, so one list would lose a tap whenever two of them saved it together.
import { areAllSaved, forget, keys, read, write } from "./storage.js";
import { _ } from "./sentences.js";
import { ask, randomId, TIMEOUT_SECONDS } from "./server.js";

const MOST_BYTES = 60000; // the server takes less than 64 kB
const SLOWEST_BYTES_A_SECOND = 2000;
export const OUTBOX = "outbox-";
export const { group: thisTable, release } = document.body.dataset; // a watcher has no table
export const NOT_KEPT = _(
  "This phone’s storage is full or blocked, so taps are not being kept. Keep this page open until they are sent.",
);

export const tableIn = (key, prefix = OUTBOX) => key.slice(prefix.length).split("/")[0];
export const tablesWithTaps = () => [...new Set(keys(OUTBOX).map((key) => tableIn(key)))];
export const byAge = (one, other) => one.at - other.at;
const parsed = new Map();
let phone = randomId();
let askedToPersist = false;

// A table's taps, oldest first.
export function waitingTaps(table = thisTable) {
  const found = keys(`${OUTBOX}${table}/`);
  for (const key of found) if (!parsed.has(key)) parsed.set(key, read(key));
  return found
    .map((key) => parsed.get(key))
    .filter(Boolean)
    .sort(byAge);
}

// Stores taps behind those that wait. Each gets an id, and names the tap that it `follows`.
export function addTaps(taps) {
  for (const { label, fields: own } of taps) {
    const [id, last] = [randomId(), waitingTaps().at(-1)];
    // Taps that wait together are one phone's, whatever the tab.
    phone = last?.fields.phone ?? phone;
    const at = Math.max(Date.now(), (last?.at ?? 0) + 1);
    const fields = { round: "", ...own, phone, follows: last?.id ?? null };
    write(`${OUTBOX}${thisTable}/${id}`, { id, at, label, fields });
  }
}

export function removeTaps(taps, table = thisTable) {
  for (const { id } of taps) {
    forget(`${OUTBOX}${table}/${id}`);
    parsed.delete(`${OUTBOX}${table}/${id}`);
  }
}

// Whether every waiting tap is in storage, and so would outlive this page.
export const isKeepingTaps = () => areAllSaved(OUTBOX);

// Whether it is a + or − for a game that has ended. Such a tap depends on no other.
export const isCorrection = (tap) => Boolean(tap.fields.confirmed);

// Whether it closes a round by hand.
export const isClosing = (tap) => tap.fields.tap.startsWith("next-round");

// Posts the first of these taps, with as many as fit of those that were made on top of it. A retry
// may never hold fewer: its reply could then show taps that still wait, and they would show twice.
//
// If the server `hasAnswered`, it has dealt with all that were `sent`. It gives a `verdict` unless
// they simply count: see scoreboard/web/play/verdict.py.
export async function postTaps(address, taps, { late, request } = {}) {
  const forms = [];
  let bytes = 0;
  for (const { id, at, fields } of taps) {
    // `sent` less `at` is how long it waited. Both are by this phone's clock, however wrong it is.
    const form = JSON.stringify({ at, ...fields, id, sent: Date.now(), ...(late && { late: 1 }) });
    bytes += new TextEncoder().encode(form).length + 1;
    if (forms.length && (bytes > MOST_BYTES || !fields.follows)) break;
    forms.push(form);
  }
  const reply = await ask(address, {
    json: `[${forms}]`,
    request,
    seconds: TIMEOUT_SECONDS + bytes / SLOWEST_BYTES_A_SECOND,
  });
  const hasAnswered = [200, 409].includes(reply?.status);
  // Firefox would put a question over the board, so there it waits for a tap on the cloud.
  if (!hasAnswered && !navigator.userAgent.includes("Firefox")) askToPersist();
  const verdict =
    reply?.status === 409 && reply.release === release ? JSON.parse(reply.text) : null;
  return { reply, hasAnswered, verdict, sent: taps.slice(0, forms.length) };
}

export const notCounted = (labels, why) =>
  `${_("Not counted:")} ${labels.join(", ")}. ${why.replace(/\.$/, "")}.`;

// Asks the browser, once, not to clear this site's storage when it needs room.
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.();
  askedToPersist = true;
}
