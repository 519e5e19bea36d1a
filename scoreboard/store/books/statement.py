"""One player's statement: the sums and the games behind their balance."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard.model.groups import Group, Member
from scoreboard.model.tables import TableNumber
from scoreboard.store.books.evenings import latest
from scoreboard.store.books.results import COUNTS, IN_TIME, SEATED_RESULTS
from scoreboard.store.books.totals import OPEN_OLD_CENTS, has_old_score, old_cents, paid_by
from scoreboard.store.db.schema import (
    debts,
    evenings,
    games,
    payments,
    players,
    results,
    seats,
)
from scoreboard.store.db.transactions import NotFound, run


class Sums(NamedTuple):
    """The parts of one player's balance, in cents."""

    won: int
    old: int
    settled: int  # the part of the old scores that was settled long ago
    paid: int
    received: int
    written_off: int  # in this player's favour


@dataclass(frozen=True, slots=True)
class GameLine:
    table: TableNumber
    number: int
    evening: date
    net_cents: int
    against: list[tuple[str, int]]  # who the money went to or came from


def sums(group: Group, member: Member) -> Sums:
    old = old_cents(has_old_score())
    paid, received = (partial(paid_by, party) for party in payments.c["payer_id", "payee_id"])
    written_off = payments.c.written_off
    query = sa.select(
        latest(evenings.c.cents),
        old,
        old - OPEN_OLD_CENTS,
        paid(~written_off),
        received(~written_off),
        paid(written_off) - received(written_off),
    )
    query = query.select_from(players).where(players.c.id == member.id)
    if row := run(query, group=group.id).first():
        return Sums(*row)
    raise NotFound


def game_lines(member: Member, skip: int, most: int) -> list[GameLine]:
    """Return one page of the player's games that count, newest first."""
    rows = run(
        sa.select(*games.c["id", "table_number", "number", "evening"], results.c.net_cents)
        .select_from(SEATED_RESULTS)
        .where(seats.c.player_id == member.id, COUNTS)
        .order_by(*map(sa.desc, IN_TIME))
        .offset(skip)
        .limit(most)
    )
    lines = {
        id_: GameLine(table, number, day, cents, []) for id_, table, number, day, cents in rows
    }
    own, other = seats.alias("own"), seats.alias("other")
    pair = (debts.c.debtor, debts.c.creditor)
    for game_id, name, cents in run(
        sa.select(debts.c.game_id, players.c.name, debts.c.cents)
        .join_from(debts, own, (own.c.game_id == debts.c.game_id) & own.c.seat.in_(pair))
        .join(other, (other.c.game_id == debts.c.game_id) & other.c.seat.in_(pair))
        .join(players, players.c.id == other.c.player_id)
        .where(debts.c.game_id.in_(lines), own.c.player_id == member.id, players.c.id != member.id)
        .order_by(other.c.seat)
    ):
        lines[game_id].against.append((name, cents))
    return list(lines.values())
