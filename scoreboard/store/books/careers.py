"""How one player has played, over all the games that count."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.model.groups import Member
from scoreboard.model.tables import ON_PAPER
from scoreboard.store.books.results import COUNTS, IN_TIME, SEATED_RESULTS, TALLIES, total
from scoreboard.store.db.schema import debts, games, players, results, seats
from scoreboard.store.db.transactions import run


class Rival(NamedTuple):
    """One player's record against another player, whose name this is."""

    name: str
    games: int  # that they played together
    above: int  # in which this player had the better place
    below: int
    cents: int  # that this player won from them


@dataclass(frozen=True, slots=True)
class Career:
    games: int
    on_paper: int  # the games from paper or with entered places, whose tally is missing or partial
    wins: int
    losses: int
    longest_run: int
    tally: rules.Tally
    rivals: list[Rival]  # most games first


def of(member: Member) -> Career:
    """Return this player's figures over all the games that count."""
    own = sa.select().select_from(SEATED_RESULTS).where(seats.c.player_id == member.id, COUNTS)
    wins = run(own.add_columns(results.c.place == 1).order_by(*IN_TIME)).scalars().all()
    on_paper, losses, *tally = run(
        own.add_columns(
            sa.func.count().filter(
                (games.c.table_number == ON_PAPER) | games.c.places.is_not(None)
            ),
            sa.func.count().filter(results.c.lost),
            *(total(results.c[name]) for name in TALLIES),
        )
    ).one()
    longest = max((len(list(streak)) for won, streak in groupby(wins) if won), default=0)
    return Career(
        len(wins), on_paper, sum(wins), losses, longest, rules.Tally(*tally), _rivals(member)
    )


def _rivals(member: Member) -> list[Rival]:
    other, theirs = seats.alias("other"), results.alias("theirs")

    def owed(debtor: sa.FromClause, creditor: sa.FromClause) -> sa.ColumnElement[int]:
        pair = (debts.c.debtor == debtor.c.seat) & (debts.c.creditor == creditor.c.seat)
        query = sa.select(debts.c.cents).where(debts.c.game_id == games.c.id, pair)
        return total(query.scalar_subquery())

    rows = run(
        sa.select(
            players.c.name,
            sa.func.count(),
            sa.func.count().filter(results.c.place < theirs.c.place),
            sa.func.count().filter(results.c.place > theirs.c.place),
            owed(other, seats) - owed(seats, other),
        )
        .select_from(SEATED_RESULTS)
        .join(other, (other.c.game_id == games.c.id) & (other.c.seat != seats.c.seat))
        .join(theirs, (theirs.c.game_id == games.c.id) & (theirs.c.seat == other.c.seat))
        .join(players, players.c.id == other.c.player_id)
        .where(seats.c.player_id == member.id, COUNTS)
        .group_by(players.c.id, players.c.name)
        .order_by(sa.func.count().desc(), players.c.id)
    )
    return [Rival(*row) for row in rows]
