"""The games behind one player's balance."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard.store.database import NotFound, run
from scoreboard.store.results import COUNTS, PAID, RECEIVED, SEATED_RESULTS, WON
from scoreboard.store.schema import debts, games, players, results, seats
from scoreboard.values.groups import Member


class Sums(NamedTuple):
    won: int
    paid: int
    received: int


@dataclass(frozen=True, slots=True)
class GameLine:
    number: int
    evening: date
    net_cents: int
    against: list[tuple[str, int]]  # who the money went to or came from


def sums(member: Member) -> Sums:
    query = sa.select(WON, PAID, RECEIVED).select_from(players).where(players.c.id == member.id)
    if row := run(query).first():
        return Sums(*row)
    raise NotFound


def game_lines(member: Member, skip: int, most: int) -> list[GameLine]:
    """The games that count, newest first."""
    rows = run(
        sa.select(games.c.id, games.c.number, games.c.evening, results.c.net_cents)
        .select_from(SEATED_RESULTS)
        .where(seats.c.player_id == member.id, COUNTS)
        .order_by(seats.c.game_id.desc())
        .offset(skip)
        .limit(most)
    )
    lines = {id_: GameLine(number, evening, cents, []) for id_, number, evening, cents in rows}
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
