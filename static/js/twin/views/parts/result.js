// templates/board/_end.html and parts/result.html, and scoreboard/web/result.py.
import { _, ngettext } from "../../../common/sentences.js";
import { limitToPlayOn } from "../../rules/arranging.js";
import { linesOf } from "../../rules/lines.js";
import { placesOf } from "../../rules/payout.js";
import { isForMoney } from "../../rules/settings.js";
import { seatsOf } from "../../rules/state.js";
import { awardsOf } from "../../wording/awards.js";
import { lengthOf, shortDate, signedEuros } from "../../language.js";
import { drinks } from "../../wording/money.js";
import { cheer, fate, forTheChat, prize, sharesOf, winnersOf } from "../../wording/results.js";
import { playingOn } from "../../wording/settings.js";
import { eveningOf, totalsOf } from "../../store/books/statistics.js";
import { looksOfGroup, marked } from "../../wording/looks.js";
import { button, buttonFor } from "../board/buttons.js";
import { attributes, html } from "../html.js";
import { avatar, gameTitle, icon, nameOf, naming } from "./players.js";

function hero({ state, names, looks, stopped, counts }) {
  if (!counts) {
    return html`<div class="hero"> <h2 class="long">${stopped ? _("Stopped early") : _("Voided")}</h2> <p>${_("This game counts for no money.")}</p> </div>`;
  }
  const [words, amount] = prize(state, names);
  const [title, round] = [cheer(state, names), drinks(state, names)];
  return html`<div class="hero festive">
  <p class="winners">${icon("crown")}${winnersOf(state).map((seat) => avatar(looks[seat]))}</p>
  <h2${attributes({ class: lengthOf(title) > 16 && "long" })}>${title}</h2>
${words && html`<p>${words} <b>${amount}</b></p>`}${round && html`<p>${round}</p>`}</div>`;
}

function ranking({ state, names, looks, counts }, lines) {
  const [places, shares] = [placesOf(state) ?? [], counts ? sharesOf(state, marked(looks)) : []];
  const rank = (seat) => places[seat] ?? names.length + 1;
  const row = (seat, { amount, whom = "", detail = "" } = {}) => html`<li>
    <span class="rank">${places[seat] ?? "–"}</span>${avatar(looks[seat])}
    <p>${nameOf(looks[seat])} <small>${fate(state, lines, seat)}</small></p>
    <p class="pay"><span><b>${amount}</b> ${naming(whom, looks, false)}</span> <small>${naming(detail, looks, false)}</small></p>
  </li> `;
  return html`<ol class="places"> ${seatsOf(state)
    .sort((one, other) => rank(one) - rank(other))
    .map((seat) => row(seat, shares[seat]))}</ol>`;
}

function awardList({ state, looks, counts }, lines) {
  const rows = (counts ? awardsOf(state, lines) : []).map(
    (it) =>
      html`<li>${icon(it.icon)}<p><small>${it.title}</small> ${nameOf(looks[it.seat])} <span>${it.feat}</span></p></li> `,
  );
  return rows.length > 0 && html`<ul class="awards"> ${rows}</ul>`;
}

function eveningTotals(table, game) {
  const { games, players } = totalsOf(table, game.evening);
  if (!games) return null;
  const looks = [...game.looks, ...looksOfGroup(table.roster)];
  const inMoney = isForMoney(game.state.settings) || players.some(({ cents }) => cents);
  const rows = players.map(({ name, cents, wins }) => {
    const look = looks.find((each) => each.name === name);
    const gains = attributes({ class: (inMoney ? cents : wins) > 0 && "gains" });
    return html`<li>${avatar(look)}<p>${nameOf(look)} <strong${gains}>${inMoney ? signedEuros(cents) : _("%(num)d won", { num: wins })}</strong></p></li> `;
  });
  const when =
    game.evening === eveningOf(Date.now(), table.zone) ? _("Tonight") : shortDate(game.evening);
  return html`<section class="evening">
  <h2 class="label">${when} · ${ngettext("after %(num)d game", "after %(num)d games", games)}</h2>
  <ol> ${rows}</ol>
</section>`;
}

function whatNext(table, game) {
  if (table.sitting)
    return (
      !table.guest &&
      html`<p class="next"><a href="${location.pathname}/tournament">${_("To the tournament")}</a></p>`
    );
  const limit = !game.voided && limitToPlayOn(game.state);
  return html`<p class="next">
    ${limit && button({ ...buttonFor(game, `set limit ${limit}`, { type: "set", rules: { limit } }), label: playingOn(game.state.settings, limit) })}
    <a href="${location.pathname}/new">${_("Change set-up")}</a>
    <a href="${location.pathname}/settle">${_("Settle up")}</a>
  </p> `;
}

export function endOfGame(table, game) {
  const { state, names } = game;
  const lines = linesOf(state);
  const toShare = game.counts && {
    "data-group": table.title,
    "data-title": `${table.title} · ${gameTitle(game.number)}`,
    "data-line": forTheChat(state, names),
  };
  return html`<section class="result" tabindex="-1" aria-label="${_("Result")}"${attributes({ ...toShare })}>
  ${hero(game)}
  ${ranking(game, lines)}
  ${awardList(game, lines)}
  ${!table.sitting && eveningTotals(table, game)}
  ${whatNext(table, game)}</section>`;
}
