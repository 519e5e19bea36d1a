"""A group's past games: listed from their result rows, corrected, moved or voided."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.store import entering, receipts, totals
from scoreboard.store import games as stored
from scoreboard.store.database import changing, run
from scoreboard.store.log import Origin
from scoreboard.store.results import IN_TIME, OF_SEAT, result_from
from scoreboard.store.schema import actions, evenings, games, players, results, seats
from scoreboard.values.errors import Code, Stale
from scoreboard.values.games import FIRST_TABLE, GameSummary, Result, Status
from scoreboard.values.groups import Group
from scoreboard.values.standings import ALL_TIME, Period


class LastPlayed(NamedTuple):
    games: int
    at: datetime


def last_played(group: Group) -> LastPlayed | None:
    """Of the newest game in which something was entered."""
    row = run(
        sa.select(games.c.number, games.c.started_at, games.c.ended_at)
        .where(games.c.group_id == group.id, games.c.table_number == FIRST_TABLE)
        .where(sa.exists().where(actions.c.game_id == games.c.id))
        .order_by(games.c.number.desc())
        .limit(1)
    ).first()
    return LastPlayed(row.number, row.ended_at or row.started_at) if row else None


def summaries(group: Group, skip: int = 0, most: int | None = None) -> list[GameSummary]:
    """Newest first."""
    newest = sa.select(games).where(games.c.group_id == group.id).offset(skip).limit(most)
    rows = run(newest.order_by(*map(sa.desc, IN_TIME))).all()
    chosen = games.c.id.in_([row.id for row in rows]) if most else games.c.group_id == group.id
    seated: defaultdict[int, list[tuple[str, Result | None]]] = defaultdict(list)
    for row in run(
        sa.select(games.c.id, players.c.name, results)
        .select_from(games.join(seats).join(players, players.c.id == seats.c.player_id))
        .outerjoin(results, OF_SEAT)
        .where(chosen)
        .order_by(seats.c.seat)
    ):
        seated[row.id].append((row.name, result_from(row)))
    return [
        GameSummary(
            row.table_number,
            row.number,
            Status.of(row.finished, row.stopped, row.voided),
            row.evening,
            row.started_at,
            row.ended_at,
            rules.Settings(**row.last_settings or row.settings),
            seated[row.id],
            row.note,
        )
        for row in rows
    ]


def evening_totals(group: Group, days: Collection[date]) -> dict[date, list[tuple[str, int]]]:
    """Each player's net cents over each whole evening, best first."""
    found: dict[date, list[tuple[str, int]]] = {day: [] for day in days}
    for day, name, cents in run(
        sa.select(evenings.c.evening, players.c.name, evenings.c.net_cents)
        .join(players)
        .where(players.c.group_id == group.id, evenings.c.evening.in_(days))
        .order_by(evenings.c.net_cents.desc(), players.c.id)
    ):
        found[day].append((name, cents))
    return found


def reopened(group: Group, period: Period = ALL_TIME) -> list[int]:
    """The numbers of games that had ended, and that a correction has taken out of the balances."""
    is_open = ~games.c.finished & ~games.c.voided & ~games.c.stopped
    query = sa.select(games.c.number).where(
        games.c.group_id == group.id,
        is_open & games.c.ended_at.is_not(None),
        games.c.evening.between(period.first, period.last),
    )
    return sorted(run(query).scalars())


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


def set_voided(group: Group, table: int, number: int, voided: bool) -> None:
    with changing(group.id):
        game = stored.row(group, table, number)
        run(games.update().where(games.c.id == game.id).values(voided=voided))
        totals.refresh(group.id, game.evening)


def describe(group: Group, number: int, evening: date | None, note: str | None) -> None:
    """Move a game to another evening, and give it a note. What is None stays as it is."""
    with changing(group.id):
        game = stored.row(group, FIRST_TABLE, number)
        if note is not None:
            run(games.update().where(games.c.id == game.id).values(note=note))
        if evening:
            stored.move(group, game, evening)
