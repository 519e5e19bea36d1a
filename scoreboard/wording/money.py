"""Money in words: who owes what, and how an IBAN and a payment link are shown."""

import re
from collections.abc import Sequence

from stdnum import iban

from scoreboard import rules
from scoreboard.language import _, euros, listed, ngettext
from scoreboard.rules.paper import Places


def rate(cents: int) -> str:
    """Return the money for one point in words: "5 ct", or euros from 100 cents on."""
    return _("%(num)d ct", num=cents) if cents < 100 else euros(cents)


def arithmetic(debt: rules.Debt, settings: rules.Settings) -> str:
    """Return how a debt is worked out, as in "13 × 5 ct + 2 × € 1,00 pot".

    Of a shared pot it names only the part that is in this debt.
    """
    terms = []
    if settings.cents_per_point:
        terms.append(f"{debt.points} × {rate(settings.cents_per_point)}")
    if debt.pot_shares:
        amount = f"{debt.pot_shares} × {euros(settings.pot_cents)}"
        if debt.pot_shares == 1 or debt.pot_split > 1:
            amount = euros(debt.cents - debt.points * settings.cents_per_point)
        terms.append(_("%(amount)s pot", amount=amount))
    return " + ".join(terms)


def headline(game: rules.Game, names: Sequence[str]) -> str:
    """Return the payout in one line, as in "Anna gets € 0,90"."""
    return " ".join(filter(None, headline_parts(game, names)))


def headline_parts(game: rules.Game, names: Sequence[str], brief: bool = False) -> tuple[str, str]:
    """Return the headline in two parts: its words, and the amount that ends them.

    The words name the payers if those are fewer and pay alike, and else the payees. If `brief`,
    even two people become "2 players", so that the line fits a phone's width.
    """
    net = rules.net_cents(game)
    payers = [seat for seat in game.seats if net[seat] < 0]
    payees = [seat for seat in game.seats if net[seat] > 0]
    if not payers:
        return _("Nobody pays"), ""
    if len(payers) < len(payees) and len({net[seat] for seat in payers}) == 1:
        who = _who(payers, names, brief)
        words = ngettext("%(name)s pays", "%(name)s each pay", len(payers), name=who)
        return words, euros(-net[payers[0]])
    who = _who(payees, names, brief)
    words = ngettext("%(name)s gets", "%(name)s share", len(payees), name=who)
    return words, euros(sum(net[seat] for seat in payees))


def buy_in_price(settings: rules.Settings) -> str:
    return euros(settings.pot_cents) if settings.pot_cents else _("free")


def remarks(game: rules.Game, names: Sequence[str], entered: Places | None = None) -> list[str]:
    """Return what the amounts do not say: that the pot is not paid, and who buys a round.

    `entered` are places from a tournament's organiser.
    """
    found = []
    if rules.pot_is_unpaid(game) and not entered:
        found.append(
            _("The pot is not paid: the lead is shared")
            if rules.losers(game)
            else _("The pot is not paid: everyone is level")
        )
    if buyers := [names[seat] for seat in rules.owes_drinks(game, entered)]:
        who, num = listed(buyers), len(buyers)
        found.append(ngettext("%(name)s buys a round", "%(name)s each buy a round", num, name=who))
    return found


def without_money(settings: rules.Settings) -> str:
    """Return what a game that is being played is for, apart from any money."""
    if settings.drinks:
        return _("Whoever ends last buys a round.")
    return _("This game counts for no money.")


def if_it_stops(game: rules.Game) -> str:
    """Return the words before the headline of a game that is being played."""
    if rules.pot_is_unpaid(game) and rules.losers(game):
        return _("If it stops now, no pot:")
    return _("If it stops now:")


def spaced_iban(compact: str) -> str:
    return iban.format(compact)


def host_of(address: str) -> str:
    return re.split("[/?#]", address.removeprefix("https://"))[0]


def _who(seats: list[int], names: Sequence[str], brief: bool = False) -> str:
    if len(seats) > (1 if brief else 2):
        return _("%(num)d players", num=len(seats))
    return listed([names[seat] for seat in seats])
