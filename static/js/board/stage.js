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
