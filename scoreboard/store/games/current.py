"""The game on each table's board, kept in memory so that a tap replays nothing.

The database stays the truth: a kept game counts only while its board is at the same version.
"""

import threading

from cachetools import LRUCache
from flask import current_app

from scoreboard import rules
from scoreboard.model.games import Setup
from scoreboard.model.groups import Group
from scoreboard.model.tables import Table
from scoreboard.store.db.transactions import NotFound
from scoreboard.store.games import games, tables
from scoreboard.store.games.stored_game import StoredGame

_KEPT_ACTIONS = 100_000  # the games of a full Friday night; about 0.5 kB each


class GameCache:
    """A cache of the game on each board, limited by the logs' length. Safe among threads."""

    def __init__(self) -> None:
        self._games: LRUCache[tuple[int, int], StoredGame] = LRUCache(
            _KEPT_ACTIONS, getsizeof=lambda game: game.log.number + 5
        )
        self._lock = threading.Lock()

    def get(self, table: Table) -> StoredGame | None:
        with self._lock:
            return self._games.get((table.group.id, table.number))

    def put(self, table: Table, game: StoredGame) -> None:
        with self._lock:
            self._games[table.group.id, table.number] = game


def find(table: Table) -> StoredGame | None:
    """Return the game on this table's board, or None if the table is empty."""
    found = _at_version(table, tables.version(table))
    return found and keep(table, found)


def game(table: Table) -> StoredGame:
    """Return the game on this table's board. Raises `NotFound` if the table is empty."""
    if found := find(table):
        return found
    raise NotFound


def next_setup(table: Table) -> Setup:
    """Return the set-up that a form offers at this table: a rematch's, or else a blank one."""
    found = find(table)
    return games.next_setup(table.group, found) if found else Setup(rules.Settings(), ())


def at_open_tables(group: Group, tournament: int = 0) -> list[StoredGame]:
    """Return the game on the board of each open table: the group's own, or a tournament's."""
    versions = tables.open_with_versions(group, tournament)
    found = ((table, _at_version(table, version)) for table, version in versions)
    return [keep(table, game) for table, game in found if game]


def game_to_change(table: Table, next_version: int) -> StoredGame | None:
    """Return the game on the board, inside `playing`, which yields `next_version`.

    The game is not cached, because the change may yet be rolled back.
    """
    return _at_version(table, next_version - 1)


def keep(table: Table, committed: StoredGame) -> StoredGame:
    """Cache a committed game as the one on this table's board, and return it."""
    _kept().put(table, committed)
    return committed


def _at_version(table: Table, version: int) -> StoredGame | None:
    known = _kept().get(table)
    return known if known and known.version == version else games.find(table, known=known)


def _kept() -> GameCache:
    kept: GameCache = current_app.extensions["game_cache"]
    return kept
