"""Settling up: the plan, and the payments that shorten it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from scoreboard import settlement
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.groups import Group, Member, Payment, check_parties
from scoreboard.model.times import now
from scoreboard.settlement import Transfer
from scoreboard.store.books import totals
from scoreboard.store.db import receipts
from scoreboard.store.db.changes import changing
from scoreboard.store.db.schema import games, payments, players
from scoreboard.store.db.transactions import NotFound, run
from scoreboard.store.groups import roster

_ROUNDING_CENTS = 100  # paying this much extra is no slip, however small the debt

_payer, _payee = players.alias("payer"), players.alias("payee")
_TRANSFER = (payments.c.payer_id, payments.c.payee_id, payments.c.cents)
_PAYMENTS = (
    sa.select(_payer.c.name, _payee.c.name, *payments.c["cents", "paid_at", "id", "written_off"])
    .join_from(payments, _payer, _payer.c.id == payments.c.payer_id)
    .join(_payee, _payee.c.id == payments.c.payee_id)
    .order_by(payments.c.id.desc())
)


@dataclass(frozen=True, slots=True)
class Plan:
    """The transfers that square everyone, each called a line, with the players by id."""

    members: dict[int, Member]
    transfers: list[Transfer]


class Squared(NamedTuple):
    """A recorded payment or write-off. `line` is the transfer that it settles."""

    id: int
    paid_at: datetime
    line: Transfer
    written_off: bool


def plan(group: Group) -> Plan:
    """Return the fewest transfers that square the group's balances.

    Several plans can be equally short, so this one follows from the payments since the last game:
    paying a line then changes no other. Nothing is stored, so a restored group has the same plan.
    """
    members = roster.members(group)
    balances = {each.id: each.balance_cents for each in members.values()}
    most = 3 * len(members)  # enough for every line to have been paid in two parts and a write-off
    return Plan(members, settlement.remaining_plan(balances, _since_last_game(group, most)))


def _since_last_game(group: Group, most: int) -> list[Transfer]:
    """Return at most `most` payments made since the last game ended, newest first.

    Earlier payments followed another plan, and each one costs `remaining_plan` a search.
    """
    ended = run(
        sa.select(games.c.ended_at)
        .where(games.c.group_id == group.id)
        .where(games.c.ended_at <= now())  # a backup can hold any date
        .order_by(games.c.evening.desc(), games.c.ended_at.desc())
        .limit(1)
    ).scalar()
    return [each.line for each in latest(group, most) if not ended or each.paid_at >= ended]


def listed(
    group: Group, player_id: int | None = None, skip: int = 0, most: int | None = None
) -> list[Payment]:
    """Return the group's payments, or those from and to one player, newest first."""
    query = _PAYMENTS.where(payments.c.group_id == group.id).offset(skip).limit(most)
    if player_id is not None:
        query = query.where((payments.c.payer_id == player_id) | (payments.c.payee_id == player_id))
    return [Payment(*row) for row in run(query)]


def latest(group: Group, most: int) -> list[Squared]:
    """Return the last `most` payments, newest first.

    A payment and the write-off of its rest are joined into the one line that they square.
    """
    query = sa.select(payments).where(payments.c.group_id == group.id)
    found: list[Squared] = []
    for each in map(_squared, run(query.order_by(payments.c.id.desc()).limit(most))):
        if found and (rest := _rest_of(each, found[-1])):
            whole = each.line._replace(cents=each.line.cents + rest)
            found[-1] = found[-1]._replace(line=whole, written_off=False)
        else:
            found.append(each)
    return found


def _rest_of(paid: Squared, later: Squared) -> int:
    """Return the cents that `later` writes off of the line of `paid`: negative if overpaid."""
    payer, payee, cents = later.line
    if paid.written_off or not later.written_off:
        return 0
    if (payer, payee) == paid.line[:2]:
        return cents
    return -cents if (payee, payer) == paid.line[:2] and cents < paid.line.cents else 0


def pay_line(group: Group, line: Transfer, seen: int) -> None:
    """Record a line of the plan once. `seen` is the id of the newest payment that the page knew."""
    with changing(group.id):
        since = sa.select(*_TRANSFER).where(payments.c.group_id == group.id, payments.c.id > seen)
        if line in [Transfer(*row) for row in run(since)]:
            return
        if line not in plan(group).transfers:
            raise Refusal(Code.PLAN_CHANGED)
        _record(group, line)


def pay_part(
    group: Group,
    line: Transfer,
    cents: int,
    write_off_rest: bool,
    submission: str | None,
    confirmed: bool = False,
) -> None:
    """Record another amount for a line of the plan, once.

    The difference, too little or too much, can be written off.
    """
    with changing(group.id):
        if not receipts.claim(group.id, submission):
            return
        current = plan(group)
        if line not in current.transfers:
            raise Refusal(Code.PLAN_CHANGED)
        if not confirmed:
            _ask_if_large(current.members[line.payer], cents)
        if cents:
            _record(group, line._replace(cents=cents))
        if write_off_rest and (rest := line.cents - cents):
            parties = (line.payer, line.payee) if rest > 0 else (line.payee, line.payer)
            _record(group, Transfer(*parties, abs(rest)), written_off=True)


def pay(group: Group, payment: Transfer, submission: str | None, confirmed: bool = False) -> None:
    """Record any amount, once. One that looks like a forgotten comma has to be confirmed."""
    with changing(group.id):
        members = roster.members(group)
        if not {payment.payer, payment.payee} <= members.keys():
            raise NotFound
        check_parties(payment.payer, payment.payee)
        if not receipts.claim(group.id, submission):
            return
        if not confirmed:
            _ask_if_large(members[payment.payer], payment.cents)
        _record(group, payment)


def _ask_if_large(payer: Member, cents: int) -> None:
    """Raise `Refusal`, to ask for confirmation, if the amount is far above the payer's debt."""
    debt = max(-payer.balance_cents, 0)
    if cents > max(2 * debt, debt + _ROUNDING_CENTS):
        raise Refusal(Code.LARGE_PAYMENT, name=payer.name, debt=debt, cents=cents)


def take_back(group: Group, payment_id: int) -> Payment | None:
    """Delete a payment and return it, or None if the group has none such, as after a double tap."""
    with changing(group.id):
        chosen = (payments.c.group_id == group.id) & (payments.c.id == payment_id)
        row = run(_PAYMENTS.where(chosen)).first()
        _take_back_change(group, payment_id)
        run(payments.delete().where(chosen))
        totals.refresh_balances(group.id)
    return Payment(*row) if row else None


def _take_back_change(group: Group, payment_id: int) -> None:
    """Delete the write-off of what this payment paid too much, if there is one.

    Without its payment, that write-off would add to the debt.
    """
    from_it_on = (payments.c.group_id == group.id) & (payments.c.id >= payment_id)
    rows = run(sa.select(payments).where(from_it_on).order_by(payments.c.id).limit(2)).all()
    if len(rows) == 2 and rows[0].id == payment_id and _rest_of(*map(_squared, rows)) < 0:
        run(payments.delete().where(payments.c.id == rows[1].id))


def _squared(row: sa.Row[*tuple[Any, ...]]) -> Squared:
    line = Transfer(row.payer_id, row.payee_id, row.cents)
    return Squared(row.id, row.paid_at, line, row.written_off)


def _record(group: Group, payment: Transfer, written_off: bool = False) -> None:
    run(
        payments.insert(),
        group_id=group.id,
        payer_id=payment.payer,
        payee_id=payment.payee,
        cents=payment.cents,
        paid_at=now(),
        written_off=written_off,
    )
    totals.refresh_balances(group.id)
