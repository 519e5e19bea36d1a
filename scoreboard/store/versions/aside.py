"""Games that are set aside: numbered −1, −2 and so on, and so never on their table's board.

Such a game is either a version of another game, and voided, or an extra game that only one phone
had. Because a version is a game of its own, renames, merges, backups and the rules work on it as on
any game, and no number that a phone knows ever shifts. Call these inside a change.
"""

from datetime import datetime

import sqlalchemy as sa

from scoreboard.model.games import Setup
from scoreboard.model.groups import Group
from scoreboard.model.tables import Table
from scoreboard.store.db import schema
from scoreboard.store.db.transactions import run
from scoreboard.store.games import actions, games, latecomers, log
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.groups import roster

_GAME = schema.games.c


def table_for(table: Table) -> Table:
    """Return the table at which this table's games are set aside.

    A tournament's table has one game a round and no other, so it uses the group's first table.
    """
    return Table(table.group) if table.tournament else table


def begin(table: Table, setup: Setup, at: datetime) -> StoredGame:
    """Set aside a new, voided game in which nothing has happened yet, and return it."""
    table = table_for(table)
    number = next_number(table)
    game_id = games.insert(table, number, setup, at, voided=True)
    games.seat(game_id, roster.find_or_add(table.group, setup.names))
    return games.load(table, number)


def copy(table: Table, game: StoredGame, length: int, started_at: datetime) -> StoredGame:
    """Set aside a voided copy of the first `length` entries of this game, and return it."""
    new = catch_up(table.group, begin(table, game.setup, started_at), game.up_to(length))
    return actions.set_times_and_result(
        table.group, new, started_at, game.ended_at if new.places else None
    )


def catch_up(group: Group, game: StoredGame, longer: StoredGame) -> StoredGame:
    """Give a game the rest of a log that begins as its own.

    Call `actions.set_times_and_result` next.
    """
    first, last = game.log.number + 1, longer.log.number
    log.copy(longer.id, game.id, first, last)
    latecomers.add(game.id, {at: it for at, it in longer.newcomers.items() if first <= at <= last})
    latecomers.reseat(game.id, game.latecomers, longer.latecomers)
    return games.reload(group, game)


def next_number(table: Table) -> int:
    """Return the number for the next game that is set aside at this table."""
    lowest = run(sa.select(sa.func.min(_GAME.number)).where(games.at_table(table))).scalar()
    return min(lowest or 0, 0) - 1
