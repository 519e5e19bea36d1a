// The sheet that opens from a player's name, with their rare actions. Mirrors
// templates/board/_player_menu.html and scoreboard/web/board/menus.py.
import { _ } from "../../../common/sentences.js";
import { BLIND_POINTS, isForMoney } from "../../rules/settings.js";
import { scoreOf, sitsAfter } from "../../rules/state.js";
import { attributes, html } from "../html.js";
import { icon } from "../parts/icons.js";
import { nameWithAvatar } from "../parts/players.js";
import { button, buttonFor, checkersOf, playerButton } from "./buttons.js";
import { betweenRounds, folded, hiddenField, refusalLine, saveButton, sheet } from "./sheet.js";

const RARE = [
  ["dealer", "cards", _("Deals")],
  ["late_pass", "pass", _("Passes late")],
  ["win_jack", "win", _("Wins with a jack")],
  ["four", "tables", _("Shows four of a kind")],
  ["whistle", "sound", _("Whistles")],
  ["buy_in", "euro"],
];

export const afterName = (name) => _("After %(name)s", { name });

const part = (label, rows) => html`<h3 class="label">${label}</h3>
  <div class="listed"> ${rows}</div> `;

export function playerSheet(table, game, seat) {
  const { state } = game;
  const { settings } = state;
  function own(verb, caption, look = "button", shape = "") {
    const it = playerButton(game, verb, seat, caption);
    return it && button(it, look, shape);
  }
  const round = html`${RARE.map(([verb, shape, caption]) => [own(verb, caption, "item", shape), " "])}
    ${own("win", _("Wins"), "item if-simple under-way", "win")}
    ${settings.blind && blindKnock(seat, own)}
    ${settings.laundry && laundryCheck(game, seat, own)}`;
  const score = html`${settings.bitch_limit > 0 && bitchCounter(state.players[seat], own)}
    <button type="button" class="item"
      popovertarget="take-over">${icon("count")}<span>${_("Take over from paper")}</span></button> `;
  const atTheTable = [
    !table.sitting && renaming(game, seat),
    changingSeats(game, seat),
    leaving(seat, own, isForMoney(settings)),
  ];
  const content = html`${hiddenField("seats_of", game.number)} ${hiddenField("who", game.names[seat])}
    ${part(_("This round"), round)}${part(_("Score"), score)}${part(_("At the table"), atTheTable)}`;
  const note = _("is on %(score)d", { score: scoreOf(state, seat) });
  return sheet(`m${seat}`, nameWithAvatar(game.looks[seat]), content, note);
}

const blindKnock = (seat, own) => html`<p class="item">
  ${own("blind", _("Knocks blind"), "item", "knock")}
  <label>${_("For")} <input type="text" form="board" name="points-${seat}"
    value="${BLIND_POINTS[0]}" inputmode="numeric" maxlength="3"></label>
</p>`;

function laundryCheck({ state, names }, seat, own) {
  const checkers = checkersOf(state, seat);
  const others = state.order.filter((other) => other !== seat);
  const options = others.map((other) => {
    const marks = { disabled: !checkers.includes(other), selected: other === checkers[0] };
    return html`<option value="${other}"${attributes(marks)}>${names[other]}</option> `;
  });
  const content = html`<label>${_("Checked by")}
    <select form="board" name="checker-${seat}"> ${options}</select>
  </label>
  <p class="picks">${own("laundry_honest", _("Honest"))} ${own("laundry_bluff", _("Bluff"))}</p>`;
  return folded(seat, "cards", _("Laundry"), content);
}

const bitchCounter = (player, own) => html`<p
  class="item stays">${icon("pass")}<span>${_("Bitch points")}</span>
  ${own("bitch_minus", "−")} <b>${player.bitchPoints}</b> ${own("bitch_plus", "+")}
</p>`;

function renaming({ names }, seat) {
  const content = html`${refusalLine}
    <p class="row">
      <input type="text" form="board" name="name-${seat}" value="${names[seat]}"
        aria-label="${_("To be called")}" autocomplete="off" autocapitalize="words"
        spellcheck="false">
      ${saveButton(`rename ${seat}`)}
    </p>`;
  return folded(seat, "sheet", _("Another name"), content, "typed");
}

function changingSeats(game, seat) {
  const { state, names } = game;
  const places = state.order.filter((after) => after !== seat && after !== sitsAfter(state, seat));
  if (!places.length) return null;
  const moves = places.map((after) => {
    const action = { type: "move", player: seat, after };
    const move = buttonFor(game, `move ${seat} ${after}`, action, afterName(names[after]));
    return button(move, "button");
  });
  const content = html`${betweenRounds} <p class="picks">${moves}</p>`;
  return folded(seat, "people", _("Changes seats"), content);
}

function leaving(seat, own, forMoney) {
  const [ifFree, ifPaying] = forMoney
    ? [
        _("The game does not count for them: no place, and no money either way."),
        _("They count as a loser. How much they pay is known when the game ends."),
      ]
    : [_("They get no place in this game."), _("They get a place, as a loser.")];
  const content = html`${betweenRounds}
    ${own("leave_free")} <small>${ifFree}</small>
    ${own("leave_pays")} <small>${ifPaying}</small>`;
  return folded(seat, "leave", _("Leaves"), content);
}
