// What the board does not need to be usable: the twin, its facts, a saved copy, and the extras.
// Whatever fails is tried again when the server is next heard from.
import { _ } from "../common/sentences.js";
import { waitingTaps } from "../common/outbox.js";
import { saveBoard } from "../common/saved_pages.js";
import { elementOf } from "../common/snapshots.js";
import { confirmed, freshSnapshot, keepConfirmed } from "./confirmed.js";
import { say } from "./notice.js";
import { onBoardChange, paint } from "./paint.js";
import { predicted, useTwin } from "./predicted.js";
import { closeSheet } from "./sheets.js";
import { find, redraw, stage, watching } from "./stage.js";

const REHEARSAL = ["knock 0", "pass 1", "undo", "win 0", "plus 1", "win 1", "finish", "rematch"];
const pageAsItCame = document.documentElement.outerHTML;

// Runs until it has once succeeded. It is told how often it has failed.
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

// A browser remembers that an address failed to import, so each try has its own.
const importFile = (link, failures) => import(find(link).href + (failures ? `?${failures}` : ""));

const loadTwin = untilDone(async (failures) => {
  useTwin(await importFile("#twin", failures));
  paint();
});

// Facts that are newer than the board may hold taps that wait.
const loadFacts = untilDone(async () => {
  const snapshot = confirmed().facts ? confirmed() : await freshSnapshot();
  const isNewer = snapshot.version > confirmed().version;
  if (!isNewer || !waitingTaps().length) keepConfirmed(snapshot);
  paint({ news: isNewer });
});

// Code is several times slower the first few times that it runs, so the twin plays a game unseen.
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

const saveCopy = untilDone(
  async () => window.caches && !document.documentElement.dataset.saved && saveBoard(pageAsItCame),
);

// The picture to share is one of the extras.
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
