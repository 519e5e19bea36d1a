// Sends the waiting taps of any table from any page. The table whose board is open is left to
// board/sender.js.
import { read, write } from "./storage.js";
import {
  notCounted,
  postTaps,
  release,
  removeTaps,
  tablesWithTaps,
  waitingTaps,
} from "./outbox.js";
import { sleeper } from "./server.js";
import { fetchSnapshot, snapshotKey } from "./snapshots.js";

const LINK = "link-";
const TABLE_NUMBER = /\.\d+$/;
const COURIER_RETRY_MS = 1500;
const resting = sleeper();

export const deliverSoon = resting.wake;
export const groupOf = (table) => table.replace(TABLE_NUMBER, "");

// Stores the links that this page names, so that other pages can send with them. A scorer's link
// reaches all of the group's tables, and a tournament table's own link only that table.
function rememberLinks() {
  for (const { dataset } of document.querySelectorAll("[data-board]")) {
    const [table, address] = [dataset.group ?? dataset.waiting, dataset.board];
    const isOwnLink = TABLE_NUMBER.test(table) && !TABLE_NUMBER.test(address);
    write(LINK + (isOwnLink ? table : groupOf(table)), groupOf(address));
  }
}

// Where a table's taps are posted, or null if this phone knows no link to it.
function addressOf(table) {
  const ofGroup = read(LINK + groupOf(table));
  return ofGroup ? ofGroup + table.slice(groupOf(table).length) : read(LINK + table);
}

// Posts a table's taps once. Returns { news, refusals }, or the server's `reply` if it gave no
// verdict.
async function deliver(table, address) {
  const taps = waitingTaps(table);
  const { reply, hasAnswered, verdict, sent } = await postTaps(address, taps, { late: true });
  if (!hasAnswered || reply.release !== release) return { reply };
  // The board is fetched before the outbox is emptied: it may next be opened without a
  // connection, and would then lack these taps.
  const kept = !verdict?.empty && read(snapshotKey(address));
  const snapshot = kept && (await fetchSnapshot(address));
  if (kept && !snapshot) return {};
  if (snapshot) write(snapshotKey(address), snapshot);
  removeTaps(sent, table);
  const refused = sent.filter(({ id }) => verdict?.refused[id]);
  return {
    news: verdict?.news,
    refusals: refused.map(({ id, label }) => notCounted([label], verdict.refused[id].why)),
  };
}

// Sends the taps of every table `except` one, for as long as the page is open. `tell` gets each
// table with what `deliver` returned for it.
export async function keepDelivering(tell, except) {
  const deadLinks = new Set();
  const canReach = (table) => addressOf(table) && !deadLinks.has(addressOf(table));
  const due = () => tablesWithTaps().filter((table) => table !== except && canReach(table));
  rememberLinks();
  addEventListener("online", deliverSoon);
  document.addEventListener("visibilitychange", deliverSoon);
  for (;;) {
    let hasFailed = false;
    for (const table of due()) {
      const outcome = await deliver(table, addressOf(table));
      if (outcome.reply?.status === 404) deadLinks.add(addressOf(table));
      hasFailed ||= !outcome.refusals;
      await tell(table, outcome);
    }
    if (hasFailed || !due().length) await resting.sleep(hasFailed && COURIER_RETRY_MS);
  }
}
