// The state of the connection, and the mark in the foot that shows it with the taps that wait. The
// mark opens a sheet that lists them.
import { askToPersist, isClosing, isKeepingTaps, NOT_KEPT, waitingTaps } from "../common/outbox.js";
import { _, ngettext } from "../common/sentences.js";
import { find, isOpen, stage } from "./stage.js";

const CAUSES = {
  offline: _("No connection"),
  gone: _("Link no longer works"),
  slow: _("Trying again"),
  trouble: _("Trying again"),
};

const mark = find("#waiting");
const outboxSheet = find("#outbox");
// How the last request went: "fine", "slow", "offline", "trouble" (the server has a problem), or
// "gone" (the link no longer works).
let reach = "fine";

export const isCutOff = () => reach !== "fine";

export function noteSlow() {
  if (reach === "fine") reach = "slow";
}

// Notes how a request went. `reply` is null if our server did not answer.
export function noteReply(reply) {
  if (!reply) reach = reach === "gone" ? reach : "offline";
  else if (reply.status === 404) reach = "gone";
  else reach = reply.status >= 400 && reply.status !== 409 ? "trouble" : "fine";
}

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
  const sentence = [CAUSES[reach], howMany].filter(Boolean).join(" · ");
  const [figure, word, inFull] = mark.querySelectorAll("b, small, .unseen");
  figure.textContent = count || "";
  word.textContent = count ? ngettext("waits", "wait", count) : _("offline");
  inFull.textContent = sentence;
  mark.hidden = !isCutOff();
  mark.classList.toggle("urgent", reach === "gone" || !isKeepingTaps());
  stage.classList.toggle("gone", reach === "gone");
  outboxSheet.querySelector("h2").textContent = sentence || _("Everything has been sent");
  outboxSheet.querySelector(".warning").textContent = isKeepingTaps() ? "" : NOT_KEPT;
  if (isOpen(outboxSheet)) listTaps();
}

export function startWaiting() {
  mark.addEventListener("click", listTaps);
  mark.addEventListener("click", askToPersist);
}
