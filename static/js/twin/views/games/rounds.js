// The rounds so far, as templates/games/_rounds.html but without its links.
import { _ } from "../../../common/sentences.js";
import { arranges, linesOf } from "../../rules/lines.js";
import { isForMoney } from "../../rules/settings.js";
import { isFinished, scoreAtTable } from "../../rules/state.js";
import { recount } from "../../wording/actions.js";
import { lengthOf } from "../../language.js";
import { headline } from "../../wording/money.js";
import { onView } from "../board/board.js";
import { classes, html } from "../html.js";
import { avatar, bitchDots, nameOf } from "../parts/players.js";

const lineMark = (line) => line.number ?? (arranges(line.after) ? "·" : "±");

function scoreCell({ before, after, winner }, seat) {
  const score = scoreAtTable(after, seat);
  if (score === null) return html`<td></td>`;
  const [points, limit] = [after.players[seat].bitchPoints, after.settings.bitch_limit];
  const kind = seat === winner ? "won" : score === scoreAtTable(before, seat) && "same";
  return html`<td><b class="${kind}">${score}</b>${points > 0 && limit > 0 && bitchDots(points, limit)}</td>`;
}

export function roundsHtml(table) {
  const { state, names, looks } = onView(table);
  if (!state.moves) return html`<p>${_("Nothing has been played yet.")}</p>`;
  const rows = linesOf(state).map((line) => {
    const money =
      isForMoney(line.after.settings) &&
      html`<em>${!isFinished(line.after) && _("So far:")} ${headline(line.after, names)}</em>`;
    return html`<tbody><tr><th scope="rowgroup" rowspan="2">${lineMark(line)}</th>${names.map((_name, seat) => scoreCell(line, seat))}</tr>
<tr><td colspan="${names.length}" class="story">${recount(line, names)}. ${money}</td></tr></tbody>`;
  });
  const heads = looks.map((look) => html`<th scope="col">${nameOf(look)}${avatar(look)}</th>`);
  const crowded = names.length * Math.max(...names.map(lengthOf)) > 28;
  return html`<table class="${classes("rounds", crowded && "crowded")}"><thead><tr><th scope="col">#</th>${heads}</tr></thead>${rows}</table>`;
}
