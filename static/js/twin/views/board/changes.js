// The sheets for joining, and for taking the scores over from paper. Mirrors
// templates/board/_changes.html.
import { _ } from "../../../common/sentences.js";
import { MOST_PLAYERS } from "../../rules/settings.js";
import { hasFreeSeat, scoreOf } from "../../rules/state.js";
import { html } from "../html.js";
import { nameWithAvatar } from "../parts/players.js";
import { button } from "./buttons.js";
import { afterName } from "./player_menu.js";
import { betweenRounds, formOf, hiddenField, refusalLine, sheet } from "./sheet.js";

export function joinSheet(table, game) {
  const full = _(
    "All %(num)d seats of this game are taken, and whoever left keeps theirs. A newcomer can play in the next game.",
    { num: MOST_PLAYERS },
  );
  const content = html`${!hasFreeSeat(game.state) && html`<p class="warning">${full}</p>`}
    ${joinForm(table, game)}
    <small>${_("If someone leaves or changes seats, tap their name on the board.")}</small>`;
  return sheet("join", _("Someone joins"), content);
}

// Anyone can join while there is a free seat, and after that only someone who has left.
function joinForm({ roster }, game) {
  const { state, names } = game;
  const hasRoom = hasFreeSeat(state);
  const playing = state.order.map((seat) => names[seat]);
  const known = hasRoom ? roster.filter((each) => !each.archived).map((each) => each.name) : names;
  const regulars = known.filter((name) => !playing.includes(name));
  if (!hasRoom && !regulars.length) return null;
  const place = (seat) =>
    button({ value: `join ${seat}`, label: afterName(names[seat]) }, "button");
  return html`<div class="typed">
    ${hiddenField("seats_of", game.number)}
    ${betweenRounds}
    ${hasRoom ? newcomerField(game, regulars) : whoComesBack(regulars)}
    ${refusalLine}
    <p>${_("They start level with the worst player. Where do they sit, clockwise?")}</p>
    <p class="picks">${state.order.map(place)}</p>
  </div>`;
}

function newcomerField({ number, state }, regulars) {
  const pick = (name) =>
    html`<button type="button" class="button" data-fills="newcomer">${name}</button>`;
  const option = (name) => html`<option value="${name}"></option>`;
  return html`<p class="picks scripted"> ${regulars.map(pick)}</p>
    <label>${_("Name")} <input id="newcomer-${number}-${state.order.join()}" type="text"
      form="board" name="newcomer" value="" autocomplete="off" autocapitalize="words"
      spellcheck="false" list="known"></label>
    <datalist id="known">${regulars.map(option)}</datalist>`;
}

function whoComesBack(names) {
  const options = names.map((name) => html`<option>${name}</option>`);
  return html`<label>${_("Who comes back?")}
    <select form="board" name="newcomer">${options}</select></label>`;
}

export function takeOverSheet({ state, names, looks }) {
  const row = (seat) => html`<label class="setting">${nameWithAvatar(looks[seat])}
    <input type="text" form="board" name="score:${names[seat]}" value=""
      placeholder="${scoreOf(state, seat)}" inputmode="numeric" autocomplete="off"></label> `;
  const note = _("Type each player’s score. One Undo takes all of it back.");
  const fields = html`<small>${note}</small> ${state.order.map(row)}`;
  return sheet("take-over", _("Take over from paper"), formOf("take-over", fields));
}
