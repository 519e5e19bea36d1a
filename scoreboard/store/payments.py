"""Settling up: the plan, and the payments that shorten it."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from scoreboard import settlement
from scoreboard.language import _
from scoreboard.settlement import Transfer
from scoreboard.store import receipts, results, roster
from scoreboard.store.database import NotFound, changing, run
from scoreboard.store.schema import payments, players, tables
from scoreboard.values.errors import BadInput
from scoreboard.values.tables import Member, Payment, Table, check_parties
from scoreboard.values.times import now

_payer, _payee = players.alias("payer"), players.alias("payee")
_TRANSFER = (payments.c.payer_id, payments.c.payee_id, payments.c.cents)
_PAYMENTS = (
    sa.select(_payer.c.name, _payee.c.name, payments.c.cents, payments.c.paid_at, payments.c.id)
    .join_from(payments, _payer, _payer.c.id == payments.c.payer_id)
    .join(_payee, _payee.c.id == payments.c.payee_id)
    .order_by(payments.c.id.desc())
)


@dataclass(frozen=True, slots=True)
class Plan:
    members: dict[int, Member]
    transfers: list[Transfer]


def plan(table: Table) -> Plan:
    """The plan that the last payment left, while it still fits the balances; else a new one."""
    members = roster.members(table)
    balances = {each.id: each.balance_cents for each in members.values() if each.balance_cents}
    kept = run(sa.select(tables.c.plan).where(tables.c.id == table.id)).scalar()
    transfers = [Transfer(*line) for line in kept or []]
    if settlement.balances_of(transfers) != balances:
        transfers = settlement.fewest_transfers(balances)
    return Plan(members, transfers)


def listed(
    table: Table, player_id: int | None = None, skip: int = 0, most: int | None = None
) -> list[Payment]:
    """Newest first: all of them, or those from and to one player."""
    query = _PAYMENTS.where(payments.c.table_id == table.id).offset(skip).limit(most)
    if player_id is not None:
        query = query.where((payments.c.payer_id == player_id) | (payments.c.payee_id == player_id))
    return [Payment(*row) for row in run(query)]


def latest(table: Table, most: int) -> list[tuple[int, datetime, Transfer]]:
    """The id, time and transfer of the newest payments, newest first."""
    query = sa.select(payments.c.id, payments.c.paid_at, *_TRANSFER)
    rows = run(
        query.where(payments.c.table_id == table.id).order_by(payments.c.id.desc()).limit(most)
    )
    return [(id_, paid_at, Transfer(*transfer)) for id_, paid_at, *transfer in rows]


def pay_line(table: Table, line: Transfer, seen: int) -> None:
    """Record a line of the plan once. `seen` is the id of the newest payment that the page knew."""
    with changing(table.id):
        since = sa.select(*_TRANSFER).where(payments.c.table_id == table.id, payments.c.id > seen)
        if line in [Transfer(*row) for row in run(since)]:
            return
        current = plan(table)
        if line not in current.transfers:
            raise BadInput(_("The plan has changed, so nothing was recorded. Look again."))
        _record(table, current, line)


def pay(table: Table, payment: Transfer, form_id: str | None) -> None:
    """Record any amount. A form that is sent twice records it once."""
    with changing(table.id):
        current = plan(table)
        if not {payment.payer, payment.payee} <= current.members.keys():
            raise NotFound
        check_parties(payment.payer, payment.payee)
        # The amount is part of the id: Back, and another amount in the same form, is no repeat.
        if receipts.claim(table.id, form_id and ":".join(map(str, (form_id, *payment)))):
            _record(table, current, payment)


def take_back(table: Table, payment_id: int) -> None:
    """Does nothing if this table has no such payment, as after a double tap."""
    with changing(table.id):
        current = plan(table)
        chosen = (payments.c.table_id == table.id) & (payments.c.id == payment_id)
        if row := run(payments.delete().where(chosen).returning(*_TRANSFER)).first():
            _follow(table, current, Transfer(row.payee_id, row.payer_id, row.cents))


def _record(table: Table, current: Plan, payment: Transfer) -> None:
    run(
        payments.insert(),
        table_id=table.id,
        payer_id=payment.payer,
        payee_id=payment.payee,
        cents=payment.cents,
        paid_at=now(),
    )
    _follow(table, current, payment)


def _follow(table: Table, current: Plan, payment: Transfer) -> None:
    results.refresh_balances(table.id)
    remaining = settlement.after_payment(current.transfers, payment)
    run(tables.update().where(tables.c.id == table.id).values(plan=remaining))
