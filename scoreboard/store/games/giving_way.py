"""A game in which nothing was booked makes room for another, and is deleted.

A phone without a signal may be playing it all the same. So its table remembers how the game was set
up, and the taps that come in later are played on those seats; see `play.played_apart`. Call these
inside a change.
"""

from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.model.games import Setup
from scoreboard.model.tables import FIRST_TABLE, Table
from scoreboard.model.taps import Shown
from scoreboard.store.db import changes, schema
from scoreboard.store.db.transactions import run
from scoreboard.store.games import games, tables
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.groups import roster

_REMEMBERED = 10  # games a table


def is_possible(game: StoredGame) -> bool:
    """Whether this game can go without a loss. A tournament's cannot: its seats were drawn."""
    if game.tournament or game.ended_at or game.note or not game.is_blank:
        return False
    return not run(sa.select(sa.exists().where(schema.versions.c.game_id == game.id))).scalar()


def remove(table: Table, game: StoredGame) -> None:
    """Delete the game on this table's board. The one before it comes back, if there is one."""
    seats = sa.select(schema.seats.c.player_id).filter_by(game_id=game.id)
    gone = {
        "number": game.number,
        "marks": [game.blank_mark, game.board_mark],
        "settings": asdict(game.setup.settings),
        "players": run(seats.order_by(schema.seats.c.seat)).scalars().all(),
        "dealer": game.setup.dealer,
    }
    remembered = [gone, *_remembered(table)][:_REMEMBERED]
    run(schema.tables.update().where(_row_of(table)).values(gave_way=remembered))
    run(schema.games.delete().filter_by(id=game.id))
    changes.board_changed(table)
    if game.number == 1 and table.number != FIRST_TABLE:
        tables.set_closed(table, True)


def setup_shown(table: Table, shown: Shown) -> Setup | None:
    """Return the set-up of the game that a tap's board showed, if that game has given way.

    Where the table has a new game of that number with the same set-up, the tap is for that one.
    """
    candidates = [each for each in _remembered(table) if each["number"] == shown.game]
    if not candidates:
        return None
    game, members = games.find(table, shown.game), roster.members(table.group)
    for gone in candidates:
        # A board that made a rematch without a signal has no mark for it.
        is_meant = shown.mark in gone["marks"] if shown.mark else game is None
        if is_meant and members.keys() >= set(gone["players"]):
            names = tuple(members[each].name for each in gone["players"])
            setup = Setup(rules.Settings(**gone["settings"]), names, gone["dealer"])
            return None if game and game.setup == setup else setup
    return None


def _remembered(table: Table) -> list[dict[str, Any]]:
    return run(sa.select(schema.tables.c.gave_way).where(_row_of(table))).scalar() or []


def _row_of(table: Table) -> sa.ColumnElement[bool]:
    return (schema.tables.c.group_id == table.group.id) & (schema.tables.c.number == table.number)
