// The parts of the page that the other modules share.
import { plainly } from "../common/snapshots.js";

export const find = (selector) => document.querySelector(selector);
export const stage = find("#stage");
export const board = () => find("#board");
export const watching = stage.classList.contains("watching");

// Changes only what differs, so the focus, the scrolling and an open sheet stay.
export function morph(target, html, swap = "outerMorph") {
  htmx.swap({ text: plainly(html), target, swap, sourceElement: stage });
}
