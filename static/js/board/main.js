// The board's script. The board works without it; with it, taps survive a bad connection.
import "./menus.js";
import "./paint.js";
import "./taps.js";
import { read, write } from "../common/kept.js";
import { keepWatching } from "./live.js";
import { say } from "./notice.js";
import * as outbox from "./outbox.js";
import { keepSending } from "./sender.js";
import { board, close, emit, find, on, stage } from "./stage.js";

// A board that lists a tap confirms it, also when the tap's own reply was lost.
function confirmTaken() {
  for (const id of board().dataset.taken.split(" ")) outbox.remove({ id });
}

on("board", () => {
  confirmTaken();
  find("#spoken").replaceChildren(find("#said").textContent);
});

const hint = find("#hint");
if (hint) {
  hint.hidden = Boolean(read("hint-seen")) || board().elements.seen.value !== "0";
  const dismiss = () => {
    if (!hint.hidden) write("hint-seen", true);
    hint.hidden = true;
  };
  hint.querySelector("button").addEventListener("click", dismiss);
  on("tap", dismiss);
  on("board", dismiss);
}

// What keeping score does not need comes later. Without a signal, the board goes on without it.
const extra = (name) => import(`../extras/${name}.js`).catch(() => null);

// As soon as a game ends, in case the signal goes.
const fetchForTheEnd = () => find("#open-boast") && extra("boast");

async function openBoast() {
  const boast = await fetchForTheEnd();
  if (boast) return boast.show();
  close(find("#boast"));
  say(find("#waiting").dataset.offline);
}

extra("device");
extra("copy");
if (window.speechSynthesis) extra("voice");
if (navigator.standalone) extra("files").then((files) => files?.shareFiles(say));
fetchForTheEnd();
on("board", fetchForTheEnd);
stage.addEventListener("click", ({ target }) => target.id === "open-boast" && openBoast());

confirmTaken();
emit("change");
keepSending();
keepWatching();
