"""A group's past games: listed from their result rows, corrected, or voided."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.store import entering, receipts
from scoreboard.store import games as stored
from scoreboard.store.database import changing, run
from scoreboard.store.log import Origin
from scoreboard.store.results import COUNTS, OF_SEAT, result_from
from scoreboard.store.schema import actions, evenings, games, players, results, seats
from scoreboard.values.errors import Code, Stale
from scoreboard.values.games import GameSummary, Result, Status
from scoreboard.values.groups import Group


class LastPlayed(NamedTuple):
    games: int
    at: datetime


def last_played(group: Group) -> LastPlayed | None:
    """Of the newest game in which something was entered."""
    row = run(
        sa.select(games.c.number, games.c.started_at, games.c.ended_at)
        .where(games.c.group_id == group.id, sa.exists().where(actions.c.game_id == games.c.id))
        .order_by(games.c.number.desc())
        .limit(1)
    ).first()
    return LastPlayed(row.number, row.ended_at or row.started_at) if row else None


def game_count(group: Group) -> int:
    newest = sa.select(sa.func.max(games.c.number)).where(games.c.group_id == group.id)
    return run(newest).scalar() or 0


def summaries(group: Group, first: int, last: int) -> list[GameSummary]:
    """The games with these numbers and those between, oldest first."""
    chosen = (games.c.group_id == group.id) & games.c.number.between(first, last)
    rows = run(sa.select(games).where(chosen).order_by(games.c.number)).all()
    seated: defaultdict[int, list[tuple[str, Result | None]]] = defaultdict(list)
    for row in run(
        sa.select(games.c.id, players.c.name, results)
        .select_from(games.join(seats).join(players, players.c.id == seats.c.player_id))
        .outerjoin(results, OF_SEAT)
        .where(chosen)
        .order_by(games.c.number, seats.c.seat)
    ):
        seated[row.id].append((row.name, result_from(row)))
    return [
        GameSummary(
            row.number,
            Status.of(any(result for _, result in seated[row.id]), row.stopped, row.voided),
            row.evening,
            row.started_at,
            row.ended_at,
            rules.Settings(**row.last_settings or row.settings),
            seated[row.id],
        )
        for row in rows
    ]


def evening_totals(group: Group, days: Collection[date]) -> dict[date, list[tuple[str, int]]]:
    """Each player's net cents over each whole evening, best first."""
    totals: dict[date, list[tuple[str, int]]] = {day: [] for day in days}
    for day, name, cents in run(
        sa.select(evenings.c.evening, players.c.name, evenings.c.net_cents)
        .join(players)
        .where(players.c.group_id == group.id, evenings.c.evening.in_(days))
        .order_by(evenings.c.net_cents.desc(), players.c.id)
    ):
        totals[day].append((name, cents))
    return totals


def reopened(group: Group) -> list[int]:
    """The numbers of games that had ended, and that a correction has taken out of the balances."""
    has_result = sa.exists().where(results.c.game_id == games.c.id)
    query = sa.select(games.c.number).where(games.c.group_id == group.id, COUNTS, ~has_result)
    return sorted(run(query.where(games.c.ended_at.is_not(None))).scalars())


def correct(
    group: Group,
    number: int,
    action: rules.Action,
    origin: Origin,
    seen: int | None = None,
) -> None:
    """A repeat of a tap does nothing. With `seen`, the log must still be that long."""
    with changing(group.id):
        game = stored.load(group, number)
        if not receipts.claim(group.id, origin.tap):
            return
        if seen not in (None, game.log.number):
            raise Stale(Code.GAME_CHANGED)
        entering.correct(group, game, action, origin)


def set_voided(group: Group, number: int, voided: bool) -> None:
    with changing(group.id):
        game = stored.load(group, number)
        stored.update(game, voided=voided)
        stored.refresh_totals(group, game)
