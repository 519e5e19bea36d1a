"""Totals over the games that count."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.store.database import run
from scoreboard.store.results import COUNTS, SEATED_RESULTS, TALLIES, total
from scoreboard.store.schema import games, results, seats
from scoreboard.values.groups import Group


@dataclass(frozen=True, slots=True)
class Career:
    player_id: int
    games: int
    wins: int
    losses: int
    net_cents: int
    tally: rules.Tally


def careers(group: Group, evening: date | None = None, before: int | None = None) -> list[Career]:
    """The leaderboard: by money, then wins, then the fewest losses.

    Of one evening or of all, and of all its games or of those `before` a game's number.
    """
    rows = run(
        sa.select(
            seats.c.player_id,
            sa.func.count(),
            sa.func.count().filter(results.c.place == 1),
            sa.func.count().filter(results.c.lost),
            total(results.c.net_cents),
            *(total(results.c[name]) for name in TALLIES),
        )
        .select_from(SEATED_RESULTS)
        .where(_counted(group, evening, before))
        .group_by(seats.c.player_id)
    )
    found = [
        Career(player_id, played, wins, losses, cents, rules.Tally(*tally))
        for player_id, played, wins, losses, cents, *tally in rows
    ]
    return sorted(
        found, key=lambda each: (-each.net_cents, -each.wins, each.losses, each.player_id)
    )


def games_counted(group: Group, evening: date, before: int | None = None) -> int:
    query = sa.select(sa.func.count(games.c.id.distinct())).select_from(games.join(results))
    return run(query.where(_counted(group, evening, before))).scalar() or 0


def winnings(group: Group) -> list[tuple[date, dict[int, int]]]:
    """For each game in order: its evening, and the net cents by player id."""
    rows = run(
        sa.select(games.c.number, games.c.evening, seats.c.player_id, results.c.net_cents)
        .select_from(SEATED_RESULTS)
        .where(_counted(group))
        .order_by(games.c.number)
    )
    return [
        (evening, {player_id: cents for _, _, player_id, cents in seated})
        for (_, evening), seated in groupby(rows, key=lambda row: row[:2])
    ]


def _counted(
    group: Group, evening: date | None = None, before: int | None = None
) -> sa.ColumnElement[bool]:
    counted = (games.c.group_id == group.id) & COUNTS
    if before:
        counted &= games.c.number < before
    return counted & (games.c.evening == evening) if evening else counted
