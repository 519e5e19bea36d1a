// Long names in the header and the foot give way to their initials, but only where they do not fit.
import { stage } from "./stage.js";

const ROOMS = ".title p, #status, #next-round";
const isCut = (part) =>
  part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;

function fitNow() {
  for (const room of stage.querySelectorAll(ROOMS)) {
    const names = [...room.querySelectorAll("bdi[data-initial]")];
    const parts = [room, ...room.children];
    for (const name of names) name.classList.remove("by-initial");
    while (names.length && parts.some(isCut)) names.pop().classList.add("by-initial");
  }
}

// Shows long names in the header and the foot by their initial, where they do not fit. The server
// sends both, as only the browser knows what fits. It measures just before the screen is drawn,
// when the browser has to lay it out anyway.
export const fitNames = () => requestAnimationFrame(fitNow);
