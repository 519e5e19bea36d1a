// The parts of the page that the other modules share.
import { patch } from "../common/patch.js";
import { elementOf } from "../common/snapshots.js";

export const find = (selector) => document.querySelector(selector);
export const stage = find("#stage");
export const board = () => find("#board");
export const watching = stage.classList.contains("watching");

// Makes a part of the board or of its menus like this HTML.
export const redraw = (part, html) => patch(part, elementOf(html), { refill: true });
