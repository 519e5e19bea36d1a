// templates/board/_changes.html, _change_rules.html and _player_menu.html, and scoreboard/web/board/menus.py.
import { _ } from "../../../common/sentences.js";
import {
  BLIND_POINTS,
  CHOICES,
  canChange,
  MOST_PLAYERS,
  RANGES,
  USUAL_LIMITS,
} from "../../rules/settings.js";
import { hasFreeSeat, scoreOf, sitsAfter } from "../../rules/state.js";
import { HEADINGS, limitInShort, SETTING_WORDS, valueInWords } from "../../wording/settings.js";
import { asTyped } from "../../parsing/amounts.js";
import { onView } from "./board.js";
import { button, buttonFor, checkersOf, playerButton } from "./buttons.js";
import { scoreChart } from "../parts/chart.js";
import { attributes, html } from "../html.js";
import { gameTitle, hiddenField, sheet, nameWithAvatar } from "../parts/players.js";

const RARE = ["late_pass", "win_jack", "four", "whistle", "dealer", "buy_in"];

const inMenu = (it) => it && button(it, { form: "board" });
const betweenRounds = html`<p class="warning under-way">${_("This round must be finished first")}.</p>`;
const whose = (game, seat) =>
  html`${hiddenField("seats_of", game.number)} ${hiddenField("who", game.names[seat])}`;
const refusalLine = html`<p class="error" role="alert" data-stays hidden></p>`;
const saveButton = (value) =>
  html`<button class="button green" form="board" name="tap" value="${value}" data-action="${value.split(" ")[0]}">${_("Save")}</button>`;
const formOf = (verb, fields) =>
  html`<div class="typed"> <div class="scrolls"> ${betweenRounds} ${fields}</div> ${refusalLine} ${saveButton(verb)} </div>`;
const afterName = (name) => _("After %(name)s", { name });

function playerSheet(table, game, seat) {
  const { state, names } = game;
  const own = (verb, caption) => inMenu(playerButton(game, verb, seat, caption));
  const [others, checkers] = [
    state.order.filter((other) => other !== seat),
    checkersOf(state, seat),
  ];
  const options = others.map(
    (other) =>
      html`<option value="${other}"${attributes({ disabled: !checkers.includes(other), selected: other === checkers[0] })}>${names[other]}</option> `,
  );
  const moves = others
    .filter((after) => after !== sitsAfter(state, seat))
    .map((after) =>
      inMenu(
        buttonFor(
          game,
          `move ${seat} ${after}`,
          { type: "move", player: seat, after },
          afterName(names[after]),
        ),
      ),
    );
  const blind =
    state.settings.blind &&
    html`<div class="row">
  <label>${_("For")} <input form="board" name="points-${seat}" value="${BLIND_POINTS[0]}" inputmode="numeric" size="2" maxlength="3"></label>
  ${own("blind")}
</div>`;
  const laundry =
    state.settings.laundry &&
    html`<label>${_("Laundry, checked by")}
  <select form="board" name="checker-${seat}"> ${options}</select>
</label>
<div class="row"> ${own("laundry_honest", _("Honest"))} ${own("laundry_bluff", _("Bluff"))} </div>`;
  const bitch =
    state.settings.bitch_limit > 0 &&
    html`<div class="row stays">
  <span>${_("Bitch points")}: <b>${state.players[seat].bitchPoints}</b></span> ${own("bitch_minus", "−")} ${own("bitch_plus", "+")}
</div>`;
  const rename =
    !table.sitting &&
    html`<details class="typed" name="arrange-${seat}">
  <summary>${_("Another name")}</summary> ${refusalLine} <p class="row">
  <input type="text" form="board" name="name-${seat}" value="${names[seat]}" aria-label="${_("To be called")}" autocomplete="off" autocapitalize="words" spellcheck="false">
  ${saveButton(`rename ${seat}`)} </p>
</details>`;
  const seats =
    moves.length > 0 &&
    html`<details name="arrange-${seat}">
  <summary>${_("Changes seats")}</summary> ${betweenRounds} <p class="picks">${moves}</p>
</details>`;
  return sheet(
    `m${seat}`,
    nameWithAvatar(game.looks[seat]),
    html`${whose(game, seat)}
<div class="row if-simple under-way">${own("win")}</div>
${blind} ${RARE.flatMap((verb) => [own(verb), " "])} ${laundry} ${bitch} ${rename}
<details name="arrange-${seat}">
  <summary>${_("Leaves")}</summary>
  ${betweenRounds}
  ${own("leave_free")} <small>${_("The game does not count for them: no place, and no money either way.")}</small>
  ${own("leave_pays")} <small>${_("They count as a loser. How much they pay is known when the game ends.")}</small>
</details>
${seats}`,
  );
}

