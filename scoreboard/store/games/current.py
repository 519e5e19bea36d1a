"""The game on each table's board, kept in memory so that a tap replays nothing.

The database stays the truth: a kept game counts only while its board is at the same version.
"""

import threading

from cachetools import LRUCache
from flask import current_app

from scoreboard.model.groups import Group
from scoreboard.model.tables import Table
from scoreboard.store.games import games, tables
from scoreboard.store.games.stored_game import StoredGame

_KEPT_ACTIONS = 25_000  # under 1 kB each


class GameCache:
    """A cache of the game on each board, limited by the logs' length. Safe among threads."""

    def __init__(self) -> None:
        self._games: LRUCache[tuple[int, int], StoredGame] = LRUCache(
            _KEPT_ACTIONS, getsizeof=lambda game: game.log.number + 10
        )
        self._lock = threading.Lock()

    def get(self, table: Table) -> StoredGame | None:
        with self._lock:
            return self._games.get((table.group.id, table.number))

    def put(self, table: Table, game: StoredGame) -> None:
        with self._lock:
            self._games[table.group.id, table.number] = game


def game(table: Table) -> StoredGame:
    """Return the game on this table's board."""
    return keep(table, _at_version(table, tables.version(table)))


def at_open_tables(group: Group, tournament: int = 0) -> list[StoredGame]:
    """Return the game on the board of each open table: the group's own, or a tournament's."""
    found = tables.open_with_versions(group, tournament)
    return [keep(table, _at_version(table, version)) for table, version in found]


def game_to_change(table: Table, next_version: int) -> StoredGame:
    """Return the game on the board, inside `playing`, which yields `next_version`.

    The game is not cached, because the change may yet be rolled back.
    """
    return _at_version(table, next_version - 1)


def keep(table: Table, committed: StoredGame) -> StoredGame:
    """Cache a committed game as the one on this table's board, and return it."""
    _kept().put(table, committed)
    return committed


def _at_version(table: Table, version: int) -> StoredGame:
    known = _kept().get(table)
    return known if known and known.version == version else games.load(table, known=known)


def _kept() -> GameCache:
    kept: GameCache = current_app.extensions["game_cache"]
    return kept
