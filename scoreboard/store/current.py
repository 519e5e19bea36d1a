"""The game on each group's board, kept in memory so that a tap replays nothing.

The database stays the truth: a kept game counts only while its group is at the same version.
"""

import threading

from cachetools import LRUCache
from flask import current_app

from scoreboard.store import games
from scoreboard.store.games import StoredGame
from scoreboard.values.groups import Group

_KEPT_ACTIONS = 25_000  # under 1 kB each


class KeptGames:
    def __init__(self) -> None:
        self._games: LRUCache[int, StoredGame] = LRUCache(
            _KEPT_ACTIONS, getsizeof=lambda game: game.log.number + 10
        )
        self._lock = threading.Lock()

    def get(self, group: Group) -> StoredGame | None:
        with self._lock:
            return self._games.get(group.id)

    def put(self, group: Group, game: StoredGame) -> None:
        with self._lock:
            self._games[group.id] = game


def game(group: Group) -> StoredGame:
    return keep(group, _at_version(group, group.version))


def game_to_change(group: Group, next_version: int) -> StoredGame:
    """Inside `changing`. It is not kept, because the change may yet be rolled back."""
    return _at_version(group, next_version - 1)


def keep(group: Group, committed: StoredGame) -> StoredGame:
    _kept().put(group, committed)
    return committed


def _at_version(group: Group, version: int) -> StoredGame:
    known = _kept().get(group)
    return known if known and known.group_version == version else games.load(group, known=known)


def _kept() -> KeptGames:
    kept: KeptGames = current_app.extensions["kept_games"]
    return kept
