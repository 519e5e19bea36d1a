// What the stage shows of the board: the cards or the result, the full board or the simple one, the
// hint and the offer of a first game, and long names in full or by their initial.
import { KEEP_SEEN } from "../common/keeping.js";
import { read, write } from "../common/storage.js";
import { onScreen, REACTION_MS } from "./shown.js";
import { board, closeSheet, find, openSheets, stage, watching } from "./stage.js";

const YEAR_SECONDS = 365 * 24 * 3600;
const ROOMS = ".title p, #status, #next-round"; // where a name may not fit
const hint = find("#hint"); // a watcher has none
const keepCard = find("#keep"); // only the page of a group's first game has one
let steady = null; // a timer, while the layout must stay as it is
let correcting = new URLSearchParams(location.search).has("scores"); // the cards of a finished game
let focused = null;

// Shows the cards or the result, unless the layout is being held.
function showLayout() {
  const layout = correcting ? "play" : board().dataset.layout;
  if (steady || (stage.dataset.layout === layout && focused?.id !== "next-round")) return;
  stage.dataset.layout = layout;
  fitNames();
  // If the button that had the keyboard's focus is gone, the focus goes to what came instead.
  const instead = find(layout === "result" ? ".result" : "#status, .to-result");
  if (focused && !focused.offsetParent) instead?.focus({ preventScroll: true });
}

// Keeps the layout as it is for this long. With 0, lets it go.
function holdLayout(ms) {
  clearTimeout(steady);
  steady = ms && setTimeout(holdLayout, ms, 0);
  showLayout();
}

// Brings the layout in step with a board that was just painted. `before` is the board's `dataset`
// as it was.
export function paintLayout(before, { hasChanged, news }) {
  const { layout, game } = board().dataset;
  if (layout === "play" || game !== before.game) correcting = false;
  if (hasChanged) dismissHint();
  // When another phone ends the game, a thumb may be on its way to a button here.
  const hasJustEnded = before.layout === "play" && layout === "result";
  if (news && !watching && !steady && hasJustEnded) holdLayout(REACTION_MS);
  showLayout();
  if (game !== "1" || read(KEEP_SEEN)) dismissKeepCard();
}

function dismissKeepCard() {
  if (!keepCard || keepCard.hidden) return;
  write(KEEP_SEEN, true);
  keepCard.hidden = true;
}

function dismissHint() {
  if (!hint || hint.hidden) return;
  hint.hidden = true;
  write("hint-seen", true);
}

function showSimple(simple) {
  if (!watching) stage.classList.replace(...(simple ? ["full", "simple"] : ["simple", "full"]));
}

// Switches between the cards and the result, or the full board and the simple one. The switches are
// links, so that they also work without a script.
function onSwitch(event) {
  const { shows, simple } = event.target.closest("a")?.dataset ?? {};
  if (!shows && !simple) return;
  event.preventDefault();
  if (shows) {
    correcting = shows === "scores";
    holdLayout(0);
  } else {
    // biome-ignore lint/suspicious/noDocumentCookie: iPhones and plain http lack the Cookie Store
    document.cookie = `simple=${simple}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    showSimple(simple === "on");
    openSheets().forEach(closeSheet);
    fitNames();
  }
}

export function startLayout() {
  stage.addEventListener("click", onSwitch);
  stage.addEventListener("focusin", ({ target }) => {
    focused = target.matches(":focus-visible") && target;
  });
  // The cookie decides, as a saved page may be from before it was set.
  if (document.cookie.includes("simple=")) showSimple(document.cookie.includes("simple=on"));
  keepCard?.querySelector("button").addEventListener("click", dismissKeepCard);
  if (!hint) return;
  const hasBegun = onScreen().seen > 0 || board().dataset.layout === "result";
  hint.hidden = Boolean(read("hint-seen")) || hasBegun;
  hint.querySelector("button").addEventListener("click", dismissHint);
}

const isCut = (part) =>
  part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;

function fitNow() {
  for (const room of stage.querySelectorAll(ROOMS)) {
    const names = [...room.querySelectorAll("bdi[data-initial]")];
    const parts = [room, ...room.children];
    for (const name of names) name.classList.remove("by-initial");
    while (names.length && parts.some(isCut)) names.pop().classList.add("by-initial");
  }
}

// Shows long names in the header and the foot by their initial, where they do not fit. The server
// sends both, as only the browser knows what fits. It measures just before the screen is drawn,
// when the browser has to lay it out anyway.
export const fitNames = () => requestAnimationFrame(fitNow);
