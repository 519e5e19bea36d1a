"""A table's past games: listed from their result rows, corrected, or voided."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.language import _
from scoreboard.store import games as stored
from scoreboard.store import receipts
from scoreboard.store.database import changing, run
from scoreboard.store.results import COUNTS, OF_SEAT, result_from
from scoreboard.store.schema import actions, evenings, games, players, results, seats
from scoreboard.values.errors import BadInput
from scoreboard.values.games import GameSummary, Result, Status
from scoreboard.values.tables import Table


class LastPlayed(NamedTuple):
    games: int
    at: datetime


def last_played(table: Table) -> LastPlayed | None:
    """Of the newest game in which something was entered."""
    row = run(
        sa.select(games.c.number, games.c.started_at, games.c.ended_at)
        .where(games.c.table_id == table.id, sa.exists().where(actions.c.game_id == games.c.id))
        .order_by(games.c.number.desc())
        .limit(1)
    ).first()
    return LastPlayed(row.number, row.ended_at or row.started_at) if row else None


def game_count(table: Table) -> int:
    newest = sa.select(sa.func.max(games.c.number)).where(games.c.table_id == table.id)
    return run(newest).scalar() or 0


def summaries(table: Table, first: int, last: int) -> list[GameSummary]:
    """The games with these numbers and those between, oldest first."""
    chosen = (games.c.table_id == table.id) & games.c.number.between(first, last)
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
            rules.Settings(**row.settings),
            seated[row.id],
        )
        for row in rows
    ]


def evening_totals(table: Table, days: Collection[date]) -> dict[date, list[tuple[str, int]]]:
    """Each player's net cents over each whole evening, best first."""
    totals: dict[date, list[tuple[str, int]]] = {day: [] for day in days}
    for day, name, cents in run(
        sa.select(evenings.c.evening, players.c.name, evenings.c.net_cents)
        .join(players)
        .where(players.c.table_id == table.id, evenings.c.evening.in_(days))
        .order_by(evenings.c.net_cents.desc(), players.c.id)
    ):
        totals[day].append((name, cents))
    return totals


def reopened(table: Table) -> list[int]:
    """The numbers of games that had ended, and that a correction has taken out of the balances."""
    has_result = sa.exists().where(results.c.game_id == games.c.id, results.c.seat == 0)
    query = sa.select(games.c.number).where(games.c.table_id == table.id, COUNTS, ~has_result)
    return sorted(run(query.where(games.c.ended_at.is_not(None))).scalars())


def correct(
    table: Table,
    number: int,
    action: rules.Action,
    seen: int | None = None,
    tap_id: str | None = None,
) -> None:
    """A repeat of `tap_id` does nothing. With `seen`, the log must still be that long."""
    with changing(table.id):
        game = stored.load(table, number)
        if not receipts.claim(table.id, tap_id):
            return
        if seen not in (None, game.log.number):
            raise BadInput(_("This game has changed meanwhile, so nothing was done. Look again."))
        stored.correct(table, game, action, tap_id)


def set_voided(table: Table, number: int, voided: bool) -> None:
    with changing(table.id):
        game = stored.load(table, number)
        stored.update(game, voided=voided)
        stored.refresh_totals(table, game)
