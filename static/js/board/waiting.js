// The mark in the foot that says what still waits, and the sheet behind it.
import { askToPersist, isClosing, isKeepingTaps, NOT_KEPT, waitingTaps } from "../common/outbox.js";
import { _, ngettext } from "../common/sentences.js";
import { connection, isCutOff } from "./connection.js";
import { isOpen } from "./sheets.js";
import { find, stage } from "./stage.js";

const CAUSES = {
  offline: _("No connection"),
  gone: _("Link no longer works"),
  slow: _("Trying again"),
  trouble: _("Trying again"),
};
const mark = find("#waiting");
const outboxSheet = find("#outbox");

// The waiting taps but for those that close a round: these change no score, and may be the
// countdown's own doing.
const tapsToTell = () => waitingTaps().filter((tap) => !isClosing(tap));

function listTaps() {
  const item = ({ label }) => Object.assign(document.createElement("li"), { textContent: label });
  outboxSheet.querySelector("ol").replaceChildren(...tapsToTell().map(item));
}

// Shows in the mark and its sheet what is wrong with the connection, and how many taps wait.
export function paintWaiting() {
  const count = tapsToTell().length;
  const howMany = count && ngettext("%(num)d tap waits", "%(num)d taps wait", count);
  const sentence = [CAUSES[connection()], howMany].filter(Boolean).join(" · ");
  const [figure, word, inFull] = mark.querySelectorAll("b, small, .unseen");
  figure.textContent = count || "";
  word.textContent = count ? ngettext("waits", "wait", count) : _("offline");
  inFull.textContent = sentence;
  mark.hidden = !isCutOff();
  mark.classList.toggle("urgent", connection() === "gone" || !isKeepingTaps());
  stage.classList.toggle("gone", connection() === "gone");
  outboxSheet.querySelector("h2").textContent = sentence || _("Everything has been sent");
  outboxSheet.querySelector(".warning").textContent = isKeepingTaps() ? "" : NOT_KEPT;
  if (isOpen(outboxSheet)) listTaps();
}

export function startWaiting() {
  mark.addEventListener("click", listTaps);
  mark.addEventListener("click", askToPersist);
}
