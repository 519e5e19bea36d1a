// How a game came out, in words.
import { _, ngettext } from "../../common/sentences.js";
import { euros, listed, signedEuros } from "../language.js";
import { debtsOf, netCents, placesOf } from "../rules/payout.js";
import { isForMoney } from "../rules/settings.js";
import { scoreOf, seatsOf } from "../rules/state.js";
import { arithmetic, headline, headlineParts, remarks } from "./money.js";

export const gameTitle = (number) => _("Game %(number)d", { number });
export const winnersOf = (game) => seatsOf(game).filter((seat) => placesOf(game)?.[seat] === 1);

export function cheer(game, names) {
  const first = winnersOf(game).map((seat) => names[seat]);
  if (first.length > 2) return _("%(num)d players win!", { num: first.length });
  return ngettext("%(names)s wins!", "%(names)s win!", first.length, { names: listed(first) });
}

// The line under the winners, as its words and the amount that ends them.
export function prize(game, names) {
  if (!isForMoney(game.settings)) return ["", ""];
  const net = netCents(game);
  const paid = seatsOf(game).filter((seat) => net[seat] > 0);
  if (paid.length && paid.join() === winnersOf(game).join()) {
    const cents = paid.reduce((sum, seat) => sum + net[seat], 0);
    return [ngettext("and gets", "and share", paid.length), euros(cents)];
  }
  return headlineParts(game, names);
}

export function forTheChat(game, names) {
  const sentences = [isForMoney(game.settings) && headline(game, names), ...remarks(game, names)];
  return [cheer(game, names), ...sentences.filter(Boolean).map((each) => `${each}.`)].join(" ");
}

// How a player's game ended.
export function fate(game, lines, seat) {
  const { gone, outAt } = game.players[seat];
  if (gone) return _("gone");
  const number = outAt && lines.find((line) => line.after.moves >= outAt).number;
  return number
    ? _("out in round %(number)d", { number })
    : _("ends on %(score)d", { score: scoreOf(game, seat) });
}

// What each seat pays or gets, as { amount, whom, detail }.
export function sharesOf(game, names) {
  const debts = debtsOf(game);
  const shares = netCents(game).map((cents) => ({ amount: cents ? signedEuros(cents) : "" }));
  const paid = [...new Set(debts.map((debt) => debt.creditor))].map((seat) => names[seat]);
  const onePays = debts.every((debt) => debt.debtor === debts[0].debtor);
  for (const debt of debts) {
    const share = (whom) => ({
      amount: euros(debt.cents),
      whom,
      detail: arithmetic(debt, game.settings),
    });
    const to = _("to %(name)s", {
      name: paid.length > 2 ? _("%(num)d players", { num: paid.length }) : listed(paid),
    });
    if (paid.length === 1) {
      shares[debt.debtor] = share(to);
    } else if (debts.some(({ potShares }) => potShares !== debt.potShares)) {
      shares[debt.debtor] = share(_("to each"));
    } else {
      shares[debt.debtor].detail = to;
      shares[debt.creditor] = share(
        onePays ? _("from %(name)s", { name: names[debt.debtor] }) : _("from each"),
      );
    }
  }
  return shares;
}
