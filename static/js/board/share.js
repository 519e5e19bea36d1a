// The share sheet is not part of a board's update, but its watching link can be replaced.
import { board, find, on, version } from "./stage.js";

on("board", () => {
  const link = find("#watch-link");
  const address = new URL(board().dataset.watch, link.href).href;
  if (address === link.href) return;
  Object.assign(link, { href: address, textContent: address });
  const code = link.parentNode.querySelector(".qr");
  code.src = new URL(`?${version()}`, code.src);
});
