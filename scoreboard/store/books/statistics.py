"""Figures over the games that count: of one evening, and of a period."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate, groupby, pairwise
from typing import Any

import sqlalchemy as sa

from scoreboard.model.groups import Group
from scoreboard.model.standings import Period
from scoreboard.model.tables import (
    GameKey,
)
from scoreboard.store.books.evenings import latest
from scoreboard.store.books.results import COUNTS, IN_TIME, SEATED_RESULTS, total
from scoreboard.store.books.totals import has_old_score, old_cents
from scoreboard.store.db.schema import (
    before_game,
    evenings,
    games,
    old_scores,
    players,
    results,
    seats,
)
from scoreboard.store.db.transactions import run

CHART_DAYS = 30
_DAYS = [sa.bindparam(f"day_{index}", type_=sa.Date) for index in range(CHART_DAYS)]
_PLAYERS = players.c.id.in_(sa.bindparam("players", expanding=True))
_WON_UP_TO = sa.select(
    players.c.id, *(latest(evenings.c.cents, evenings.c.evening <= day) for day in _DAYS)
).where(_PLAYERS)
_OLD_DAY = old_scores.c.evening
_STEPS = [(first < _OLD_DAY) & (last >= _OLD_DAY) for first, last in pairwise(_DAYS)]
_OLD_BY_STEP = sa.select(
    players.c.id, *(old_cents(has_old_score(), step) for step in _STEPS)
).where(_PLAYERS)


@dataclass(frozen=True, slots=True)
class Evening:
    """One player's figures over one evening."""

    player_id: int
    wins: int
    losses: int
    net_cents: int


def of_evening(group: Group, day: date, before: GameKey | None = None) -> list[Evening]:
    """Return each player's figures for an evening, by money, then wins, then the fewest losses.

    `before` leaves out that game and the later ones at its table.
    """
    rows = run(
        sa.select(
            seats.c.player_id,
            sa.func.count().filter(results.c.place == 1),
            sa.func.count().filter(results.c.lost),
            total(results.c.net_cents),
        )
        .select_from(SEATED_RESULTS)
        .where(counted(group, Period.around(day, "evening"), before))
        .group_by(seats.c.player_id)
    )
    found = [Evening(*row) for row in rows]
    return sorted(found, key=lambda it: (-it.net_cents, -it.wins, it.losses, it.player_id))


def games_counted(group: Group, period: Period, before: GameKey | None = None) -> int:
    query = sa.select(sa.func.count()).select_from(games).where(counted(group, period, before))
    return run(query).scalar() or 0


def first_evening(group: Group, since: date) -> date | None:
    """Return the first evening on which someone played, from this day on."""
    return min(_by_player(group, sa.func.min, Period("range", first=since)), default=None)


def last_evening(group: Group, until: date) -> date | None:
    """Return the last evening on which someone played, up to and including this day."""
    return max(_by_player(group, sa.func.max, Period("range", last=until)), default=None)


def _by_player(group: Group, extreme: Callable[..., Any], period: Period) -> list[date]:
    """Return each player's first or last evening in the period: of games, and of old scores."""
    sources = [
        (evenings.c.evening, evenings.c.player_id == players.c.id),
        (_OLD_DAY, has_old_score()),
    ]
    own = [
        sa.select(extreme(day)).where(is_own, day.between(period.first, period.last))
        for day, is_own in sources
    ]
    query = sa.select(*(it.scalar_subquery() for it in own)).where(players.c.group_id == group.id)
    return [day for row in run(query, group=group.id) for day in row if day]


def winnings_by_game(group: Group, period: Period, player_ids: Sequence[int]) -> list[list[int]]:
    """Return what these players had won in the period: at its start, and after each game."""
    rows = run(
        sa.select(games.c.id, seats.c.player_id, results.c.net_cents)
        .select_from(SEATED_RESULTS)
        .where(counted(group, period))
        .order_by(*IN_TIME)
    )
    sums = [[0] * len(player_ids)]
    for _game, seated in groupby(rows, key=lambda row: row.id):
        net = {row.player_id: row.net_cents for row in seated}
        sums.append(
            [sum_ + net.get(id_, 0) for sum_, id_ in zip(sums[-1], player_ids, strict=True)]
        )
    return sums


def winnings_by_date(group: Group, period: Period, player_ids: Sequence[int]) -> list[list[int]]:
    """Return what these players had won in the period, at `CHART_DAYS` even steps through it."""
    span, steps = period.last - period.eve, CHART_DAYS - 1
    days = {day.key: period.eve + span * step / steps for step, day in enumerate(_DAYS)}
    won = {id_: sums for id_, *sums in run(_WON_UP_TO, players=player_ids, **days)}
    old = {
        id_: [0, *accumulate(by_step)]
        for id_, *by_step in run(_OLD_BY_STEP, group=group.id, players=player_ids, **days)
    }
    return [
        [won[id_][step] - won[id_][0] + old[id_][step] for id_ in player_ids]
        for step in range(CHART_DAYS)
    ]


def counted(group: Group, period: Period, before: GameKey | None = None) -> sa.ColumnElement[bool]:
    """Return the condition that a game is this group's, counts, and falls in the period.

    `before` leaves out that game and the later ones at its table.
    """
    found = (games.c.group_id == group.id) & COUNTS
    if before:
        found &= before_game(before)
    return found & games.c.evening.between(period.first, period.last)
