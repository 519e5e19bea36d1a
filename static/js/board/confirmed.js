// The server's last board, with the facts that the twin plays on from. It is kept on the phone.
//
// It holds none of the taps that wait, or they would show twice. So while taps wait it changes only
// with their own reply, at the moment that they leave the outbox.
import { forget, read, write } from "../common/kept.js";
import { hasStory, isClosing, isCorrection, oldestStory, waitingTaps } from "../common/outbox.js";
import { reloadUnsaved } from "../common/saving.js";
import { ask } from "../common/server.js";
import { board, elementOf, watching } from "./stage.js";

const KEY = `board${location.pathname}`;
const { release } = document.body.dataset;
const EDITION = `${release} ${document.documentElement.lang}`;
let current;
let reloading = null;

export const confirmed = () => current;

function snapshotOf(html, facts = null) {
  const form = elementOf(html);
  const { version, menus, watch, log, open } = form.dataset;
  const { seen, mark } = form.elements;
  return { html, facts, menus, watch, open: Number(open) || null, seen: Number(seen.value), mark: mark.value, version: Number(version), latest: JSON.parse(log), edition: EDITION };
}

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

const isSame = (one, other) => one.version === other.version && one.mark === other.mark;

// The page's own board will do, unless it is a saved copy, or taps wait that were made on an older
// one. In another language or release, only that one's HTML is of no use.
export function startConfirmed() {
  const kept = read(KEY);
  const page = snapshotOf(board().outerHTML);
  const isBetter = document.documentElement.dataset.saved || waitingTaps().length || hasStory();
  current = kept && (isBetter || (kept.edition === EDITION && isSame(kept, page))) ? kept : page;
  if (current.edition !== EDITION) current = { ...current, html: page.html, edition: EDITION };
  write(KEY, current);
}

// Null without a connection. A story needs the games since it began.
export async function fetchSnapshot(known = current) {
  const since = (oldestStory()?.facts ?? current.facts)?.games.at(-1).number ?? "";
  const reply = await ask(`${location.pathname}/state?since=${since}&known=${known.version}`);
  if (reply?.status !== 200 || reply.release !== release) return null;
  const { html, facts } = JSON.parse(reply.text);
  return snapshotOf(html ?? known.html, facts);
}

// A board lists the end of its log. If that explains all that has changed, the facts follow from it.
// Taps that were `taken` together are one version, and a correction may be to another game.
function factsFrom({ version, menus, open, seen, latest }, taken) {
  const [added, versions] = [seen - current.seen, version - current.version];
  const [entered, closed] = [taken.filter((tap) => !isClosing(tap)).length, Number(Boolean(current.open) && !open)];
  const isExplained = taken.length ? added === entered && versions === 1 && !taken.some(isCorrection) : added + closed === versions;
  const goesOn = current.seen ? latest.at(-added - 1) && (latest.at(-added - 1).mark ?? "") === current.mark : added === latest.length;
  if (!(current.facts && menus === current.menus && added >= 0 && isExplained && goesOn)) return null;
  const games = [...current.facts.games];
  const game = games.pop();
  return { ...current.facts, games: [...games, { ...game, open, log: [...game.log, ...latest.slice(latest.length - added)] }] };
}

// The board in a reply, with its facts. Null if those had to be fetched and did not come: the older
// board, from which play can go on, is then worth more.
export async function snapshotFrom(html, taken = []) {
  const snapshot = snapshotOf(html);
  if (snapshot.version < current.version || isSame(snapshot, current)) return current;
  if (watching) return snapshot;
  const facts = factsFrom(snapshot, taken);
  if (facts) return { ...snapshot, facts };
  return (await fetchSnapshot(snapshot)) ?? (current.facts ? null : snapshot);
}

export const isOtherRelease = (reply) => reply.release !== release;

export function reloadAfresh({ keepingFacts = true } = {}) {
  if (!(reloading || keepingFacts)) forget(KEY);
  reloading ??= reloadUnsaved();
  return reloading;
}
