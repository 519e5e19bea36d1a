// The parts of the page that the other modules share.
export const find = (selector) => document.querySelector(selector);
export const stage = find("#stage");
export const board = () => find("#board");
export const version = () => Number(board().dataset.version);
export const watching = stage.classList.contains("watching");

const REACTION_MS = 1000;
const shown = []; // which game and log length were on screen since when, newest first

function noteShown() {
  const { game, seen } = board().elements;
  const at = shown.length ? performance.now() : -Infinity;
  shown.unshift({ game: Number(game.value), seen: Number(seen.value), at });
  shown.length = Math.min(shown.length, 20);
}

// Where the board stands. A tap carries this, so that the server knows what it was meant for.
// `sure` is how much of the log has been on screen long enough for a person to have noticed.
export function position() {
  const { game, seen } = shown[0];
  const noticed = shown.find(({ at }) => performance.now() - at > REACTION_MS);
  return { game, seen, sure: noticed?.game === game ? noticed.seen : 0 };
}

export function listTaps(within, taps) {
  const item = (tap) => Object.assign(document.createElement("li"), { textContent: tap.label });
  within.querySelector(".taps").replaceChildren(...taps.map(item));
}

// "board": a newer board is on screen. "change": the outbox or the connection changed.
export const on = (name, listener) => stage.addEventListener(`toepen:${name}`, listener);
export const emit = (name, detail) => stage.dispatchEvent(new CustomEvent(`toepen:${name}`, { detail }));

noteShown();
on("board", noteShown);
