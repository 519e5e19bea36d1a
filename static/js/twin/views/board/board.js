// templates/board/_board.html, _header.html and _debts.html.
import { _, ngettext } from "../../../common/sentences.js";
import { debtsOf } from "../../rules/payout.js";
import { isForMoney } from "../../rules/settings.js";
import { fullStake, hasEightCards, isFinished, lastBatch, leaderOf } from "../../rules/state.js";
import { narrate, wentAlong } from "../../wording/actions.js";
import { euros } from "../../language.js";
import { arithmetic, headline, headlineParts } from "../../wording/money.js";
import { limitInShort } from "../../wording/settings.js";
import { editToUndo } from "../../store/games/log.js";
import { looksOfGame, marked } from "../../wording/looks.js";
import { batchIsOpen, batchOnBoard, openRound } from "../../store/play/open_rounds.js";
import { currentGame, isOver, namesOf, undoTakesItBack } from "../../store/play/taps.js";
import { dimmed, whyNot } from "./buttons.js";
import { card } from "./card.js";
import { attributes, classes, html } from "../html.js";
import { gameTitle, hiddenField, icon, naming, sheet } from "../parts/players.js";
import { endOfGame } from "../parts/result.js";

// A game, with what every view asks of it.
export function onView(table) {
  const game = currentGame(table);
  const [{ state }, names, over, counted] = [
    game.log,
    namesOf(game),
    isOver(game),
    openRound(game),
  ];
  const [looks, playing] = [
    looksOfGame(table.roster, names),
    batchIsOpen(game) ? lastBatch(state).start : state,
  ];
  return {
    ...game,
    state,
    names,
    looks,
    over,
    counted,
    playing,
    showsResult: over && !counted,
    counts: isFinished(state) && !game.voided,
  };
}

function eventOf({ log, looks }, state) {
  if (log.edit) return _("An earlier round was changed");
  const names = Object.assign([...log.names], marked(looks));
  if (!log.action?.tied) return narrate(state, names);
  return state.lastAction.type === "bitch"
    ? wentAlong(names[state.lastAction.player])
    : _("The scores were taken over");
}

function lastEvent(game) {
  const { stopped, log, looks } = game;
  if (stopped) return _("This game was stopped");
  const undone = log.edit ? log.edit < 0 : log.action?.type === "undo";
  const action = eventOf(game, (undone ? log.earlier : log).state);
  return naming(undone ? _("Undone: %(action)s", { action }) : action, looks);
}

const where = ({ label }) =>
  label && html`<strong>${_("Table %(number)d", { number: label })}</strong> · `;

function headerInPlay(table, { number, state, playing, looks }) {
  const [{ round }, wasOver] = [playing, isFinished(playing)];
  const leader =
    !wasOver &&
    naming(_("%(name)s plays first", { name: marked(looks)[leaderOf(playing)] }), looks);
  return html`<div class="title">
    <h1>${wasOver ? _("Correction") : _("Round %(number)d", { number: playing.roundsPlayed + 1 })}</h1> <small class="limit">${limitInShort(state.settings)}</small>
    <p class="if-full">${where(table)}${hasEightCards(round) && html`<strong>${_("Eight cards each!")}</strong>`} ${leader}</p>
    <p class="if-simple">${where(table)}${gameTitle(number)} · ${table.title}</p>
  </div>
  <p class="${classes("stake", fullStake(round) > 1 && "raised")}">${icon("knock")}<span>${_("stake")} <small>${ngettext("%(num)d knock", "%(num)d knocks", round.knocks)}</small></span> <b>${fullStake(round)}</b></p>`;
}

function headerAtTheEnd(table, game) {
  const { roundsPlayed, moves } = game.state;
  const finished = roundsPlayed
    ? ngettext("%(num)d round", "%(num)d rounds", roundsPlayed)
    : _("finished");
  const notCounted = game.stopped ? _("stopped") : _("voided");
  return html`<div class="title">
    <h1>${gameTitle(game.number)}</h1> <small>${where(table)}${game.counts ? finished : notCounted}</small>
    <p><span id="said">${lastEvent(game)}</span></p>
  </div>
  <a class="button gold to-result" href="?" data-shows="result">${icon("crown")}${_("Result")}</a>
<a class="tool to-scores" href="?scores=1" data-shows="scores" aria-label="${_("Correct the scores with + and −")}">${icon("count")}</a>${moves > 0 && html`<button class="tool to-chart" type="button" popovertarget="chart" aria-label="${_("Chart")}">${icon("chart")}</button>`}`;
}

const isPlayedForMoney = (game) => isForMoney(game.state.settings) && !game.voided;

