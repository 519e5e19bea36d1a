// Sheets are popovers. Where the browser has none (before iOS 17), an attribute opens them.
import { stage } from "./stage.js";

const NATIVE = "popover" in HTMLElement.prototype;
export const openSheets = (within = stage) => [...within.querySelectorAll(NATIVE ? ":popover-open" : ".sheet[open]")];
const sheetOf = (button) => document.getElementById(button?.getAttribute("popovertarget"));

export function close(sheet) {
  if (NATIVE) return sheet.hidePopover();
  if (sheet.contains(document.activeElement)) stage.querySelector(`[popovertarget=${sheet.id}]`).focus();
  sheet.removeAttribute("open");
}

// A sheet covers the board, so it closes when the keyboard moves on to what is behind it.
stage.addEventListener("focusin", ({ target }) => {
  if (target.closest(".sheet")) return;
  for (const sheet of openSheets()) if (sheetOf(target) !== sheet) close(sheet);
});

if (!NATIVE) {
  for (const sheet of openSheets()) close(sheet); // a saved page is as it looked then
  stage.addEventListener("click", ({ target }) => {
    const sheet = sheetOf(target.closest("[popovertarget]"));
    if (!sheet) return;
    if (sheet.hasAttribute("open")) return close(sheet);
    openSheets().forEach(close); // or the one that comes last in the page would lie on top
    sheet.setAttribute("open", "");
    sheet.querySelector(".panel").focus();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && openSheets().forEach(close));
}
