// The head of the board: the round and its stake, or how the game ended. Mirrors
// templates/board/_header.html.
import { _, ngettext } from "../../../common/sentences.js";
import { fullStake, hasEightCards, isFinished, leaderOf } from "../../rules/state.js";
import { marked } from "../../wording/looks.js";
import { gameTitle } from "../../wording/results.js";
import { limitInShort } from "../../wording/settings.js";
import { classes, html } from "../html.js";
import { icon } from "../parts/icons.js";
import { naming } from "../parts/players.js";
import { lastEvent } from "./foot.js";

export function header(table, game) {
  return html`<header>
    ${game.showsResult ? headerAtTheEnd(table, game) : headerInPlay(table, game)}
    <button id="open-menu" class="tool" type="button" popovertarget="menu"
      aria-label="${_("Menu")}">${icon("menu")}</button>
  </header>`;
}

const whichTable = ({ label }) =>
  label && html`<strong>${_("Table %(number)d", { number: label })}</strong> · `;

function headerInPlay(table, { number, state, playing, looks }) {
  const wasOver = isFinished(playing);
  const title = wasOver
    ? _("Correction")
    : (table.round?.name ?? _("Round %(number)d", { number: playing.roundsPlayed + 1 }));
  const limit = limitInShort(state.settings);
  const notOnTheCards = table.round && state.order.length > 4 && `${limit} · `;
  const about = table.round ? limit : `${gameTitle(number)} · ${table.title}`;
  const eightCards =
    hasEightCards(playing.round) && html`<strong>${_("Eight cards each!")}</strong>`;
  const playsFirst = (seat) => _("%(name)s plays first", { name: marked(looks)[seat] });
  const leader = !wasOver && naming(playsFirst(leaderOf(playing)), looks);
  const stake = fullStake(playing.round);
  const knocks = ngettext("%(num)d knock", "%(num)d knocks", playing.round.knocks);
  return html`<div class="title">
    <h1>${title}</h1> ${!table.round && html`<small class="limit">${limit}</small>`}
    <p class="if-full">${whichTable(table)}${notOnTheCards}${eightCards} ${leader}</p>
    <p class="if-simple">${whichTable(table)}${about}</p>
  </div>
  <p class="${classes("stake", stake > 1 && "raised")}">${icon("knock")}<span>${_("stake")}
    <small>${knocks}</small></span> <b>${stake}</b></p>`;
}

function howItEnded({ round }, { counts, stopped, state: { roundsPlayed } }) {
  if (!counts) return stopped ? _("stopped") : _("voided");
  if (round) return round.title;
  return roundsPlayed ? ngettext("%(num)d round", "%(num)d rounds", roundsPlayed) : _("finished");
}

function headerAtTheEnd(table, game) {
  const toChart = html`<button class="tool to-chart" type="button" popovertarget="chart"
    aria-label="${_("Chart")}">${icon("chart")}</button>`;
  const correct = _("Correct the scores with + and −");
  return html`<div class="title">
    <h1>${table.round?.name ?? gameTitle(game.number)}</h1>
    <small>${whichTable(table)}${howItEnded(table, game)}</small>
    <p><span id="said">${lastEvent(game)}</span></p>
  </div>
  <a class="button primary to-result" href="?" data-shows="result">${icon("crown")}${_("Result")}</a>
  <a class="tool to-scores" href="?scores=1" data-shows="scores"
    aria-label="${correct}">${icon("count")}</a>${game.state.moves > 0 && toChart}`;
}
