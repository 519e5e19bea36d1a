"""A table's current game: reading it, tapping on it, and moving on to the next."""

import threading
from dataclasses import replace

from cachetools import LRUCache
from flask import current_app

from scoreboard.language import _
from scoreboard.store import games, receipts, taps, withdrawal
from scoreboard.store.database import changing
from scoreboard.store.games import StoredGame
from scoreboard.values.errors import BadInput, NeedsConfirming
from scoreboard.values.games import Setup
from scoreboard.values.tables import Table
from scoreboard.values.taps import Tap


class GameCache:
    """The current games of recent tables, so that a tap replays nothing. Never the truth:
    an entry counts only while its version is the one in the database."""

    _ACTIONS = 100_000  # under 1 kB each

    def __init__(self) -> None:
        self._games: LRUCache[int, StoredGame] = LRUCache(
            self._ACTIONS, getsizeof=lambda game: game.log.number + 10
        )
        self._lock = threading.Lock()

    def get(self, table: Table) -> StoredGame | None:
        with self._lock:
            return self._games.get(table.id)

    def put(self, table: Table, game: StoredGame) -> None:
        with self._lock:
            self._games[table.id] = game


def _cache() -> GameCache:
    cache: GameCache = current_app.extensions["game_cache"]
    return cache


def current_game(table: Table) -> StoredGame:
    game = _cache().get(table)
    if not game or game.table_version != table.version:
        game = games.load(table, known=game)
        _cache().put(table, game)
    return game


def tap(table: Table, tap: Tap) -> StoredGame:
    """Apply a tap once, durably. Raises `BadInput`, with nothing changed, if it is refused."""
    try:
        return _once(table, tap)
    except NeedsConfirming:
        raise  # no verdict yet: the tap comes again with the same id
    except BadInput as refusal:
        if tap.taken_back or receipts.refuse(table.id, tap.id, str(refusal)):
            raise
    return _once(table, tap)  # a copy of this tap was accepted meanwhile


def _once(table: Table, tap: Tap) -> StoredGame:
    with changing(table.id) as version:
        game = _locked_game(table, version)
        is_new = receipts.claim(table.id, tap.id)
        refusal = None if is_new else receipts.refusal(table.id, tap.id)
        if tap.taken_back:
            if receipts.claim(table.id, f"{tap.id}:back") and not is_new and not refusal:
                game = withdrawal.take_back(table, game, tap)
        elif refusal:
            raise BadInput(refusal)
        elif is_new:
            game = taps.apply(table, game, tap)
    game = replace(game, table_version=version)
    _cache().put(table, game)
    return game


def start_game(table: Table, after: int, setup: Setup, submission: str | None = None) -> None:
    """Follow game number `after` with a new one. If it never ended, it is stopped.

    One that a correction has reopened stays open, so that the settle page points it out.
    """
    with changing(table.id) as version:
        game = _locked_game(table, version)
        if not receipts.claim(table.id, submission):
            return
        if game.number != after:
            raise BadInput(_("Another phone has already started a new game"))
        if not game.ended_at:
            games.update(game, stopped=True)
        games.begin(table, game.number + 1, setup)


def _locked_game(table: Table, version: int) -> StoredGame:
    game = _cache().get(table)
    return game if game and game.table_version == version - 1 else games.load(table, known=game)
