// What the phone itself can do: stay awake, buzz and sound.
import { read, write } from "../common/kept.js";
import { board, find, on } from "./stage.js";

let wakeLock = null;

// Browsers offer this only on https and localhost.
async function stayAwake() {
  const playing = board().dataset.layout === "play" && !document.hidden;
  if (playing === Boolean(wakeLock)) return;
  const held = wakeLock;
  wakeLock = playing ? navigator.wakeLock?.request("screen").catch(() => {}) : null;
  (await held)?.release();
}

const sound = find("#sound");
let audio;

function thump() {
  audio ??= new AudioContext();
  audio.resume();
  for (const at of [audio.currentTime, audio.currentTime + 0.16]) {
    const tone = new OscillatorNode(audio, { frequency: 220, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(1, at).exponentialRampToValueAtTime(0.001, at + 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.12);
  }
}

sound.checked = Boolean(read("sound"));
sound.addEventListener("change", () => {
  write("sound", sound.checked);
  if (sound.checked) thump();
});

on("board", ({ detail: before }) => {
  if (Number(board().dataset.knocks) > Number(before.knocks)) {
    navigator.vibrate?.([40, 60, 40]);
    if (sound.checked) thump();
  }
  stayAwake();
});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
