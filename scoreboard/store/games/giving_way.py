"""A game in which nothing was booked makes room for another, and is deleted.

A phone without a signal may be playing it all the same. So its table remembers how the game was set
up, and the taps that come in later are played on those seats; see `play.played_apart`. Call these
inside a change.
"""

from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import Setup
from scoreboard.model.logbook import RENAMES, new_names
from scoreboard.model.names import name_key
from scoreboard.model.tables import FIRST_TABLE, Table
from scoreboard.model.taps import Tap
from scoreboard.store.db import changes, logbook, schema
from scoreboard.store.db.transactions import run
from scoreboard.store.games import games, tables
from scoreboard.store.games.stored_game import StoredGame

_REMEMBERED = 10  # games a table


def is_possible(game: StoredGame) -> bool:
    """Whether this game can go without a loss. A tournament's cannot: its seats were drawn."""
    if game.tournament or game.ended_at or game.note or not game.is_blank:
        return False
    return not run(sa.select(sa.exists().where(schema.versions.c.game_id == game.id))).scalar()


def remove(table: Table, game: StoredGame) -> None:
    """Delete the game on this table's board. The one before it comes back, if there is one."""
    run(schema.games.delete().filter_by(id=game.id))
    before = games.find(table)
    is_rematch = before is not None and games.next_setup(table.group, before) == game.setup
    remember(table, game, game.number, is_rematch)
    changes.board_changed(table)
    if not before and table.number != FIRST_TABLE:
        tables.update(table, closed=True)


def remember(table: Table, game: StoredGame, number: int, is_rematch: bool) -> None:
    """Keep the set-up of a deleted game, which a phone may still show under this number."""
    version = sa.select(schema.groups.c.version).filter_by(id=table.group.id)
    gone = {
        "number": number,
        "marks": [game.blank_mark, *(entry.mark for entry in game.log.since(0))],
        "is_rematch": is_rematch,
        "version": run(version).scalar(),  # to follow the names through later changes
        **asdict(game.setup),
    }
    tables.update(table, gave_way=[gone, *tables.gave_way(table)][:_REMEMBERED])


def setup_shown(table: Table, tap: Tap) -> Setup | None:
    """Return the set-up of the game that a tap's board showed, if that game has been deleted.

    Where the table has a new game of that number with the same set-up, the tap is for that one.
    Raises `Refusal` if two of its players have become one.
    """
    candidates = [each for each in tables.gave_way(table) if each["number"] == tap.shown.game]
    if not candidates:
        return None
    game = games.find(table, tap.shown.game)
    if not (gone := next((each for each in candidates if _was_shown(each, tap, game)), None)):
        return None
    renamed = new_names(logbook.since(table.group.id, gone["version"], kinds=RENAMES))
    names = tuple(renamed.get(name, name) for name in gone["names"])
    if len({*map(name_key, names)}) < len(names):
        raise Refusal(Code.GAME_GAVE_WAY)
    setup = Setup(rules.Settings(**gone["settings"]), names, gone["dealer"])
    return None if game and game.setup == setup else setup


def _was_shown(gone: dict[str, Any], tap: Tap, in_its_place: StoredGame | None) -> bool:
    if tap.shown.mark:
        return tap.shown.mark in gone["marks"]
    # A board has no mark while its own rematch waits, and its taps then follow that one.
    return bool(tap.follows and gone["is_rematch"]) or in_its_place is None
