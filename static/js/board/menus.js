// The players' menus come with the page, so they open at once and also offline. They are fetched
// again only when one is open, or when a new game may have other players.
import { channel } from "../common/channel.js";
import { close, openSheets } from "./sheets.js";
import { board, find, on, stage, version } from "./stage.js";

const TIMEOUT_SECONDS = 8;
const menus = find("#menus"); // a watcher has none
const { ask } = channel();
let asking = false;

const behind = () => Number(menus.dataset.version) < version();
const needed = () => openSheets(menus).length || menus.dataset.game !== board().elements.game.value;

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
  if (board().dataset.layout === "result") openSheets(menus).forEach(close);
  if (needed()) fetchMenus();
}

if (menus) {
  stage.addEventListener("click", ({ target }) => target.closest(".card [popovertarget]") && fetchMenus());
  on("board", follow);
  on("online", follow);
}
