// The foot of the board: Undo, the last event and the money, or the rematch. Mirrors
// scoreboard/web/board/foot.py, and the <footer> of templates/board/_board.html.
import { _ } from "../../../common/sentences.js";
import { editToUndo } from "../../store/games/log.js";
import { undoTakesItBack } from "../../store/games/stored_game.js";
import { narrate, wentAlong } from "../../wording/actions.js";
import { marked } from "../../wording/looks.js";
import { headlineParts, ifItStops, withoutMoney } from "../../wording/money.js";
import { html } from "../html.js";
import { icon } from "../parts/icons.js";
import { naming } from "../parts/players.js";
import { dimmed, whyNot } from "./buttons.js";

export function foot(table, game) {
  const canUndo = game.stopped || undoTakesItBack(table, game) || editToUndo(game.log);
  const why = table.round?.over ? table.round.follows : !canUndo && whyNot(game, { type: "undo" });
  return html`<footer>
    <button id="undo" class="button" name="tap" value="${game.stopped ? "resume" : "undo"}"
      data-action="undo"${dimmed(why)}>${icon("undo")}${_("Undo")}</button>
    ${game.showsResult ? footAtTheEnd(table, game) : footInPlay(game)}
  </footer>`;
}

// What happened last, or what was just undone.
export function lastEvent(game) {
  const { stopped, log, looks } = game;
  if (stopped) return _("This game was stopped");
  const undone = log.edit ? log.edit < 0 : log.action?.type === "undo";
  const action = eventOf(game, (undone ? log.earlier : log).state);
  return naming(undone ? _("Undone: %(action)s", { action }) : action, looks);
}

// The tap that led to `state`, in words.
function eventOf({ log, looks }, state) {
  if (log.edit) return _("An earlier round was changed");
  const names = Object.assign([...log.names], marked(looks));
  if (!log.action?.tied) return narrate(state, names);
  const { type, player } = state.lastAction;
  return type === "bitch" ? wentAlong(names[player]) : _("The scores were taken over");
}

function footInPlay(game) {
  return html`<button id="status" type="button" popovertarget="debts">
      <span id="said">${lastEvent(game)}</span>
      <span class="money">${moneySoFar(game)}</span>
    </button>
    ${game.counted && nextRoundButton(game)}`;
}

function moneySoFar({ state, looks, forMoney }) {
  if (!forMoney) return withoutMoney(state.settings);
  const [words, amount] = headlineParts(state, marked(looks), true);
  return html`${ifItStops(state)} <b><span>${naming(words, looks)}</span> ${amount}</b>`;
}

// The button that closes the open round by hand.
function nextRoundButton({ counted: { winner }, looks, over, log }) {
  const name = marked(looks)[winner];
  const ofRound = over
    ? _("%(name)s wins · to the result", { name })
    : _("%(name)s wins · next round", { name });
  const [kind, label] =
    winner === null ? ["", _("Close as a correction")] : [" primary runs-out", ofRound];
  return html`<button id="next-round" class="button${kind}" name="tap"
    value="next-round ${log.number}"
    data-action="next-round"><span>${naming(label, looks)}</span></button>`;
}

function footAtTheEnd(table, { counts }) {
  const share = html`<button id="open-boast" class="button scripted" type="button"
    popovertarget="boast">${icon("share")}${_("Share")}</button>`;
  if (table.sitting) {
    return html`<p class="next-game">${table.round?.follows}</p>
      ${counts && share}`;
  }
  return html`<button class="button primary" name="tap" value="rematch"
    data-action="rematch">${_("Rematch")}</button>${counts && share}`;
}
