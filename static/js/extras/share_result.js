// The sheet that sends a result to the group's chat. It never holds a link.
import { closeSheet, isOpen } from "../board/sheets.js";
import { find, stage } from "../board/stage.js";
import { ofEvening, ofGame } from "./picture.js";

const sheet = find("#boast");
const [canvas, line, send, saveLink] = [
  "#boast canvas",
  "#boast-line",
  "#send-picture",
  "#save-picture",
].map(find);
const choices = [...sheet.querySelectorAll("[aria-pressed]")];
let picture; // made beforehand: the share sheet opens only during a tap

async function showPicture(kind = "game") {
  for (const choice of choices) choice.setAttribute("aria-pressed", choice.value === kind);
  line.textContent = (kind === "game" ? ofGame : ofEvening)(canvas, find(".result"));
  const content = await new Promise((resolve) => canvas.toBlob(resolve));
  picture = new File([content], saveLink.download, { type: content.type });
  URL.revokeObjectURL(saveLink.href);
  saveLink.href = URL.createObjectURL(picture);
  send.hidden = !navigator.canShare?.({ files: [picture] });
}

// What is shared is what the board shows now.
function followResult() {
  if (!isOpen(sheet)) return;
  if (find(".result[data-line]"))
    showPicture(choices.find((each) => each.getAttribute("aria-pressed") === "true").value);
  else closeSheet(sheet);
}

export function startBoast() {
  stage.addEventListener("click", ({ target }) => target.id === "open-boast" && showPicture());
  for (const choice of choices) choice.addEventListener("click", () => showPicture(choice.value));
  // Closing the share sheet rejects. If it fails, saving and copying are still there.
  send.addEventListener("click", () =>
    navigator.share({ files: [picture], text: line.textContent }).catch(() => {}),
  );
  followResult();
  return followResult;
}
