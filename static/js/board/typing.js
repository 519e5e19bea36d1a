// The sheets in which something is typed. One that is refused stays as it is, and says why.
import { predicted } from "./predicted.js";
import { board, find, openSheet } from "./stage.js";

const FIELDS = "input[name]:not([type=checkbox]:not(:checked)), select";
const TYPED_LENGTH = 1001; // too long for the server, and short enough to be sent

// The values of the fields in a part of a sheet, by name.
export function typedIn(part) {
  const fields = [...(part?.querySelectorAll(FIELDS) ?? [])];
  return Object.fromEntries(fields.map(({ name, value }) => [name, value.slice(0, TYPED_LENGTH)]));
}

function fillLine(line, text) {
  Object.assign(line, { textContent: text, hidden: !text });
}

// Shows in a `.typed` part why it is refused.
export function sayInSheet(part, message) {
  const line = part.querySelector(".error");
  fillLine(line, message);
  line.scrollIntoView({ block: "nearest" });
}

// Opens the sheet that a tap came from again, with what was typed and the server's refusal. False
// if the tap came from no typed sheet.
export function reopenTyped({ fields }, message) {
  const part = find(`#menus [value="${fields.tap}"]`)?.closest(".typed");
  if (!part) return false;
  for (const field of part.querySelectorAll("input:not([type=hidden]), select")) {
    if (field.type === "checkbox") field.checked = field.name in fields;
    else field.value = fields[field.name] ?? "";
  }
  part.setAttribute("open", "");
  openSheet(part.closest(".sheet"));
  sayInSheet(part, message);
  return true;
}

// Says under the field of the limit what the typed number would do.
export function paintLimit() {
  const line = find("#limit-does"); // a watcher and a tournament's table have none
  if (!line) return;
  const effect = predicted((twin) => twin.limitDoes(board().elements["set-limit"].value));
  fillLine(line, effect ?? "");
}

function onEdit() {
  for (const line of document.querySelectorAll(".typed .error")) fillLine(line, "");
  paintLimit();
}

// Resets a typed sheet as it opens, fills a field from a shortcut, and puts the cursor in a name to
// be changed. Only a latecomer's name outlasts the closing of its sheet.
function onSheetClick(event) {
  const { target } = event;
  const renaming = target.closest(".typed > summary")?.parentNode;
  const opens = target.closest("[popovertarget]");
  if (renaming || opens?.matches("[popovertarget=change-rules], [popovertarget=take-over]")) {
    board().reset();
  }
  if (target.dataset.fills) board().elements[target.dataset.fills].value = target.textContent;
  if (renaming || opens || target.dataset.fills) onEdit();
  if (!renaming || renaming.open) return;
  event.preventDefault(); // an iPhone brings up its keyboard only during the tap
  renaming.open = true;
  renaming.querySelector("input").focus();
  renaming.querySelector("input").select();
}

// Enter goes on to the next score, and then saves. In a latecomer's name it only puts the keyboard
// away, which may cover the seats.
function onSheetKey(event) {
  const { key, target, isComposing } = event;
  const part = target.closest(".typed");
  if (key !== "Enter" || isComposing || !part || !target.matches("[type=text]")) return;
  const save = part.querySelector("[name=tap]");
  const scores = [...part.querySelectorAll("[name^=score]")];
  const next = target.name === "newcomer" ? save : scores[scores.indexOf(target) + 1];
  event.preventDefault();
  if (next) next.focus();
  else save.click();
}

export function startTyping() {
  const menus = find("#menus");
  menus.addEventListener("click", onSheetClick);
  menus.addEventListener("input", onEdit);
  menus.addEventListener("keydown", onSheetKey);
}
