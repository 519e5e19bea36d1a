// templates/board/_changes.html and _player_menu.html, and scoreboard/web/board/menus.py.
import { _ } from "../../common/language.js";
import { BLIND_POINTS, CHOICES, canChange, RANGES, USUAL_LIMITS } from "../../rules/settings.js";
import { sitsAfter } from "../../rules/state.js";
import { limitInShort, SETTING_WORDS } from "../../wording/settings.js";
import { asTyped } from "../typed.js";
import { onView } from "./board.js";
import { button, buttonFor, checkersOf, playerButton, settingButton } from "./buttons.js";
import { scoreChart } from "./chart.js";
import { attributes, html } from "./html.js";
import { gameTitle, hiddenField, sheet, wholeName } from "./parts.js";

const RARE = ["late_pass", "win_jack", "four", "whistle", "dealer", "buy_in"];

const inMenu = (it) => it && button(it, { form: "board" });
const betweenRounds = html`<p class="warning under-way">${_("This round must be finished first")}.</p>`;
const whose = (game, seat) => html`${hiddenField("seats_of", game.number)} ${hiddenField("who", game.names[seat])}`;
const afterName = (name) => _("After %(name)s", { name });

function playerSheet(game, seat) {
  const { state, names } = game;
  const own = (verb, caption) => inMenu(playerButton(game, verb, seat, caption));
  const [others, checkers] = [state.order.filter((other) => other !== seat), checkersOf(state, seat)];
  const options = others.map((other) =>
    html`<option value="${other}"${attributes({ disabled: !checkers.includes(other), selected: other === checkers[0] })}>${names[other]}</option> `);
  const moves = others.filter((after) => after !== sitsAfter(state, seat)).map((after) =>
    inMenu(buttonFor(game, `move ${seat} ${after}`, { type: "move", player: seat, after }, afterName(names[after]))));
  const blind = state.settings.blind && html`<div class="row">
  <label>${_("For")} <input form="board" name="points-${seat}" value="${BLIND_POINTS[0]}" inputmode="numeric" size="2" maxlength="3"></label>
  ${own("blind")}
</div>`;
  const laundry = state.settings.laundry && html`<label>${_("Laundry, checked by")}
  <select form="board" name="checker-${seat}"> ${options}</select>
</label>
<div class="row"> ${own("laundry_honest", _("Honest"))} ${own("laundry_bluff", _("Bluff"))} </div>`;
  const bitch = state.settings.bitch_limit > 0 && html`<div class="row stays">
  <span>${_("Bitch points")}: <b>${state.players[seat].bitchPoints}</b></span> ${own("bitch_minus", "−")} ${own("bitch_plus", "+")}
</div>`;
  const seats = moves.length > 0 && html`<details name="arrange-${seat}">
  <summary>${_("Changes seats")}</summary> ${betweenRounds} <p class="picks">${moves}</p>
</details>`;
  return sheet(`m${seat}`, wholeName(game.looks[seat]), html`${whose(game, seat)}
<div class="row if-simple under-way">${own("win")}</div>
${blind} ${RARE.flatMap((verb) => [own(verb), " "])} ${laundry} ${bitch}
<details name="arrange-${seat}">
  <summary>${_("Leaves")}</summary>
  ${betweenRounds}
  ${own("leave_free")} <small>${_("The game does not count for them: no place, and no money either way.")}</small>
  ${own("leave_pays")} <small>${_("They count as a loser. How much they pay is known when the game ends.")}</small>
</details>
${seats}`);
}

function joinSheet(table, game) {
  const playing = game.state.order.map((seat) => game.names[seat]);
  const regulars = table.roster.filter(({ name, archived }) => !archived && !playing.includes(name));
  const places = game.state.order.map((seat) => inMenu({ value: `join ${seat}`, label: afterName(game.names[seat]) }));
  return sheet("join", _("Someone joins"), html`${hiddenField("seats_of", game.number)}
${betweenRounds}
<p class="picks scripted">
${regulars.map(({ name }) => html`<button type="button" data-fills="newcomer">${name}</button>`)}</p>
<label>${_("Name")} <input id="newcomer-${game.number}-${game.state.order.join()}" type="text" form="board" name="newcomer" value="" autocomplete="off" autocapitalize="words" spellcheck="false" list="known"></label>
<datalist id="known">${regulars.map(({ name }) => html`<option value="${name}"></option>`)}</datalist>
<p>${_("They start level with the worst player. Where do they sit, clockwise?")}</p>
<p class="picks">${places}</p>
<small>${_("If someone changes seats, tap their name on the board.")}</small>`);
}

function leaveSheet(game) {
  const rows = game.state.order.map((seat) => html`<div class="setting fields">
  <p>${wholeName(game.looks[seat])}</p>
  <p> ${whose(game, seat)} ${inMenu(playerButton(game, "leave_free", seat, _("For free")))} ${inMenu(playerButton(game, "leave_pays", seat, _("Paying")))} </p>
</div> `);
  return sheet("leave", _("Someone leaves"), html`${betweenRounds}
<small>${_("For free, the game does not count for them. Paying, they are a loser when it ends.")}</small> ${rows}`);
}

function settingRow(game, name) {
  const [[label, explanation], field, now] = [SETTING_WORDS[name], `set-${name}`, game.state.settings[name]];
  const usual = name === "limit" ? USUAL_LIMITS : [];
  const choices = (RANGES[name] ? usual : (CHOICES[name] ?? [false, true])).map((value) => inMenu(settingButton(game, name, value)));
  const save = { why: settingButton(game, name, now).why, value: `set ${name}`, label: _("Save: %(setting)s", { setting: label }), caption: "OK" };
  const typed = RANGES[name] && asTyped(name, now);
  const input = typed && html`<input type="text" form="board" name="${field}" value="${typed}" inputmode="decimal" autocomplete="off" aria-labelledby="${field}"> ${inMenu(save)}`;
  return html`<div class="setting">
  <p><b id="${field}">${label}</b>${typed && [": ", typed]} <small>${explanation}</small></p>
  <p> ${choices} ${input} </p>
</div> `;
}

function rulesSheet(game) {
  const rows = Object.keys(SETTING_WORDS).filter((name) => canChange(game.state.settings, name)).map((name) => settingRow(game, name));
  return sheet("change-rules", _("Change the rules"), html`${betweenRounds} <small>${_("The scores are kept.")}</small> ${rows}`);
}

// The sheets that follow the game, and the note under the title of the one that does not.
export function menusOf(table) {
  const game = onView(table);
  const sheets = [
    sheet("chart", _("Scores"), game.over && scoreChart(game)),
    game.state.order.map((seat) => playerSheet(game, seat)),
    !table.sitting && joinSheet(table, game),
    leaveSheet(game),
    !table.sitting && rulesSheet(game),
  ];
  return { sheets: html`<div id="changes"> ${sheets}</div>`, note: `${gameTitle(game.number)} · ${limitInShort(game.state.settings)}` };
}
