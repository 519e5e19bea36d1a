// The parts of the page that the other modules share.
export const find = (selector) => document.querySelector(selector);
export const stage = find("#stage");
export const board = () => find("#board");
export const version = () => Number(board().dataset.version);
export const watching = stage.classList.contains("watching");

// Where the board stands. A tap carries this, so that the server knows what it was meant for.
export function position() {
  const { game, seen } = board().elements;
  return { game: game.value, seen: seen.value };
}

// "board": a newer board is on screen. "change": the outbox or the connection changed.
export const on = (name, listener) => stage.addEventListener(`toepen:${name}`, listener);
export const emit = (name, detail) => stage.dispatchEvent(new CustomEvent(`toepen:${name}`, { detail }));
