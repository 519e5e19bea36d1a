// The board's menus, as far as they change with the game. Mirrors templates/board/_menus.html.
import { _ } from "../../../common/sentences.js";
import { gameTitle } from "../../wording/results.js";
import { limitInShort } from "../../wording/settings.js";
import { html } from "../html.js";
import { lineChart } from "../parts/chart.js";
import { rulesSheet } from "./change_rules.js";
import { joinSheet, takeOverSheet } from "./changes.js";
import { onView } from "./fragments.js";
import { playerSheet } from "./player_menu.js";
import { sheet } from "./sheet.js";

// Returns the `sheets` that follow the game, and the `note` under the main menu's title.
export function menusOf(table) {
  const game = onView(table);
  const sheets = [
    sheet("chart", _("Scores"), game.over && lineChart(game)),
    game.state.order.map((seat) => playerSheet(table, game, seat)),
    !table.sitting && joinSheet(table, game),
    takeOverSheet(game),
    !table.sitting && rulesSheet(game),
  ];
  return {
    sheets: html`<div id="changes"> ${sheets}</div>`,
    note: `${gameTitle(game.number)} · ${limitInShort(game.state.settings)}`,
  };
}
