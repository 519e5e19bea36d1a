// The parts of the page that the other modules share.
export const find = (selector) => document.querySelector(selector);
export const stage = find("#stage");
export const board = () => find("#board");
export const version = () => Number(board().dataset.version);
export const watching = stage.classList.contains("watching");

export function listTaps(within, taps) {
  const item = (tap) => Object.assign(document.createElement("li"), { textContent: tap.label });
  within.querySelector(".taps").replaceChildren(...taps.map(item));
}

// "board": a newer board is on screen. "change": the outbox or the connection changed.
export const on = (name, listener) => stage.addEventListener(`toepen:${name}`, listener);
export const emit = (name, detail) => stage.dispatchEvent(new CustomEvent(`toepen:${name}`, { detail }));

// Sheets are popovers. Where the browser has none (before iOS 17), an attribute opens them.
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