function joinSheet(table, game) {
  const [hasRoom, playing] = [
    hasFreeSeat(game.state),
    game.state.order.map((seat) => game.names[seat]),
  ];
  const known = hasRoom
    ? table.roster.filter(({ archived }) => !archived).map(({ name }) => name)
    : game.names;
  const regulars = known.filter((name) => !playing.includes(name));
  const places = game.state.order.map((seat) =>
    inMenu({ value: `join ${seat}`, label: afterName(game.names[seat]) }),
  );
  const full =
    !hasRoom &&
    html`<p class="warning">${_("All %(num)d seats of this game are taken, and whoever left keeps theirs. A newcomer can play in the next game.", { num: MOST_PLAYERS })}</p>`;
  const anyone = html`<p class="picks scripted">
${regulars.map((name) => html`<button type="button" data-fills="newcomer">${name}</button>`)}</p>
<label>${_("Name")} <input id="newcomer-${game.number}-${game.state.order.join()}" type="text" form="board" name="newcomer" value="" autocomplete="off" autocapitalize="words" spellcheck="false" list="known"></label>
<datalist id="known">${regulars.map((name) => html`<option value="${name}"></option>`)}</datalist>`;
  const whoLeft = html`<label>${_("Who comes back?")} <select form="board" name="newcomer">${regulars.map((name) => html`<option>${name}</option>`)}</select></label>`;
  const form =
    (hasRoom || regulars.length > 0) &&
    html`<div class="typed"> ${hiddenField("seats_of", game.number)}
${betweenRounds} ${hasRoom ? anyone : whoLeft} ${refusalLine}
<p>${_("They start level with the worst player. Where do they sit, clockwise?")}</p>
<p class="picks">${places}</p> </div>`;
  return sheet(
    "join",
    _("Someone joins"),
    html`${full} ${form} <small>${_("If someone changes seats, tap their name on the board.")}</small>`,
  );
}

function leaveSheet(game) {
  const rows = game.state.order.map(
    (seat) => html`<div class="setting fields">
  <p>${nameWithAvatar(game.looks[seat])}</p>
  <p> ${whose(game, seat)} ${inMenu(playerButton(game, "leave_free", seat, _("For free")))} ${inMenu(playerButton(game, "leave_pays", seat, _("Paying")))} </p>
</div> `,
  );
  return sheet(
    "leave",
    _("Someone leaves"),
    html`${betweenRounds}
<small>${_("For free, the game does not count for them. Paying, they are a loser when it ends.")}</small> ${rows}`,
  );
}

function takeOverSheet({ state, names, looks }) {
  const rows = state.order.map(
    (seat) =>
      html`<label class="setting">${nameWithAvatar(looks[seat])} <input type="text" form="board" name="score:${names[seat]}" value="" placeholder="${scoreOf(state, seat)}" inputmode="numeric" autocomplete="off"></label> `,
  );
  return sheet(
    "take-over",
    _("Take over from paper"),
    formOf(
      "take-over",
      html`<small>${_("Type each player’s score. One Undo takes all of it back.")}</small> ${rows}`,
    ),
  );
}

function settingField(name, value) {
  const own = html`form="board" name="set-${name}"`;
  if (RANGES[name])
    return html`<input type="text" ${own} value="${asTyped(name, value)}" inputmode="decimal" autocomplete="off">`;
  if (!CHOICES[name]) return html`<input type="checkbox" ${own}${attributes({ checked: value })}>`;
  return html`<select ${own}>${CHOICES[name].map((each) => html`<option value="${each}"${attributes({ selected: each === value })}>${valueInWords(name, each)}</option>`)}</select>`;
}

function rulesSheet({ state: { settings } }) {
  const setting = (
    name,
  ) => html`<label class="setting"><span><b>${SETTING_WORDS[name][0]}</b> <small>${SETTING_WORDS[name][1]}</small></span>
${settingField(name, settings[name])} </label><input type="hidden" form="board" name="was-${name}" value="${asTyped(name, settings[name])}"> `;
  const houseRules = HEADINGS.map(
    ([heading, names]) =>
      canChange(settings, names[0]) &&
      html`<h3 class="label">${heading}</h3> ${names.map(setting)}`,
  );
  return sheet(
    "change-rules",
    _("Change the rules"),
    formOf(
      "set",
      html`${setting("limit")}
<p class="picks scripted">${USUAL_LIMITS.map((limit) => html`<button type="button" data-fills="set-limit">${limit}</button>`)}</p>
<p id="limit-does" class="warning" role="status" data-stays hidden></p>
<small>${settings.count === "up" ? _("A higher limit brings back whoever is out.") : _("Every score moves by as much as the limit does.")}</small>
${setting("cents_per_point")}${houseRules}`,
    ),
  );
}

// The sheets that follow the game, and the note under the title of the one that does not.
export function menusOf(table) {
  const game = onView(table);
  const sheets = [
    sheet("chart", _("Scores"), game.over && scoreChart(game)),
    game.state.order.map((seat) => playerSheet(table, game, seat)),
    !table.sitting && joinSheet(table, game),
    leaveSheet(game),
    takeOverSheet(game),
    !table.sitting && rulesSheet(game),
  ];
  return {
    sheets: html`<div id="changes"> ${sheets}</div>`,
    note: `${gameTitle(game.number)} · ${limitInShort(game.state.settings)}`,
  };
}
