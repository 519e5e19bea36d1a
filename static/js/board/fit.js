// Long names in the header and the foot give way to their initials, but only where they do not fit.
import { stage } from "./stage.js";

const ROOMS = ".title p, #status, #said, #next-round";
const overflows = (room) => room.scrollHeight > room.clientHeight + 1 || room.scrollWidth > room.clientWidth + 1;

function fitNow() {
  const rooms = [...stage.querySelectorAll(ROOMS)].map((room) => [room, [...room.querySelectorAll("bdi[data-initial]")]]);
  for (const [, names] of rooms) for (const name of names) name.classList.remove("by-initial");
  for (const [room, names] of rooms) {
    while (names.length && overflows(room)) names.pop().classList.add("by-initial");
  }
}

// Just before the screen is drawn, when the browser has to lay it out anyway.
export const fitNames = () => requestAnimationFrame(fitNow);
