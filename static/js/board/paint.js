// Lays the taps that wait over the server's board, and chooses what of it the stage shows.
import { linkGone, offline } from "./live.js";
import * as outbox from "./outbox.js";
import { stalled } from "./sender.js";
import { board, close, find, listTaps, on, openSheets, stage, watching } from "./stage.js";

function paintScores(taps, game) {
  const ofThisGame = taps.filter((tap) => tap.delta && tap.fields.game === game);
  for (const score of stage.querySelectorAll("[data-score]")) {
    const seat = score.closest(".card").id.slice(1);
    const own = ofThisGame.filter((tap) => tap.fields.tap.endsWith(` ${seat}`));
    const start = game === outbox.position().game ? score.dataset.score : find("#cards").dataset.start;
    score.textContent = own.reduce((sum, tap) => sum + tap.delta, Number(start));
    score.dataset.digits = score.textContent.length;
  }
}

// On the simple board they are tapped like a +, so they must show at once too.
function paintBitchPoints(taps, game) {
  for (const dots of stage.querySelectorAll(".card .dots")) {
    const tap = `bitch_plus ${dots.closest(".card").id.slice(1)}`;
    const added = taps.filter(({ fields }) => fields.tap === tap && fields.game === game).length;
    const points = added + (game === outbox.position().game ? Number(dots.dataset.points) : 0);
    for (const [index, dot] of [...dots.querySelectorAll("i")].entries()) dot.classList.toggle("full", index < points);
    dots.querySelector("b")?.replaceChildren(points);
  }
}

function paintButtons(taps, cutOff) {
  const latest = taps.at(-1);
  for (const button of board().querySelectorAll("[name=tap]")) {
    button.classList.toggle("pending", button.value === latest?.fields.tap && !latest.delta);
    // Play goes on without the server, so nobody knows here what is forbidden by now.
    button.ariaDisabled = button.dataset.why && !(cutOff && latest) ? "true" : null;
  }
}

function paintWaiting(taps, cutOff) {
  const bar = find("#waiting");
  const { one, many, trying, offline: noConnection, gone } = bar.dataset;
  const count = taps.length > 1 ? many.replace("#", taps.length) : taps.length && one;
  bar.hidden = !cutOff;
  const cause = offline ? noConnection : trying;
  stage.classList.toggle("gone", linkGone);
  bar.firstChild.textContent = [linkGone ? gone : cause, count].filter(Boolean).join(" · ");
  bar.lastChild.textContent = taps.map((tap) => tap.label).reverse().join(" ‹ ");
  listTaps(find("#outbox"), taps);
  for (const button of find("#outbox .panel").querySelectorAll("button:not(.close)")) button.hidden = !taps.length;
}

function paint() {
  const taps = outbox.waiting();
  const cutOff = offline || stalled;
  paintScores(taps, outbox.playedGame());
  paintBitchPoints(taps, outbox.playedGame());
  paintButtons(taps, cutOff);
  paintWaiting(taps, cutOff);
}

on("change", paint);
on("board", paint);

// The layout: the cards or the result, and the full board or the simple one.
const THUMB_MS = 3000;
const REOPENS = /^(undo|resume|set limit)/;
const YEAR_SECONDS = 365 * 24 * 3600;
let steady = null; // a timer, while the layout must stay as it is
let correcting = new URLSearchParams(location.search).has("scores"); // the cards of a finished game
let focused = null;

function paintLayout() {
  const reopened = (offline || stalled) && outbox.waiting().some((tap) => REOPENS.test(tap.fields.tap));
  const playsOn = reopened || outbox.playedGame() !== outbox.position().game;
  const layout = correcting || playsOn ? "play" : board().dataset.layout;
  stage.classList.toggle("plays-on", playsOn && board().dataset.layout === "result");
  if (steady || stage.dataset.layout === layout) return;
  stage.dataset.layout = layout;
  // If the button that had the keyboard's focus is gone, the focus goes to what came instead.
  const instead = find(layout === "result" ? ".result" : "#status, .to-result");
  if (focused && !focused.offsetParent) instead?.focus({ preventScroll: true });
}

function hold(ms) {
  clearTimeout(steady);
  steady = ms && setTimeout(hold, ms, 0);
  paintLayout();
}

function showSimple(simple) {
  if (!watching) stage.classList.replace(...(simple ? ["full", "simple"] : ["simple", "full"]));
}

stage.addEventListener("focusin", ({ target }) => (focused = target.matches(":focus-visible") && target));
// These are links, so that they also work without a script.
stage.addEventListener("click", (event) => {
  const { shows, simple } = event.target.dataset;
  if (!shows && !simple) return;
  event.preventDefault();
  if (shows) {
    correcting = shows === "scores";
    hold(0);
  } else {
    // biome-ignore lint/suspicious/noDocumentCookie: iPhones and plain http lack the Cookie Store
    document.cookie = `simple=${simple}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
    showSimple(simple === "on");
    openSheets().forEach(close);
  }
});

on("change", paintLayout);
on("board", ({ detail: before }) => {
  const { layout, game } = board().dataset;
  if (layout === "play" || game !== before.game) correcting = false;
  // When another phone ends the game, a thumb may be on its way to a button here.
  const byAnother = !watching && !outbox.waiting().length;
  if (byAnother && !steady && before.layout === "play" && layout === "result") hold(outbox.REACTION_MS);
  paintLayout();
});
// When a + ends the game, the next + must still find its button in the same place.
on("tap", ({ detail: button }) => hold(button.closest(".count") ? THUMB_MS : 0));

// A page from the offline cache was saved as it looked then.
if (document.cookie.includes("simple=")) showSimple(document.cookie.includes("simple=on"));
