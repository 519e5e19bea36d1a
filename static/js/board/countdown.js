// The countdown on the button that closes a complete round by hand. When it runs out, the button
// presses itself.
//
// A + or − names its round, and this tap closes it. So neither the rules nor the store need a
// clock, and taps that waited offline keep their rounds. The tap names the length of the log and is
// never refused: every scorer's phone counts down, and a + on another may have started it again.
import { forget, read, write } from "../common/storage.js";
import { REACTION_MS, shownFields } from "./shown.js";
import { board, find, stage } from "./stage.js";

const RUNS_OUT_MS = 5000;
const PRESS_MS = 400;
const COUNTDOWN = `countdown${location.pathname}`;
let enterTaps;
let running = null; // { key, until, ranOut }. A further + or − gives the button another key.
let runningOut;
let bar;
let touchedAt = 0;

// Enters the button's tap, or waits a moment more if the screen was just touched.
function runOut(button) {
  // A finger that is down may be on one more + for this round.
  if (Date.now() - touchedAt < PRESS_MS) return paintCountdown(PRESS_MS);
  running.ranOut = true;
  enterTaps([{ label: button.textContent, fields: { tap: button.value, ...shownFields() } }]);
  // A thumb that was on its way to the button must not press what came in its place.
  stage.classList.add("ran-out");
  setTimeout(() => stage.classList.remove("ran-out"), REACTION_MS);
}

// Starts, continues or stops the countdown, to suit the board on screen. It runs for `atLeast` so
// many more milliseconds. Its end is kept on the phone as a time of day, so a locked screen or a
// reload does not start it again.
export function paintCountdown(atLeast = 0) {
  const button = find(".runs-out");
  clearTimeout(runningOut);
  bar?.cancel();
  if (!button) {
    if (running) forget(COUNTDOWN);
    running = null;
    return;
  }
  const key = `${board().dataset.game} ${button.value}`;
  if (running?.key !== key) {
    const kept = read(COUNTDOWN);
    running = kept?.key === key ? kept : { key, until: Date.now() + RUNS_OUT_MS };
    write(COUNTDOWN, running);
  }
  const left = Math.min(running.until - Date.now(), RUNS_OUT_MS);
  const timing = {
    pseudoElement: "::before",
    duration: RUNS_OUT_MS,
    delay: left - RUNS_OUT_MS,
    fill: "forwards",
  };
  bar = button.animate({ transform: ["scaleX(1)", "scaleX(0)"] }, timing);
  if (!running.ranOut) runningOut = setTimeout(runOut, Math.max(left, atLeast), button);
}

// `enter` is that of taps.js. Importing it would make a circle.
export function startCountdown(enter) {
  enterTaps = enter;
  stage.addEventListener("pointerdown", () => (touchedAt = Date.now()));
}
