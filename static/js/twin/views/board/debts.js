// The sheet that says who would pay what, and stops the game. Mirrors templates/board/_debts.html.
import { _ } from "../../../common/sentences.js";
import { euros } from "../../language.js";
import { debtsOf } from "../../rules/payout.js";
import { arithmetic, headline, withoutMoney } from "../../wording/money.js";
import { html } from "../html.js";
import { remarkList } from "../parts/result.js";
import { dimmed, whyNot } from "./buttons.js";
import { sheet } from "./sheet.js";

export function debtsSheet(table, game) {
  const why = whyNot(game, { type: "finish" });
  const warning = _("To count it, its round must be finished first.");
  const count = html`<button name="tap" value="finish"
    class="button"${dimmed(why)}>${_("Stop, and count it")}</button>`;
  const throwAway = html`<button name="tap" value="stop"
    class="button danger">${_("Stop, and throw it away")}</button>`;
  const content = html`${debtList(game)}
    ${why && html`<p class="warning">${warning}</p>`}<div class="row">
      ${game.state.moves > 0 && count}
      ${!table.sitting && throwAway}
    </div>`;
  return sheet("debts", _("If it stops now:"), content);
}

function debtList({ state, names, forMoney }) {
  const apart = html`<p>${withoutMoney(state.settings)}</p>`;
  if (!forMoney) return apart;
  const rows = debtsOf(state).map((debt) => {
    const [payer, payee] = [names[debt.debtor], names[debt.creditor]];
    return html`<li>
      <span>${_("%(payer)s to %(payee)s", { payer, payee })}
      <small class="working">${arithmetic(debt, state.settings)}</small></span>
      <b>${euros(debt.cents)}</b>
    </li> `;
  });
  return html`<p>${headline(state, names)}</p> <ul class="lines"> ${rows}</ul>
    ${remarkList(state, names)} ${state.settings.drinks && apart}`;
}
