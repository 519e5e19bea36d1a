"""Games that are not in a table's row of games, and so never on its board.

Their numbers are −1, −2 and so on. One is a version of another game, and voided, or else an extra
game that only one phone had. All of this runs inside `changing`.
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
    """Where its games are set aside. A tournament's table has one game a round, and no other."""
    return Table(table.group) if table.tournament else table


def begin(table: Table, setup: Setup, at: datetime) -> StoredGame:
    """A voided game in which nothing has happened yet."""
    table = table_for(table)
    number = next_number(table)
    game_id = games.insert(table, number, setup, at, voided=True)
    games.seat(game_id, roster.find_or_add(table.group, setup.names))
    return games.load(table, number)


def copy(table: Table, game: StoredGame, length: int, started_at: datetime) -> StoredGame:
    """A voided copy of the first `length` entries of this game."""
    new = catch_up(table.group, begin(table, game.setup, started_at), game.up_to(length))
    return actions.dated(table.group, new, started_at, game.ended_at if new.places else None)


def catch_up(group: Group, game: StoredGame, longer: StoredGame) -> StoredGame:
    """Give a game the rest of a log that begins as its own. `dated` must follow, for its result."""
    first, last = game.log.number + 1, longer.log.number
    log.copy(longer.id, game.id, first, last)
    latecomers.add(game.id, {at: it for at, it in longer.newcomers.items() if first <= at <= last})
    latecomers.reseat(game.id, game.latecomers, longer.latecomers)
    return games.reload(group, game)


def next_number(table: Table) -> int:
    lowest = run(sa.select(sa.func.min(_GAME.number)).where(games.at_table(table))).scalar()
    return min(lowest or 0, 0) - 1
