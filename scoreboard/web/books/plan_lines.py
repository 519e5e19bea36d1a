"""The plan as the settle page shows it: this phone's player first, and then the others."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from typing import NamedTuple

from scoreboard.language import _
from scoreboard.model import pay_links
from scoreboard.model.groups import Member
from scoreboard.model.times import now
from scoreboard.settlement import Transfer
from scoreboard.store.books import drinks, payments, settling
from scoreboard.store.books.plans import Plan
from scoreboard.web.core.context import group, visit
from scoreboard.wording import paying

# A paid line keeps its place for a while, so that the others stay where they were.
_STAYS_TICKED = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Line:
    payer: Member
    payee: Member
    cents: int
    ticked: str  # "Paid" or "Written off", and empty while anything is still due
    link_age: paying.LinkAge | None

    @property
    def id(self) -> str:
        return f"line-{self.payer.id}-{self.payee.id}"

    @property
    def due(self) -> int:
        return 0 if self.ticked else self.cents

    @property
    def pay_link(self) -> str | None:
        return self.payee.pay_link and pay_links.with_amount(self.payee.pay_link, self.cents)


class Lines(NamedTuple):
    """The lines that are due or were just squared, by what they are to this phone's player."""

    pays: list[Line]
    gets: list[Line]
    others: list[Line]


class Rounds(NamedTuple):
    """One player's rounds of drinks."""

    player: Member
    ticked: int  # how many were just bought
    owed: int  # below zero if they have bought ahead


def rounds(plan: Plan) -> list[Rounds]:
    owed, ticked = drinks.owed(group()), drinks.bought_since(group(), now() - _STAYS_TICKED)
    found = (Rounds(it, ticked.count(it.name), owed[it.id]) for it in plan.members.values())
    return [each for each in found if each.ticked or each.owed]


def of_plan(plan: Plan, me: Member | None) -> Lines:
    stored_at, lines = settling.links_stored_at(group()), Lines([], [], [])
    for (payer_id, payee_id, cents), ticked in _with_ticks(plan.transfers):
        payer, payee = plan.members[payer_id], plan.members[payee_id]
        link = payee.pay_link
        age = paying.link_age(link, stored_at.get(link)) if link else None
        part = lines.pays if payer == me else lines.gets if payee == me else lines.others
        part.append(Line(payer, payee, cents, ticked, age))
    if me and me.balance_cents > 0 and not me.is_treasurer:
        lines.pays.clear()  # they are from an earlier plan, and would stand above what is due
    return lines


def messages(plan: Plan) -> dict[int, str]:
    """Return the message for each player who has to pay, by id."""
    by_payer = groupby(sorted(plan.transfers), lambda line: line.payer)
    return {id_: paying.for_one_payer(visit().title, [*own], plan.members) for id_, own in by_payer}


def _with_ticks(due: list[Transfer]) -> list[tuple[Transfer, str]]:
    """Return a transfer for each pair that is due or was just squared, with its `Line.ticked`."""
    squared: Counter[tuple[int, int]] = Counter()
    paid = set()
    for each in payments.settled(group(), now() - _STAYS_TICKED, now()):
        squared[each.payer, each.payee] += each.amounts.squared
        if each.amounts.paid:
            paid.add((each.payer, each.payee))
    lines = {
        pair: (Transfer(*pair, cents), _("Paid") if pair in paid else _("Written off"))
        for pair, cents in squared.items()
    }
    lines |= {line[:2]: (line, "") for line in due}
    return sorted(lines.values())
