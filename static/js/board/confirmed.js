// The server's last board, with the facts that the twin plays on from. It is kept on the phone.
//
// It holds none of the taps that wait, or they would show twice. So while taps wait it changes only
// with their own reply, at the moment that they leave the outbox.
import { forget, read, write } from "../common/storage.js";
import { isClosing, isCorrection, release, waitingTaps } from "../common/outbox.js";
import { reloadUnsaved } from "../common/saved_pages.js";
import { EDITION, fetchSnapshot, snapshotKey, snapshotOf } from "../common/snapshots.js";
import { board, watching } from "./stage.js";

const KEY = snapshotKey(location.pathname);
let current;
let reloading = null;

export const confirmed = () => current;

export function keepConfirmed(snapshot) {
  if (snapshot.version < current.version) return;
  current = snapshot;
  write(KEY, snapshot);
}

// From the last visit, or from another tab.
export function recallConfirmed() {
  const kept = read(KEY);
  if (kept?.edition === EDITION && kept.version > current.version) current = kept;
}

const isSame = (one, other) =>
  one.version === other.version && one.mark === other.mark && one.totals === other.totals;

// The page's own board is the newest, unless the page is a saved copy. Taps that wait stay on the
// board that they were made on. In another language or release, only that one's HTML is of no use.
export function startConfirmed() {
  const kept = read(KEY);
  const page = snapshotOf(board().outerHTML);
  const isBetter =
    waitingTaps().length ||
    (document.documentElement.dataset.saved && kept?.version >= page.version);
  const hasItsFacts = kept?.edition === EDITION && isSame(kept, page);
  current = kept && isBetter ? kept : { ...page, facts: hasItsFacts ? kept.facts : null };
  if (current.edition !== EDITION) current = { ...current, html: page.html, edition: EDITION };
  write(KEY, current);
}

// Null without a connection.
export const freshSnapshot = (known = current) => fetchSnapshot(location.pathname, known);

// A board lists the end of its log. If that explains all that has changed, the facts follow from it.
// Taps that were `taken` together are one version, and a correction may be to another game.
// The evening's totals may hold games of other tables.
function factsFrom({ version, menus, totals, open, seen, latest }, taken) {
  const [added, versions] = [seen - current.seen, version - current.version];
  const [entered, closed] = [
    taken.filter((tap) => !isClosing(tap)).length,
    Number(Boolean(current.open) && !open),
  ];
  const isExplained = taken.length
    ? added === entered && versions === 1 && !taken.some(isCorrection)
    : added + closed === versions;
  const goesOn = current.seen
    ? latest.at(-added - 1) && (latest.at(-added - 1).mark ?? "") === current.mark
    : added === latest.length;
  if (!(current.facts && menus === current.menus && !totals && added >= 0 && isExplained && goesOn))
    return null;
  const games = [...current.facts.games];
  const game = games.pop();
  return {
    ...current.facts,
    games: [
      ...games,
      { ...game, open, log: [...game.log, ...latest.slice(latest.length - added)] },
    ],
  };
}

// The board in a reply, with its facts. Null if those had to be fetched and did not come: the older
// board, from which play can go on, is then worth more.
export async function snapshotFrom(html, taken = []) {
  const snapshot = snapshotOf(html);
  if (snapshot.version < current.version || isSame(snapshot, current)) return current;
  if (watching) return snapshot;
  const facts = factsFrom(snapshot, taken);
  if (facts) return { ...snapshot, facts };
  return (await freshSnapshot(snapshot)) ?? (current.facts ? null : snapshot);
}

export const isOtherRelease = (reply) => reply.release !== release;

export function reloadAfresh({ keepingFacts = true } = {}) {
  if (!(reloading || keepingFacts)) forget(KEY);
  reloading ??= reloadUnsaved();
  return reloading;
}
