// The parts of the page that the other modules share: the stage, the board on it, and the sheets
// that open over it.
//
// Sheets are popovers, which need no script and stay open when the board is patched. Where the
// browser has none (before iOS 17), an attribute opens them.
import { patch } from "../common/patch.js";
import { elementOf } from "../common/snapshots.js";

export const find = (selector) => document.querySelector(selector);
export const stage = find("#stage");
export const board = () => find("#board");
export const watching = stage.classList.contains("watching");

// Makes a part of the board or of its menus like this HTML.
export const redraw = (part, html) => patch(part, elementOf(html), { refill: true });

const NATIVE = "popover" in HTMLElement.prototype;
const OPEN = NATIVE ? ".sheet:popover-open" : ".sheet[open]";
const sheetOf = (button) => document.getElementById(button?.getAttribute("popovertarget"));

export const openSheets = (within = stage) => [...within.querySelectorAll(OPEN)];
export const isOpen = (sheet) => sheet.matches(OPEN);

export function closeSheet(sheet) {
  if (!isOpen(sheet)) return;
  if (NATIVE) return sheet.hidePopover();
  if (sheet.contains(document.activeElement)) {
    stage.querySelector(`[popovertarget=${sheet.id}]`)?.focus();
  }
  sheet.removeAttribute("open");
}

// Opens a sheet and closes the others, or the one that comes last in the page could lie on top.
export function openSheet(sheet) {
  openSheets().forEach(closeSheet);
  if (NATIVE) sheet.showPopover();
  else sheet.setAttribute("open", "");
  sheet.querySelector(".panel").focus();
}

export function startSheets() {
  // A sheet covers the board, so it closes when the keyboard moves on to what is behind it.
  stage.addEventListener("focusin", ({ target }) => {
    if (target.closest(".sheet")) return;
    for (const sheet of openSheets()) if (sheetOf(target) !== sheet) closeSheet(sheet);
  });
  if (NATIVE) return;
  stage.addEventListener("click", ({ target }) => {
    const sheet = sheetOf(target.closest("[popovertarget]"));
    if (sheet) (isOpen(sheet) ? closeSheet : openSheet)(sheet);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && openSheets().forEach(closeSheet));
}
