// The menus come with the page, so they open at once and also offline. They are fetched again only
// when one is open, or when the players, their seats or the rules have changed.
import { channel } from "../common/channel.js";
import { close, openSheets } from "./sheets.js";
import { board, find, on, stage, version } from "./stage.js";

const TIMEOUT_SECONDS = 8;
const menus = find("#menus"); // a watcher has none
const { ask } = channel();
let asking = false;

const behind = () => Number(menus.dataset.version) < version();
const needed = () => openSheets(menus).length || menus.dataset.key !== board().dataset.menus;

// Until they are fetched again, only the server knows what is allowed.
function dropWhatMayBeWrong() {
  for (const button of menus.querySelectorAll("[data-why]")) {
    button.removeAttribute("data-why");
    button.removeAttribute("aria-disabled");
  }
  for (const option of menus.querySelectorAll("option")) option.disabled = false;
  for (const bitchPoints of menus.querySelectorAll(".stays b")) bitchPoints.textContent = "…";
}

async function fetchMenus() {
  if (asking || !behind()) return;
  const askedAt = version();
  asking = true;
  const reply = await ask("GET", stage.dataset.menus, {}, TIMEOUT_SECONDS);
  if (reply?.status === 200) {
    await htmx.swap({ text: reply.text, target: menus, swap: "outerMorph", sourceElement: stage });
  }
  asking = false;
  if (version() > askedAt) follow();
}

function follow() {
  if (!behind()) return;
  dropWhatMayBeWrong();
  if (board().dataset.layout === "result") openSheets(menus).filter(({ id }) => id !== "change-rules").forEach(close);
  if (needed()) fetchMenus();
}

function onClick({ target }) {
  if (target.closest(".card [popovertarget], #open-menu")) fetchMenus();
  if (target.dataset.fills) board().elements[target.dataset.fills].value = target.textContent;
}

// Enter saves a number. In a name it only puts the keyboard away, which may cover the seats.
function onKey({ key, target }) {
  if (key !== "Enter" || !target.matches("[type=text]")) return;
  const save = target.nextElementSibling;
  if (save) save.click();
  else menus.querySelector("[data-action=join]").focus();
}

if (menus) {
  stage.addEventListener("click", onClick);
  menus.addEventListener("keyup", onKey);
  on("board", follow);
  on("online", follow);
}
