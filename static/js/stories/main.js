// What the board asks when two phones have played on apart. Offline play does not need it, so it is
// served apart from the twin, from which it takes all that it imports.
import { compareStories } from "./compare.js";
import { storyHtml } from "./views/story.js";

export function tell(story, table) {
  const compared = compareStories(story, table);
  return { ...compared, html: storyHtml(compared) };
}
