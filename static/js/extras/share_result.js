// The sheet that sends a result to the group's chat, as a picture and a line of text. It never
// holds a link.
import { closeSheet, find, isOpen, stage } from "../board/stage.js";
import { ofEvening, ofGame } from "./picture.js";

const sheet = find("#boast");
const canvas = find("#boast canvas");
const line = find("#boast-line");
const send = find("#send-picture");
const saveLink = find("#save-picture");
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

// Redraws an open sheet from the board as it is now, or closes it if the result is gone.
function followResult() {
  if (!isOpen(sheet)) return;
  const chosen = choices.find((each) => each.getAttribute("aria-pressed") === "true");
  if (find(".result[data-line]")) showPicture(chosen.value);
  else closeSheet(sheet);
}

// Returns what to call when the board has changed.
export function startSharingResult() {
  stage.addEventListener("click", ({ target }) => target.id === "open-boast" && showPicture());
  for (const choice of choices) choice.addEventListener("click", () => showPicture(choice.value));
  // Closing the share sheet rejects. If it fails, saving and copying are still there.
  send.addEventListener("click", () =>
    navigator.share({ files: [picture], text: line.textContent }).catch(() => {}),
  );
  followResult();
  return followResult;
}
