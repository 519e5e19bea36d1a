// Lays out the chart of a game's scores. Mirrors scoreboard/reports/chart.py.
import { linesOf } from "../rules/lines.js";
import { scoreAtTable, seatsOf } from "../rules/state.js";

const [TOP, BOTTOM] = [10, 180];
export const CHART_RIGHT = 232;
const MOST_POINTS = 30;
const LABEL_HEIGHT = 19;
const LETTER_WIDTH = 7;

// Returns { left, ticks, series }, with a series for each seat, or null if nothing was played.
export function scoreChart(game) {
  const lines = linesOf(game);
  if (!lines.length) return null;
  const seats = seatsOf(game);
  const states = [lines[0].before, ...lines.map((line) => line.after)];
  const rows = states.map((state) => seats.map((seat) => scoreAtTable(state, seat)));
  const steps = Math.min(rows.length, MOST_POINTS) - 1;
  const rowAt = (step) => rows[Math.floor((step * lines.length) / steps)];
  const shown = [...Array(steps + 1).keys()].map(rowAt);
  const finals = seats.map((seat) => rows.findLast((row) => row[seat] !== null)?.[seat] ?? 0);
  const values = [...shown.flat(), ...finals].filter((value) => value !== null);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const left = 8 + LETTER_WIDTH * String(high).length;
  const x = (step) => left + Math.floor((step * (CHART_RIGHT - left)) / steps);
  const y = (value) =>
    BOTTOM - Math.floor(((value - low) * (BOTTOM - TOP)) / Math.max(high - low, 1));
  const labelHeights = spread(finals.map(y));
  const series = seats.map((seat) => {
    const points = shown.map((row, step) => row[seat] !== null && `${x(step)},${y(row[seat])}`);
    return { stretches: stretchesOf(points), final: finals[seat], labelY: labelHeights[seat] };
  });
  return { left, series, ticks: [...new Set([low, high])].map((mark) => [mark, y(mark)]) };
}

// Joins points into lines, with a break wherever the player was not at the table.
function stretchesOf(points) {
  const joined = points.map((point) => point || "|").join(" ");
  return joined
    .split("|")
    .map((stretch) => stretch.trim())
    .filter(Boolean);
}

// Moves the labels apart, each as near to its wanted height as it can be.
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
