// The chart of a game's scores, as SVG. Mirrors templates/parts/chart.html.
import { _ } from "../../../common/sentences.js";
import { CHART_RIGHT, scoreChart } from "../../reports/chart.js";
import { html } from "../html.js";
import { nameWithAvatar } from "./players.js";

export function lineChart({ state, looks }) {
  const chart = scoreChart(state);
  if (!chart) return null;
  const tick = ([mark, y]) =>
    html`<path d="M${chart.left} ${y}H${CHART_RIGHT}"/><text y="${y}">${mark}</text> `;
  const series = chart.series.map((each, seat) => playersLine(each, looks[seat]));
  const label = looks.map(({ name }, seat) => `${name} ${chart.series[seat].final}`).join(", ");
  return html`<svg class="chart" viewBox="0 0 272 190" role="img"
    aria-label="${_("Scores")}: ${label}"> ${chart.ticks.map(tick)}${series}</svg>
    <p class="key">${looks.map(nameWithAvatar)}</p>`;
}

function playersLine({ stretches, labelY }, look) {
  const initial = html`<rect x="-15" y="-9" width="30" height="18"
    rx="9"/><text>${look.initial}</text>`;
  return html`<g class="c${look.colour}">
    ${stretches.map((stretch) => html`<polyline points="${stretch}"/>`)}
    <g transform="translate(${CHART_RIGHT + 20} ${labelY})">${initial}</g>
  </g> `;
}
