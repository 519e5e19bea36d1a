// Small motion that says what has changed: a point that lands, a round that closes, a new leader.
import { board } from "../board/stage.js";

const SWELL = { transform: ["scale(1)", "scale(1.25)", "scale(1)"], offset: [0, 0.3, 1] };
const TURN = { opacity: [0.2, 1] };
const TIMING = { duration: 350, easing: "ease-out" };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

const allOf = (selector) => [...board().querySelectorAll(selector)];
const seatOf = (part) => part.closest(".card").id;
const figures = () => new Map(allOf("[data-score]").map((it) => [seatOf(it), it.dataset.score]));
const leaders = () => allOf(".ahead").map(seatOf);
const standing = () => ({ ...board().dataset, scores: figures(), leaders: leaders() });

function move(was, now) {
  if (reduced.matches || now.game !== was.game) return;
  const landed = allOf("[data-score]").filter(
    (it) => it.dataset.score !== was.scores.get(seatOf(it)),
  );
  const crowned = allOf(".ahead").filter((it) => !was.leaders.includes(seatOf(it)));
  for (const part of [...landed, ...crowned]) part.animate(SWELL, TIMING);
  if (now.rounds !== was.rounds) board().querySelector(".title").animate(TURN, TIMING);
}

// Returns what to call when the board has changed.
export function startMotion() {
  let seen = standing();
  function follow() {
    const was = seen;
    seen = standing();
    move(was, seen);
  }
  // After the new board is drawn, so that no tap waits for its motion.
  return () => requestAnimationFrame(() => setTimeout(follow));
}
