// The parts of the page that the other modules share.
export const find = (selector) => document.querySelector(selector);
export const stage = find("#stage");
export const board = () => find("#board");
export const watching = stage.classList.contains("watching");

// Indentation differs between the server's HTML and the twin's, and means nothing.
export const plainly = (text) => String(text).replace(/[ \n]{2,}|\n/g, " ").trim();

export const elementOf = (html) => Object.assign(document.createElement("template"), { innerHTML: plainly(html) }).content.firstElementChild;

// Changes only what differs, so the focus, the scrolling and an open sheet stay.
export function morph(target, html, swap = "outerMorph") {
  htmx.swap({ text: plainly(html), target, swap, sourceElement: stage });
}

export function listTaps(list, taps) {
  list.replaceChildren(...taps.map((tap) => Object.assign(document.createElement("li"), { textContent: tap.label })));
}
