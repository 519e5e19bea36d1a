// All of the board that changes. Mirrors templates/board/_board.html.
import { _ } from "../../../common/sentences.js";
import { batchOnBoard } from "../../store/games/stored_game.js";
import { attributes, classes, html } from "../html.js";
import { card } from "./card.js";
import { debtsSheet } from "./debts.js";
import { endOfGame } from "./end.js";
import { foot } from "./foot.js";
import { onView } from "./fragments.js";
import { header } from "./header.js";
import { hiddenField } from "./sheet.js";

// The whole board. `kept` is the server's last one, for what only the server can know.
export function boardHtml(table, kept) {
  const game = onView(table);
  const { round } = game.state;
  const underWay = attributes({ "data-under-way": !round.fresh });
  const choice = kept.choice && choiceLink(kept.choice);
  return html`<form id="board" method="post" action="${location.pathname}" novalidate
    data-version="${kept.version}" data-layout="${game.showsResult ? "result" : "play"}"
    data-game="${game.number}" data-rounds="${game.playing.roundsPlayed}" data-open="${game.open}"
    data-knocks="${round.knocks}" data-watch="${kept.watch}" data-menus="${kept.menus}"${underWay}>
    ${hiddenField("game", game.number)}
    ${hiddenField("seen", game.seen)}
    ${hiddenField("mark", game.mark)}
    ${hiddenField("round", batchOnBoard(game))}
    ${table.sitting && hiddenField("sitting", table.sitting)}
    <button disabled hidden></button>
    ${header(table, game)}${choice}${game.showsResult && endOfGame(table, game)}
    ${legend(game.state)}
    ${cards(game)}
    ${foot(table, game)}
    ${!game.showsResult && debtsSheet(table, game)}</form>`;
}

function choiceLink(address) {
  const inFull = _("A game has two versions. Choose which counts.");
  return html`<a id="choice" href="${address}" data-link="choice"><span>${inFull}</span>
    <small>${_("two versions: choose")}</small></a>`;
}

// Says once what the dots are, where the cards have no room for that.
function legend({ settings, order }) {
  if (!settings.bitch_limit || order.length <= 4) return null;
  return html`<p class="legend" aria-hidden="true"><span class="dots"><i class="full"></i></span>
    ${_("bitch points")}</p>`;
}

function cards(game) {
  const { settings, order } = game.state;
  const kinds = classes(
    `n${order.length}`,
    order.length > 4 && "many",
    order.length > 6 && "crowd",
    settings.count === "down" && "down",
  );
  return html`<ol id="cards" class="${kinds}"> ${order.map((seat) => card(game, seat))}</ol>`;
}
