// Puts the board from a reply on screen, if it is newer.
import { reloadAfresh } from "./offline.js";
import { board, emit, stage, version } from "./stage.js";

export const versionOf = (reply) => Number(reply.headers.get("Scoreboard-Version") ?? NaN);

export function show(reply) {
  if (reply.release !== stage.dataset.release) return reloadAfresh();
  if (!(versionOf(reply) > version())) return;
  const before = { ...board().dataset };
  htmx.swap({ text: reply.text, target: board(), swap: "outerMorph", sourceElement: stage });
  emit("board", before);
}
