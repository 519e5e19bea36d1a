"""Keeping each player at one running game, and opening and closing a group's own tables."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime

import sqlalchemy as sa

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import Setup, Status
from scoreboard.model.groups import Group
from scoreboard.model.limits import TABLES_A_GROUP
from scoreboard.model.names import name_key
from scoreboard.model.sent import Sent
from scoreboard.model.tables import (
    FIRST_TABLE,
    Table,
    TableNumber,
)
from scoreboard.model.times import now
from scoreboard.store.db import schema
from scoreboard.store.db.changes import arranging
from scoreboard.store.db.schema import ON_ITS_BOARD
from scoreboard.store.db.transactions import run
from scoreboard.store.games import games, giving_way, tables
from scoreboard.store.games.stored_game import StoredGame

_GAME, _TABLE = schema.games.c, schema.tables.c
_is_running = ~(_GAME.finished | _GAME.stopped | _GAME.voided)
_on_the_board = sa.select(_is_running).where(ON_ITS_BOARD).order_by(_GAME.number.desc()).limit(1)
_PLAYING = sa.select(_TABLE.number).where(
    _TABLE.group_id == sa.bindparam("group"), ~_TABLE.closed, _on_the_board.scalar_subquery()
)


def players_of(game: StoredGame | None) -> set[str]:
    """Return the names of those who are busy in this game: nobody, unless it is running."""
    return set(game.names_in_order.values()) if game and game.status is Status.OPEN else set()


def running(group: Group, apart_from: int | None = None) -> list[StoredGame]:
    """Return the games that are being played at open tables, except at table `apart_from`."""
    numbers = run(_PLAYING, group=group.id).scalars().all()
    return [games.load(Table(group, number)) for number in numbers if number != apart_from]


def busy(group: Group, apart_from: int | None = None) -> list[StoredGame]:
    """Return the games that are `running`, and that would not give way."""
    return [game for game in running(group, apart_from) if not giving_way.is_possible(game)]


def check_free(names: Collection[str], others: Iterable[StoredGame]) -> None:
    """Raise `Refusal` if one of these players sits in one of the other games."""
    for game in others:
        if name := _one_of(names, game):
            raise Refusal(Code.SITS_ELSEWHERE, name=name, table=game.table)


def call_away(
    group: Group, names: Collection[str], since: datetime, apart_from: int | None = None
) -> None:
    """Free these players from the other tables, or raise `Refusal` if one of them is playing.

    A game that was only set up gives way, if that was before the players were wanted, at `since`.
    """
    others = running(group, apart_from)
    leaving = [it for it in others if _one_of(names, it) and it.started_at <= since]
    for game in filter(giving_way.is_possible, leaving):
        giving_way.remove(Table(group, game.table), game)
    # The game that comes back on such a table may have been reopened.
    check_free(names, running(group, apart_from) if leaving else others)


def sit_down(table: Table, names: Collection[str], game: StoredGame | None = None) -> None:
    """Call these players away to this table, and reopen it if it was closed.

    Call it inside a change, with their `game` if that exists: a rematch may have waited on a phone.
    """
    since = game.started_at if game and not game.log.number else now()
    call_away(table.group, names, since, apart_from=table.number)
    if table.number != FIRST_TABLE and not table.tournament:
        tables.update(table, closed=False)


def follow(table: Table, before: StoredGame | None, after: StoredGame | None) -> None:
    """Call `sit_down` for whoever is playing in `after` and was not in `before`.

    Those are two games in a row on the table's board, or one game before and after a change.
    """
    if arrived := players_of(after) - players_of(before):
        sit_down(table, arrived, after)


@contextmanager
def checking_seats(table: Table) -> Iterator[None]:
    """Raise `Refusal` after the block if it has put a player at two running games.

    Use it around a correction, which may reopen the game on this table's board.
    """
    before = games.find(table)
    yield
    follow(table, before, games.find(table, known=before))


def open_table(group: Group, setup: Setup, sent: Sent) -> Table:
    """Start a game at the lowest free table, and return that table.

    A repeat of the same form returns the table where its players sit.
    """
    with arranging(group.id, sent) as request:
        if request.is_repeat:
            return _table_of(group, setup.names[0])
        request.check_names(setup.names)
        call_away(group, setup.names, now())  # first, as it may free a table
        closed = tables.closed_by_number(group)
        table = Table(group, min(filter(closed.get, closed), default=TableNumber(len(closed) + 1)))
        if table.number > TABLES_A_GROUP:
            raise Refusal(Code.TOO_MANY_TABLES, most=TABLES_A_GROUP)
        if table.number not in closed:
            tables.insert(table)
        tables.update(table, closed=False)
        games.begin(table, games.last_number(table) + 1, setup)
    return table


def close_table(table: Table, sent: Sent) -> None:
    """Close a table, and keep its games. Raises `Refusal` if a game is under way there.

    A game in which nothing was booked is deleted.
    """
    with arranging(table.group.id, sent) as request:
        if request.is_repeat:
            return
        if game := games.find(table):
            request.check_mark(game.mark, Code.PLAYED_MEANWHILE)
            if giving_way.is_possible(game):
                giving_way.remove(table, game)
            elif game.status is Status.OPEN:
                raise Refusal(Code.STILL_PLAYING)
        tables.update(table, closed=True)


def _one_of(names: Collection[str], game: StoredGame) -> str | None:
    """Return the first of the game's players who has one of these names."""
    wanted = set(map(name_key, names))
    return next((name for name in game.names_in_order.values() if name_key(name) in wanted), None)


def _table_of(group: Group, name: str) -> Table:
    found = (Table(group, game.table) for game in running(group) if _one_of([name], game))
    return next(found, Table(group))
