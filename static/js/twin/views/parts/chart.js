// scoreboard/reports/chart.py, and templates/parts/chart.html.
import { _ } from "../../../common/sentences.js";
import { linesOf } from "../../rules/lines.js";
import { scoreAtTable } from "../../rules/state.js";
import { html } from "../html.js";
import { nameWithAvatar } from "./players.js";

const [TOP, BOTTOM, RIGHT] = [10, 180, 232];
const MOST_POINTS = 30;
const LABEL_HEIGHT = 19;
const LETTER_WIDTH = 6;

function spread(wanted) {
  const order = [...wanted.keys()].sort((one, other) => wanted[one] - wanted[other]);
  const placed = [];
  let floor = TOP;
  for (const [rank, index] of order.entries()) {
    placed[index] = Math.min(
      Math.max(wanted[index], floor),
      BOTTOM - (order.length - 1 - rank) * LABEL_HEIGHT,
    );
    floor = placed[index] + LABEL_HEIGHT;
  }
  return placed;
}

export function scoreChart({ state, looks }) {
  const lines = linesOf(state);
  if (!lines.length) return null;
  const rows = [lines[0].before, ...lines.map((line) => line.after)].map((each) =>
    looks.map((_look, seat) => scoreAtTable(each, seat)),
  );
  const steps = Math.min(rows.length, MOST_POINTS) - 1;
  const shown = Array.from(
    { length: steps + 1 },
    (_each, step) => rows[Math.floor((step * lines.length) / steps)],
  );
  const finals = looks.map(
    (_look, seat) => rows.findLast((row) => row[seat] !== null)?.[seat] ?? 0,
  );
  const values = [...shown.flat(), ...finals].filter((value) => value !== null);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const left = 8 + LETTER_WIDTH * String(high).length;
  const x = (step) => left + Math.floor((step * (RIGHT - left)) / steps);
  const y = (value) =>
    BOTTOM - Math.floor(((value - low) * (BOTTOM - TOP)) / Math.max(high - low, 1));
  const heights = spread(finals.map(y));
  const ticks = [...new Set([low, high])].map(
    (mark) => html`<path d="M${left} ${y(mark)}H${RIGHT}"/><text y="${y(mark)}">${mark}</text> `,
  );
  const series = looks.map((look, seat) => {
    const points = shown.map((row, step) =>
      row[seat] === null ? "|" : `${x(step)},${y(row[seat])}`,
    );
    const stretches = points
      .join(" ")
      .split("|")
      .map((stretch) => stretch.trim())
      .filter(Boolean);
    return html`<g class="c${look.colour}">
${stretches.map((stretch) => html`<polyline points="${stretch}"/>`)}
    <g transform="translate(${RIGHT + 12} ${heights[seat]})"><circle r="8.5"/><text class="initial">${look.initial}</text><text x="12">${!look.isLong && look.name}</text></g>
  </g> `;
  });
  const label = looks.map(({ name }, seat) => `${name} ${finals[seat]}`).join(", ");
  return html`<svg class="chart" viewBox="0 0 340 190" role="img" aria-label="${_("Scores")}: ${label}"> ${ticks}${series}</svg>
<p class="key">${looks.filter((look) => look.isLong).map(nameWithAvatar)}</p>`;
}
