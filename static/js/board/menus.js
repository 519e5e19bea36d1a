// The menus come with the page, so they open at once and also offline. They are fetched again only
// when one is open, or when the players, their seats or the rules have changed, or the game ends.
import { channel } from "../common/channel.js";
import { board, close, find, on, openSheets, stage, version } from "./stage.js";

const TIMEOUT_SECONDS = 8;
const AFTER_THE_GAME = ["menu", "change-rules", "chart"];
const menus = find("#menus");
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
  if (board().dataset.layout === "result") openSheets(menus).filter(({ id }) => !AFTER_THE_GAME.includes(id)).forEach(close);
  if (needed()) fetchMenus();
}

// The share sheet is not fetched again, but its watching link can be replaced.
function followWatchingLink() {
  const link = find("#watch-link");
  const address = new URL(board().dataset.watch, link.href).href;
  if (address === link.href) return;
  Object.assign(link, { href: address, textContent: address });
  const code = link.parentNode.querySelector(".qr");
  code.src = new URL(`?${version()}`, code.src);
}

function onClick({ target }) {
  if (target.closest(".card [popovertarget], header [popovertarget]")) fetchMenus();
  if (target.dataset.fills) board().elements[target.dataset.fills].value = target.textContent;
}

// Enter saves a number. In a name it only puts the keyboard away, which may cover the seats.
function onKey({ key, target }) {
  if (key !== "Enter" || !target.matches("[type=text]")) return;
  const save = target.nextElementSibling;
  if (save) save.click();
  else menus.querySelector("[data-action=join]").focus();
}

stage.addEventListener("click", onClick);
menus.addEventListener("keyup", onKey);
on("board", follow);
on("board", followWatchingLink);
on("online", follow);