function nextRoundButton({ counted: { winner }, looks, over, log }) {
  const name = marked(looks)[winner];
  const ofRound = over
    ? _("%(name)s wins · to the result", { name })
    : _("%(name)s wins · next round", { name });
  const [kind, label] =
    winner === null ? ["ghost", _("Close as a correction")] : ["gold runs-out", ofRound];
  return html`<button id="next-round" class="button ${kind}" name="tap" value="next-round ${log.number}" data-action="next-round"><span>${naming(label, looks)}</span></button>`;
}

function footInPlay(game) {
  const [words, amount] = headlineParts(game.state, marked(game.looks), true);
  const money = isPlayedForMoney(game)
    ? html`${_("If it stops now:")} <b><span>${naming(words, game.looks)}</span> ${amount}</b>`
    : _("This game counts for no money.");
  return html`<button id="status" type="button" popovertarget="debts">
      <span id="said">${lastEvent(game)}</span>
      <span class="money">${money}</span>
    </button>
${game.counted && nextRoundButton(game)}`;
}

function footAtTheEnd(table, { counts }) {
  const share =
    counts &&
    html`<button id="open-boast" class="button ghost scripted" type="button" popovertarget="boast">${icon("share")}${_("Share")}</button>`;
  if (table.sitting)
    return html`<p class="next-game">${_("This table’s next game appears here by itself.")}</p> ${share}`;
  return html`<button class="button gold" name="tap" value="rematch" data-action="rematch">${_("Rematch")}</button>${share}`;
}

function debtsSheet(table, game) {
  const { state, names } = game;
  const why = whyNot(game, { type: "finish" });
  const debts = debtsOf(state).map(
    (debt) => html`<li>
    <span>${_("%(payer)s to %(payee)s", { payer: names[debt.debtor], payee: names[debt.creditor] })}
    <small class="working">${arithmetic(debt, state.settings)}</small></span>
    <b>${euros(debt.cents)}</b>
  </li> `,
  );
  const money = isPlayedForMoney(game)
    ? html`<p>${headline(state, names)}</p> <ul class="lines"> ${debts}</ul>`
    : html`<p>${_("This game counts for no money.")}</p>`;
  return sheet(
    "debts",
    _("If it stops now:"),
    html`${money}
${why && html`<p class="warning">${_("To count it, its round must be finished first.")}</p>`}<div class="row">
  ${state.moves > 0 && html`<button name="tap" value="finish"${dimmed(why)}>${_("Stop, and count it")}</button>`}
  ${!table.sitting && html`<button name="tap" value="stop" class="stop">${_("Stop, and throw it away")}</button>`}
</div>`,
  );
}

// `kept` is what only the server can know, as its last board had it.
export function boardHtml(table, kept) {
  const game = onView(table);
  const { state, showsResult: over, stopped, number } = game;
  const { round, settings, order } = state;
  const marks = attributes({ "data-under-way": !round.fresh });
  const canUndo = stopped || undoTakesItBack(table, game) || editToUndo(game.log);
  const legend =
    settings.bitch_limit > 0 &&
    order.length > 6 &&
    html`<p class="legend" aria-hidden="true"><span class="dots"><i class="full"></i></span> ${_("bitch points")}</p>`;
  return html`<form id="board" method="post" action="${location.pathname}" novalidate data-version="${kept.version}" data-layout="${over ? "result" : "play"}" data-game="${number}" data-rounds="${game.playing.roundsPlayed}" data-open="${game.open}" data-knocks="${round.knocks}" data-watch="${kept.watch}" data-menus="${kept.menus}"${marks}>
  ${hiddenField("game", number)}
  ${hiddenField("seen", game.seen)}
  ${hiddenField("mark", game.mark)}
  ${hiddenField("round", batchOnBoard(game))}
  ${table.sitting && hiddenField("sitting", table.sitting)}
  <button disabled hidden></button>
  <header>
    ${over ? headerAtTheEnd(table, game) : headerInPlay(table, game)}
    <button id="open-menu" class="tool" type="button" popovertarget="menu" aria-label="${_("Menu")}">${icon("menu")}</button>
  </header>${kept.choice && html`<a id="choice" href="${kept.choice}" data-link="choice"><span>${_("A game has two versions. Choose which counts.")}</span> <small>${_("two versions: choose")}</small></a>`}${over && endOfGame(table, game)}
  ${legend}
  <ol id="cards" class="n${classes(order.length, order.length > 4 && "many", order.length > 6 && "crowd", settings.count === "down" && "down")}">
${order.map((seat) => card(game, seat))}</ol>
  <footer>
    <button id="undo" class="button ghost" name="tap" value="${stopped ? "resume" : "undo"}" data-action="undo"${dimmed(!canUndo && whyNot(game, { type: "undo" }))}>${icon("undo")}${_("Undo")}</button>
    ${over ? footAtTheEnd(table, game) : footInPlay(game)}
  </footer>
${!over && debtsSheet(table, game)}</form>`;
}
