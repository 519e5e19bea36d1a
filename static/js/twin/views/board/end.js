// The end screen of a game. Mirrors templates/board/_end.html.
import { _ } from "../../../common/sentences.js";
import { limitToPlayOn } from "../../rules/arranging.js";
import { linesOf } from "../../rules/lines.js";
import { forTheChat, gameTitle } from "../../wording/results.js";
import { playingOn } from "../../wording/settings.js";
import { attributes, html } from "../html.js";
import { awardList, eveningTotals, hero, ranking } from "../parts/result.js";
import { button, buttonFor } from "./buttons.js";

export function endOfGame(table, game) {
  const lines = linesOf(game.state);
  const toShare =
    game.counts &&
    attributes({
      "data-group": table.title,
      "data-title": `${table.title} · ${gameTitle(game.number)}`,
      "data-line": forTheChat(game.state, game.names),
    });
  return html`<section class="result" tabindex="-1" aria-label="${_("Result")}"${toShare}>
    ${hero(game)}
    ${ranking(game, lines)}
    ${awardList(game, lines)}
    ${!table.sitting && eveningTotals(table, game)}
    ${table.sitting ? toTheTournament(table) : whatNext(game)}</section>`;
}

function toTheTournament({ guest, round }) {
  const [address, label] = guest
    ? [round?.wall, _("Ranking")]
    : [`${location.pathname}/tournament`, _("To the tournament")];
  return address && html`<p class="next"><a href="${address}">${label}</a></p>`;
}

const whatNext = (game) => html`<p class="next">
  ${playOnButton(game)}
  <a href="${location.pathname}/new">${_("Change set-up")}</a>
  <a href="${location.pathname}/settle">${_("Settle up")}</a>
</p> `;

// The button that raises the limit of a game that has reached it.
function playOnButton(game) {
  const limit = !game.voided && limitToPlayOn(game.state);
  if (!limit) return null;
  const raising = buttonFor(game, `set limit ${limit}`, { type: "set", rules: { limit } });
  return button({ ...raising, label: playingOn(game.state.settings, limit) });
}
