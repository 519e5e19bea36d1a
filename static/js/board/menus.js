// Keeps the board's menus and the chart up to date. Few taps need them, so they come with the page
// and are no part of a tap's reply. They are redrawn only while one is open: at once by the twin,
// and then by the server if no taps wait.
import { waitingTaps } from "../common/outbox.js";
import { ask } from "../common/server.js";
import { confirmed } from "./confirmed.js";
import { isCutOff } from "./connection.js";
import { predicted } from "./predicted.js";
import { board, closeSheet, find, isOpen, openSheet, openSheets, redraw, stage } from "./stage.js";
import { paintLimit } from "./typing.js";

const AFTER_THE_GAME = ["menu", "change-rules", "chart"];
const menus = find("#menus");
const rounds = find("#rounds");
let boards = 0; // counts the boards that have been on screen
let drawnFor = 0; // the board for which the menus were last drawn
let fetchedFor = 0; // and the one for which they last came from the server
let fetching = false;

// Has the twin draw the menus, if they are for an older board.
function drawMenus() {
  if (drawnFor === boards) return;
  const drawn = predicted((twin) => twin.menus());
  if (!drawn) return dropWhatMayBeWrong();
  drawnFor = boards;
  redraw(find("#changes"), drawn.sheets);
  find("#menu h2 small").textContent = drawn.note;
}

// Undims every button and blanks the figures. Without the twin, only the server knows them.
function dropWhatMayBeWrong() {
  for (const button of menus.querySelectorAll("[data-why]")) {
    button.removeAttribute("data-why");
    button.removeAttribute("aria-disabled");
  }
  for (const option of menus.querySelectorAll("option")) option.disabled = false;
  for (const figure of menus.querySelectorAll(".stays b, #changes h2 small"))
    figure.textContent = "…";
}

// Fetches the server's menus, unless they would lack taps that wait.
async function fetchMenus() {
  if (fetching || fetchedFor === boards || waitingTaps().length) return;
  const askedFor = boards;
  fetching = true;
  const reply = await ask(`${location.pathname}/menus`);
  fetching = false;
  if (askedFor !== boards) return paintMenus(false);
  if (reply?.status !== 200) return;
  redraw(menus, reply.text);
  [drawnFor, fetchedFor] = [boards, boards];
}

// Has the twin draw the rounds so far. False if it cannot.
function drawRounds() {
  const html = predicted((twin) => twin.rounds());
  if (html) redraw(rounds.querySelector(".drawn"), `<div class="drawn">${html}</div>`);
  return Boolean(html);
}

// Brings the open menus in step with the board, and closes those that a finished game has no use
// for.
export function paintMenus(boardIsNew) {
  boards += Number(boardIsNew);
  if (board().dataset.layout === "result") {
    for (const sheet of openSheets(menus)) {
      if (!AFTER_THE_GAME.includes(sheet.id)) closeSheet(sheet);
    }
  }
  const anyOpen = openSheets(menus).length > 0;
  if (anyOpen) drawMenus();
  if (anyOpen) paintLimit();
  // Other players or rules are fetched beforehand, for a phone whose twin never came.
  if (anyOpen || menus.dataset.key !== confirmed().menus) fetchMenus();
  if (boardIsNew && isOpen(rounds)) drawRounds();
  followWatchingLink();
}

// Puts a watching link that was replaced in the share sheet, which is never fetched again.
function followWatchingLink() {
  const link = find("#watch-link"); // a tournament's table has none
  const address = link && new URL(confirmed().watch, link.href).href;
  if (!link || address === link.href) return;
  Object.assign(link, { href: address, textContent: address });
  Object.assign(link.parentNode.querySelector(".qr"), {
    loading: "eager",
    src: `${location.pathname}/watch.svg?${confirmed().version}`,
  });
}

function onMenuClick(event) {
  const { target } = event;
  if (target.closest(".card [popovertarget], header [popovertarget]")) {
    drawMenus();
    fetchMenus();
  }
  // The rounds open in a sheet if the server's page is out of reach or would lack waiting taps.
  const toRounds = target.closest("[data-link=rounds]");
  if (toRounds && (!toRounds.href || isCutOff() || waitingTaps().length) && drawRounds()) {
    event.preventDefault();
    openSheet(rounds);
  }
}

export function startMenus() {
  stage.addEventListener("click", onMenuClick, true); // before a sheet opens that may not exist yet
}
