// What the phone itself can do: stay awake, buzz and sound.
// WebKit allows the first and the last only during a tap, so every tap asks again.
import { read, write } from "../common/storage.js";
import { board, find } from "../board/stage.js";

const LATE_MS = 500;
const sound = find("#sound input");
let audio;
let wakeLock = null;
let asking = false;

const playing = () => board().dataset.layout === "play" && !document.hidden;

// Keeps the screen on while a game is played. Browsers offer this only on https and localhost, and
// may end it at any time.
async function stayAwake() {
  if (playing() && !asking && (!wakeLock || wakeLock.released)) {
    asking = true;
    wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
    asking = false;
  }
  if (!playing()) {
    wakeLock?.release();
    wakeLock = null;
  }
}

function allowSound() {
  audio ??= new AudioContext();
  return audio.resume();
}

// Sounds two knocks on a table.
async function thump() {
  const knockedAt = performance.now();
  await allowSound();
  if (performance.now() - knockedAt > LATE_MS) return; // it had to wait for a tap
  for (const at of [audio.currentTime, audio.currentTime + 0.16]) {
    const tone = new OscillatorNode(audio, { frequency: 220, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(1, at).exponentialRampToValueAtTime(0.001, at + 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.12);
  }
}

function followKnocks(before) {
  if (Number(board().dataset.knocks) > Number(before.knocks)) {
    navigator.vibrate?.([40, 60, 40]);
    if (sound.checked) thump();
  }
  stayAwake();
}

// Returns what to call when the board has changed.
export function startDevice() {
  sound.checked = Boolean(read("sound"));
  sound.addEventListener("change", () => {
    write("sound", sound.checked);
    if (sound.checked) thump();
  });
  addEventListener("click", () => {
    stayAwake();
    if (sound.checked) allowSound();
  });
  document.addEventListener("visibilitychange", stayAwake);
  stayAwake();
  return followKnocks;
}
