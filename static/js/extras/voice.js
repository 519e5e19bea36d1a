// Reads the scores aloud after each round, if the browser has a voice for the page's language.
import { board, find, stage } from "../board/stage.js";
import { read, write } from "../common/storage.js";

const option = find("#aloud");
const chosen = option.querySelector("input");
let allowed = false;

// The voice for the page's language, if there is one.
function voice() {
  const own = speechSynthesis
    .getVoices()
    .filter(({ lang }) => lang.startsWith(document.documentElement.lang));
  return own.find((each) => each.localService) ?? own[0]; // a local one works offline
}

function speak(text) {
  const speaker = voice();
  if (!speaker) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice: speaker, lang: speaker.lang }),
  );
}

function scores() {
  const said = (card) => `${card.dataset.player} ${card.querySelector("[data-score]").textContent}`;
  return [...stage.querySelectorAll(".card")].map(said).join(", ");
}

function readScores() {
  if (chosen.checked) speak(`${scores()}. ${find(".hero h2")?.textContent ?? ""}`.trim());
}

// Shows the switch in the menu only if there is a voice.
function offer() {
  option.hidden = !voice();
}

function followRounds(before) {
  const { game, rounds, layout } = board().dataset;
  const ended =
    Number(rounds) > Number(before.rounds) || (layout === "result" && before.layout === "play");
  if (ended && game === before.game) readScores();
}

// Returns what to call when the board has changed.
export function startVoice() {
  chosen.checked = Boolean(read("aloud"));
  chosen.addEventListener("change", () => {
    write("aloud", chosen.checked);
    readScores();
  });
  addEventListener("click", () => {
    // WebKit lets a page speak only once it has done so during a tap.
    if (allowed || !chosen.checked) return;
    allowed = true;
    if (!speechSynthesis.speaking) speak("");
  });
  speechSynthesis.onvoiceschanged = offer;
  offer();
  return followRounds;
}
