// The sheet that opens from a player's name, with their rare actions. Mirrors
// templates/board/_player_menu.html.
import { _ } from "../../../common/sentences.js";
import { BLIND_POINTS, isForMoney } from "../../rules/settings.js";
import { sitsAfter } from "../../rules/state.js";
import { attributes, html } from "../html.js";
import { nameWithAvatar } from "../parts/players.js";
import { buttonFor, checkersOf, inMenu, playerButton } from "./buttons.js";
import { betweenRounds, hiddenField, refusalLine, saveButton, sheet } from "./sheet.js";

const RARE = ["late_pass", "win_jack", "four", "whistle", "dealer", "buy_in"];

export const afterName = (name) => _("After %(name)s", { name });

// The fields that say whom a tap is about.
export const whose = (game, seat) =>
  html`${hiddenField("seats_of", game.number)} ${hiddenField("who", game.names[seat])}`;

export function playerSheet(table, game, seat) {
  const { settings, players } = game.state;
  const own = (verb, caption) => inMenu(playerButton(game, verb, seat, caption));
  const content = html`${whose(game, seat)}
    <div class="row if-simple under-way">${own("win")}</div>
    ${settings.blind && blindKnock(seat, own)}
    ${RARE.flatMap((verb) => [own(verb), " "])}
    ${settings.laundry && laundryCheck(game, seat, own)}
    ${settings.bitch_limit > 0 && bitchCounter(players[seat], own)}
    ${!table.sitting && renaming(game, seat)}
    ${leaving(seat, own, isForMoney(settings))}
    ${changingSeats(game, seat)}`;
  return sheet(`m${seat}`, nameWithAvatar(game.looks[seat]), content);
}

const blindKnock = (seat, own) => html`<div class="row">
  <label>${_("For")} <input form="board" name="points-${seat}" value="${BLIND_POINTS[0]}"
    inputmode="numeric" size="2" maxlength="3"></label>
  ${own("blind")}
</div>`;

function laundryCheck({ state, names }, seat, own) {
  const checkers = checkersOf(state, seat);
  const others = state.order.filter((other) => other !== seat);
  const options = others.map((other) => {
    const marks = { disabled: !checkers.includes(other), selected: other === checkers[0] };
    return html`<option value="${other}"${attributes(marks)}>${names[other]}</option> `;
  });
  return html`<label>${_("Laundry, checked by")}
    <select form="board" name="checker-${seat}"> ${options}</select>
  </label>
  <div class="row">
    ${own("laundry_honest", _("Honest"))} ${own("laundry_bluff", _("Bluff"))}
  </div>`;
}

const bitchCounter = (player, own) => html`<div class="row stays">
  <span>${_("Bitch points")}: <b>${player.bitchPoints}</b></span>
  ${own("bitch_minus", "−")} ${own("bitch_plus", "+")}
</div>`;

const renaming = ({ names }, seat) => html`<details class="typed" name="arrange-${seat}">
  <summary>${_("Another name")}</summary>
  ${refusalLine}
  <p class="row">
    <input type="text" form="board" name="name-${seat}" value="${names[seat]}"
      aria-label="${_("To be called")}" autocomplete="off" autocapitalize="words"
      spellcheck="false">
    ${saveButton(`rename ${seat}`)}
  </p>
</details>`;

function leaving(seat, own, forMoney) {
  const [ifFree, ifPaying] = forMoney
    ? [
        _("The game does not count for them: no place, and no money either way."),
        _("They count as a loser. How much they pay is known when the game ends."),
      ]
    : [_("They get no place in this game."), _("They get a place, as a loser.")];
  return html`<details name="arrange-${seat}">
    <summary>${_("Leaves")}</summary>
    ${betweenRounds}
    ${own("leave_free")}
    <small>${ifFree}</small>
    ${own("leave_pays")}
    <small>${ifPaying}</small> </details>`;
}

function changingSeats(game, seat) {
  const { state, names } = game;
  const places = state.order.filter((after) => after !== seat && after !== sitsAfter(state, seat));
  if (!places.length) return null;
  const moves = places.map((after) => {
    const action = { type: "move", player: seat, after };
    return inMenu(buttonFor(game, `move ${seat} ${after}`, action, afterName(names[after])));
  });
  return html`<details name="arrange-${seat}">
    <summary>${_("Changes seats")}</summary>
    ${betweenRounds}
    <p class="picks">${moves}</p>
  </details>`;
}
