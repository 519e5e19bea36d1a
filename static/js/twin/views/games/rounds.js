// The rounds so far. Mirrors templates/games/_rounds.html, but for its links: changing a round
// needs the server.
import { _ } from "../../../common/sentences.js";
import { lengthOf } from "../../language.js";
import { arranges, linesOf } from "../../rules/lines.js";
import { isForMoney } from "../../rules/settings.js";
import { isFinished, scoreAtTable } from "../../rules/state.js";
import { recount } from "../../wording/actions.js";
import { headline } from "../../wording/money.js";
import { onView } from "../board/fragments.js";
import { classes, html } from "../html.js";
import { avatar, bitchDots, nameOf } from "../parts/players.js";

export function roundsHtml(table) {
  const { state, names, looks } = onView(table);
  if (!state.moves) return html`<p>${_("Nothing has been played yet.")}</p>`;
  const heads = looks.map((look) => html`<th scope="col">${nameOf(look)}${avatar(look)}</th>`);
  const crowded = names.length * Math.max(...names.map(lengthOf)) > 28;
  return html`<table class="${classes("rounds", crowded && "crowded")}">
    <thead>
      <tr> <th scope="col">#</th> ${heads} </tr>
    </thead>
    ${linesOf(state).map((line) => roundRows(line, names))}</table>`;
}

// One line of the scoresheet: a row of scores, and a row that tells what happened.
function roundRows(line, names) {
  const { after } = line;
  const mark = line.number ?? (arranges(after) ? "·" : "±");
  const soFar = !isFinished(after) && _("So far:");
  const money = isForMoney(after.settings) && html`<em>${soFar} ${headline(after, names)}</em>`;
  return html`<tbody>
    <tr>
      <th scope="rowgroup" rowspan="2">${mark}</th>
      ${names.map((_name, seat) => scoreCell(line, seat))}
    </tr>
    <tr>
      <td colspan="${names.length}" class="story"> ${recount(line, names)}. ${money} </td>
    </tr>
  </tbody> `;
}

function scoreCell({ before, after, winner }, seat) {
  const score = scoreAtTable(after, seat);
  if (score === null) return html`<td> </td> `;
  const [points, limit] = [after.players[seat].bitchPoints, after.settings.bitch_limit];
  const kind = seat === winner ? "won" : score === scoreAtTable(before, seat) && "same";
  const dots = points > 0 && limit > 0 && bitchDots(points, limit);
  return html`<td> <b class="${kind}">${score}</b> ${dots} </td> `;
}
