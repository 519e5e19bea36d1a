// The confirmed board: the server's last one, with the facts that the twin plays on from. It is
// kept on the phone.
//
// It holds none of the taps that wait, or they would show twice. So while taps wait it changes only
// with their own reply, at the moment that they leave the outbox.
import { isClosing, isCorrection, release, waitingTaps } from "../common/outbox.js";
import { reloadUnsaved } from "../common/saved_pages.js";
import { EDITION, fetchSnapshot, snapshotKey, snapshotOf } from "../common/snapshots.js";
import { forget, read, write } from "../common/storage.js";
import { board, watching } from "./stage.js";

const KEY = snapshotKey(location.pathname);
let current;
let reloading = null;

export const confirmed = () => current;

// Makes this snapshot the confirmed board, unless it is older.
export function keepConfirmed(snapshot) {
  if (snapshot.version < current.version) return;
  current = snapshot;
  write(KEY, snapshot);
}

// Takes over a newer board that another tab has stored.
export function recallConfirmed() {
  const kept = read(KEY);
  if (kept?.edition === EDITION && kept.version > current.version) current = kept;
}

const isSame = (one, other) =>
  one.version === other.version && one.mark === other.mark && one.totals === other.totals;

// Chooses the board to start from: the page's own, or the one that the phone has kept. The kept one
// wins if taps wait on it, or if the page is a saved copy that is no newer. If it is of another
// language or release, it gets the page's HTML.
export function startConfirmed() {
  const kept = read(KEY);
  const page = snapshotOf(board().outerHTML);
  const pageIsOld = document.documentElement.dataset.saved && kept?.version >= page.version;
  const hasItsFacts = kept?.edition === EDITION && isSame(kept, page);
  if (kept && (waitingTaps().length || pageIsOld)) current = kept;
  else current = { ...page, facts: hasItsFacts ? kept.facts : null };
  if (current.edition !== EDITION) current = { ...current, html: page.html, edition: EDITION };
  write(KEY, current);
}

// Fetches this board with its facts. Null without a connection.
export const freshSnapshot = (known = current) => fetchSnapshot(location.pathname, known);

// Whether `added` entries in the log explain every version since the confirmed board. Taps that
// were `taken` together are one version, and a correction may be to another game.
function explainsVersions({ version, open }, added, taken) {
  const versions = version - current.version;
  const closedARound = Boolean(current.open) && !open;
  if (!taken.length) return added + Number(closedARound) === versions;
  const entered = taken.filter((tap) => !isClosing(tap)).length;
  return added === entered && versions === 1 && !taken.some(isCorrection);
}

// Whether the last `added` of these entries come right after the confirmed board's log.
function continuesLog(latest, added) {
  if (!current.seen) return added === latest.length;
  const before = latest.at(-added - 1);
  return before && (before.mark ?? "") === current.mark;
}

// Works out a new board's facts from the end of its log, which it lists. Null if that does not
// explain all that has changed. The evening's totals never do: they may hold other tables' games.
function factsFrom(snapshot, taken) {
  const { menus, totals, open, seen, latest } = snapshot;
  const added = seen - current.seen;
  if (!current.facts || menus !== current.menus || totals || added < 0) return null;
  if (!explainsVersions(snapshot, added, taken) || !continuesLog(latest, added)) return null;
  const games = [...current.facts.games];
  const game = games.pop();
  const log = [...game.log, ...latest.slice(latest.length - added)];
  return { ...current.facts, games: [...games, { ...game, open, log }] };
}

// Makes a snapshot of the board in a reply, with its facts. Null if those had to be fetched and did
// not come: the older board, from which play can go on, is then worth more.
export async function snapshotFrom(html, taken = []) {
  const snapshot = snapshotOf(html);
  if (snapshot.version < current.version || isSame(snapshot, current)) return current;
  if (watching) return snapshot;
  const facts = factsFrom(snapshot, taken);
  if (facts) return { ...snapshot, facts };
  return (await freshSnapshot(snapshot)) ?? (current.facts ? null : snapshot);
}

export const isOtherRelease = (reply) => reply.release !== release;

// Loads the page again from the server, once however often it is called. It never resolves.
export function reloadAfresh({ keepingFacts = true } = {}) {
  if (!(reloading || keepingFacts)) forget(KEY);
  reloading ??= reloadUnsaved();
  return reloading;
}
