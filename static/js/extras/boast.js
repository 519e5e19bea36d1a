// The sheet that sends a result to the group's chat. It never holds a link.
import { close, find, on } from "../board/stage.js";
import { ofEvening, ofGame } from "./picture.js";

const sheet = find("#boast");
const [canvas, line, send, save] = ["#boast canvas", "#boast-line", "#send-picture", "#save-picture"].map(find);
const choices = [...sheet.querySelectorAll("[aria-pressed]")];
let picture; // made beforehand: the share sheet opens only during a tap

export async function show(kind = "game") {
  for (const choice of choices) choice.setAttribute("aria-pressed", choice.value === kind);
  line.textContent = (kind === "game" ? ofGame : ofEvening)(canvas, find(".result"));
  const content = await new Promise((resolve) => canvas.toBlob(resolve));
  picture = new File([content], save.download, { type: content.type });
  URL.revokeObjectURL(save.href);
  save.href = URL.createObjectURL(picture);
  send.hidden = !navigator.canShare?.({ files: [picture] });
}

for (const choice of choices) choice.addEventListener("click", () => show(choice.value));
// Closing the share sheet rejects. If it fails, saving and copying are still there.
send.addEventListener("click", () => navigator.share({ files: [picture], text: line.textContent }).catch(() => {}));

// What is shared is what the board shows now.
on("board", () => {
  if (!sheet.getClientRects().length) return;
  if (find(".result[data-line]")) show(choices.find((each) => each.getAttribute("aria-pressed") === "true").value);
  else close(sheet);
});
