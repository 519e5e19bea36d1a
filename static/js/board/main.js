// The board's script. The board works without it; with it, taps survive a bad connection.
import "../common/copy.js";
import "./decision.js";
import "./device.js";
import "./menus.js";
import "./offline.js";
import "./paint.js";
import "./share.js";
import "./taps.js";
import { read, write } from "../common/kept.js";
import { keepWatching } from "./live.js";
import { say } from "./notice.js";
import * as outbox from "./outbox.js";
import { keepSending } from "./sender.js";
import { board, emit, find, on } from "./stage.js";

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

if (navigator.standalone) import("../standalone/files.js").then((files) => files.shareFiles(say));

confirmTaken();
emit("change");
keepSending();
keepWatching();
