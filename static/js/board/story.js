// The sheet that asks what becomes of taps that were set aside: see `setAside` in common/outbox.js.
// The scorer may close it and play on. The mark in the foot opens it again.
import { forgetStory, hasStory, oldestStory } from "../common/outbox.js";
import { predicted } from "./predicted.js";
import { closeSheet, isOpen, openSheet } from "./sheets.js";
import { position, REACTION_MS } from "./sight.js";
import { find, listTaps, morph } from "./stage.js";

const storySheet = find("#story");
let asked = null; // { story, choices }, as the sheet shows them
let stories = null; // stories/main.js, once it has loaded

export function useStories(loaded) {
  stories = loaded;
}

// Without the twin there are no rounds to show, only the taps.
function plainChoices({ taps, afterTheEnd, anyway }) {
  const again = taps.map(({ id, at, label, fields }, index) => {
    if (afterTheEnd) return { id, label, fields: { at, ...fields, confirmed: 1 } };
    const tap = anyway && index === 0 ? `${fields.tap} anyway` : fields.tap;
    const round = fields.round && Number(fields.round) + position().seen; // after those of the other phone
    return { label, fields: { at, ...fields, tap, round, ...position(), sure: position().seen, sure_game: position().game } };
  });
  return { add: { taps: again }, drop: { taps: [] } };
}

function drawStory() {
  const story = oldestStory();
  const told = stories && story.facts && !story.afterTheEnd ? predicted((twin) => stories.tell(story, twin.table)) : null;
  const [why, drawn, plain] = storySheet.querySelectorAll(".why, .drawn, .plain");
  asked = { story, choices: told?.choices ?? plainChoices(story) };
  why.textContent = story.why;
  [why.hidden, drawn.hidden, plain.hidden] = [Boolean(told?.theirs.length || told?.shared.length), !told, Boolean(told)];
  if (told) morph(drawn, told.html, "innerMorph");
  else listTaps(plain.querySelector("ol"), story.taps);
  plain.querySelector(".after-the-end").hidden = !story.afterTheEnd;
  return !told?.isEmpty;
}

export function paintStory() {
  if (!hasStory()) return closeSheet(storySheet);
  if (isOpen(storySheet)) drawStory();
}

// A thumb that was on its way to the board must not choose.
export function raiseStory() {
  while (hasStory() && !drawStory()) forgetStory(asked.story); // only taps that undo each other
  if (!hasStory()) return;
  openSheet(storySheet);
  storySheet.classList.add("arriving");
  setTimeout(() => storySheet.classList.remove("arriving"), REACTION_MS);
}

// `enter` gets the taps that the scorer chose to add.
export function startStories(enter) {
  find("#waiting").addEventListener("click", () => hasStory() && drawStory());
  storySheet.addEventListener("click", ({ target }) => {
    const choice = asked.choices[target.closest("button")?.value];
    if (!choice) return;
    forgetStory(asked.story);
    enter(choice.taps);
    raiseStory();
  });
}
