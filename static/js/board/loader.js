// Loads what the board does not need to be usable: the twin, its facts and the extras. Then it
// saves the board for when there is no connection. Whatever fails is tried again when the server is
// next heard from.
import { waitingTaps } from "../common/outbox.js";
import { saveBoard } from "../common/saved_pages.js";
import { _ } from "../common/sentences.js";
import { elementOf } from "../common/snapshots.js";
import { confirmed, freshSnapshot, keepConfirmed } from "./confirmed.js";
import { say } from "./notice.js";
import { onBoardChange, paint } from "./paint.js";
import { predicted, useTwin } from "./predicted.js";
import { closeSheet, find, redraw, stage, watching } from "./stage.js";

const REHEARSAL = ["knock 0", "pass 1", "undo", "win 0", "plus 1", "win 1", "finish", "rematch"];
const pageAsItCame = document.documentElement.outerHTML;

// Wraps a job so that a call runs it only if it has neither succeeded nor is still running. The job
// is told how often it has failed.
function untilDone(job) {
  let [failures, running] = [0, null];
  return () => {
    running ??= job(failures).catch(() => {
      failures += 1;
      running = null;
    });
    return running;
  };
}

// Imports the script that a <link> names. A browser remembers that an address failed to import, so
// each try has its own.
const importFile = (link, failures) => import(find(link).href + (failures ? `?${failures}` : ""));

const loadTwin = untilDone(async (failures) => {
  useTwin(await importFile("#twin", failures));
  paint();
});

// Fetches the facts, if the board has none. Newer ones are not kept while taps wait, as they may
// hold those taps already.
const loadFacts = untilDone(async () => {
  const snapshot = confirmed().facts ? confirmed() : await freshSnapshot();
  const isNewer = snapshot.version > confirmed().version;
  if (!isNewer || !waitingTaps().length) keepConfirmed(snapshot);
  paint({ news: isNewer });
});

// Has the twin play a game unseen. Code is several times slower the first few times that it runs.
const warmUp = untilDone(async () => {
  const [taps, unseen] = [[], elementOf(confirmed().html)];
  for (const tap of REHEARSAL) {
    await new Promise((resolve) => setTimeout(resolve));
    taps.push({ id: taps.length, at: Date.now(), fields: { tap } });
    predicted((twin) => redraw(unseen, twin.board(confirmed())), taps);
  }
});

const loadExtras = untilDone(async (failures) => {
  const extras = await importFile("#extras", failures);
  onBoardChange(extras.start(say));
  return true;
});

const saveCopy = untilDone(async () => {
  if (window.caches && !document.documentElement.dataset.saved) await saveBoard(pageAsItCame);
});

// Closes the sheet with the picture to share again, if the extras that draw it cannot be loaded.
async function onShare({ target }) {
  if (target.id !== "open-boast" || (await loadExtras())) return;
  closeSheet(find("#boast"));
  say(_("No connection"));
}

export async function loadLater() {
  if (!watching) await Promise.all([loadTwin(), loadFacts()]).then(warmUp);
  stage.addEventListener("click", onShare);
  await loadExtras();
  saveCopy();
}
