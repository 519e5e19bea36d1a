// Who owes what, in words.
import { _, ngettext } from "../../common/sentences.js";
import { euros, listed } from "../language.js";
import { buyersOfDrinks, losersOf, netCents, potIsUnpaid } from "../rules/payout.js";
import { seatsOf } from "../rules/state.js";

const rate = (cents) => (cents < 100 ? _("%(num)d ct", { num: cents }) : euros(cents));

// How a debt is made up, as in "3 × 10 ct + €1.00 pot".
export function arithmetic({ cents, points, potShares, potSplit }, settings) {
  const terms = settings.cents_per_point ? [`${points} × ${rate(settings.cents_per_point)}`] : [];
  const amount =
    potShares === 1 || potSplit > 1
      ? euros(cents - points * settings.cents_per_point)
      : `${potShares} × ${euros(settings.pot_cents)}`;
  if (potShares) terms.push(_("%(amount)s pot", { amount }));
  return terms.join(" + ");
}

function whoOf(seats, names, brief) {
  if (seats.length > (brief ? 1 : 2)) return _("%(num)d players", { num: seats.length });
  return listed(seats.map((seat) => names[seat]));
}

// Who pays or gets what, as the words and the amount that ends them.
export function headlineParts(game, names, brief = false) {
  const net = netCents(game);
  const payers = seatsOf(game).filter((seat) => net[seat] < 0);
  const payees = seatsOf(game).filter((seat) => net[seat] > 0);
  if (!payers.length) return [_("Nobody pays"), ""];
  if (payers.length < payees.length && payers.every((seat) => net[seat] === net[payers[0]])) {
    const name = whoOf(payers, names, brief);
    const words = ngettext("%(name)s pays", "%(name)s each pay", payers.length, { name });
    return [words, euros(-net[payers[0]])];
  }
  const cents = payees.reduce((sum, seat) => sum + net[seat], 0);
  const name = whoOf(payees, names, brief);
  return [ngettext("%(name)s gets", "%(name)s share", payees.length, { name }), euros(cents)];
}

export const headline = (game, names) => headlineParts(game, names).join(" ").trim();
export const buyInPrice = (settings) =>
  settings.pot_cents ? euros(settings.pot_cents) : _("free");

// What the amounts do not say: that the pot is not paid, and who buys a round.
export function remarks(game, names) {
  const buyers = buyersOfDrinks(game).map((seat) => names[seat]);
  return [
    potIsUnpaid(game) &&
      (losersOf(game).length
        ? _("The pot is not paid: the lead is shared")
        : _("The pot is not paid: everyone is level")),
    buyers.length &&
      ngettext("%(name)s buys a round", "%(name)s each buy a round", buyers.length, {
        name: listed(buyers),
      }),
  ].filter(Boolean);
}

export const withoutMoney = ({ drinks }) =>
  drinks ? _("Whoever ends last buys a round.") : _("This game counts for no money.");

export const ifItStops = (game) =>
  potIsUnpaid(game) && losersOf(game).length
    ? _("If it stops now, no pot:")
    : _("If it stops now:");
