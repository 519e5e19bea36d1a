// The menus come with the page, and are no part of a tap's reply. They are brought up to date only
// while one is open: at once by the twin, and then by the server if no taps wait.
import { waitingTaps } from "../common/outbox.js";
import { ask } from "../common/server.js";
import { confirmed } from "./confirmed.js";
import { isCutOff } from "./connection.js";
import { predicted } from "./predicted.js";
import { closeSheet, isOpen, openSheet, openSheets } from "./sheets.js";
import { board, find, redraw, stage } from "./stage.js";
import { paintLimit } from "./typing.js";

const AFTER_THE_GAME = ["menu", "change-rules", "chart"];
const menus = find("#menus");
const rounds = find("#rounds");
let boards = 0; // that have been on screen; the next two say which of them the menus are for
let drawnFor = 0;
let fetchedFor = 0;
let fetching = false;

function drawMenus() {
  if (drawnFor === boards) return;
  const drawn = predicted((twin) => twin.menus());
  if (!drawn) return dropWhatMayBeWrong();
  drawnFor = boards;
  redraw(find("#changes"), drawn.sheets);
  find("#menu h2 small").textContent = drawn.note;
}

// Without the twin, only the server knows what is allowed.
function dropWhatMayBeWrong() {
  for (const button of menus.querySelectorAll("[data-why]")) {
    button.removeAttribute("data-why");
    button.removeAttribute("aria-disabled");
  }
  for (const option of menus.querySelectorAll("option")) option.disabled = false;
  for (const bitchPoints of menus.querySelectorAll(".stays b")) bitchPoints.textContent = "…";
}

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

function drawRounds() {
  const html = predicted((twin) => twin.rounds());
  if (html) redraw(rounds.querySelector(".drawn"), `<div class="drawn">${html}</div>`);
  return Boolean(html);
}

export function paintMenus(boardIsNew) {
  boards += Number(boardIsNew);
  if (board().dataset.layout === "result")
    openSheets(menus)
      .filter(({ id }) => !AFTER_THE_GAME.includes(id))
      .forEach(closeSheet);
  const anyOpen = openSheets(menus).length > 0;
  if (anyOpen) drawMenus();
  if (anyOpen) paintLimit();
  // Other players or rules are fetched beforehand, for a phone whose twin never came.
  if (anyOpen || menus.dataset.key !== confirmed().menus) fetchMenus();
  if (boardIsNew && isOpen(rounds)) drawRounds();
  followWatchingLink();
}

// The share sheet is not fetched again, but its watching link can be replaced.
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
  // The server's page of rounds is out of reach, or would lack the taps that wait.
  const toRounds = target.closest("[data-link=rounds]");
  if (toRounds && (!toRounds.href || isCutOff() || waitingTaps().length) && drawRounds()) {
    event.preventDefault();
    openSheet(rounds);
  }
}

export function startMenus() {
  stage.addEventListener("click", onMenuClick, true); // before a sheet opens that may not exist yet
}
