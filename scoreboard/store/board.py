"""A table's current game: reading it, tapping on it, and moving on to the next."""

import threading
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from cachetools import LRUCache
from flask import current_app

from scoreboard import rules
from scoreboard.language import _
from scoreboard.store import games, receipts
from scoreboard.store.database import changing
from scoreboard.store.games import StoredGame
from scoreboard.store.staleness import overtaken_by
from scoreboard.values.errors import BadInput
from scoreboard.values.games import UNDO, Setup
from scoreboard.values.tables import Table
from scoreboard.wording.actions import announce


class Command(StrEnum):
    """What a tap can ask besides an action of the rules."""

    REMATCH = auto()
    STOP = auto()
    RESUME = auto()


@dataclass(frozen=True, slots=True)
class Tap:
    wish: rules.Action | Command
    game: int  # the number of the game that the phone showed
    seen: int  # and how long its log was
    sure: int  # how much of that a person can have noticed before tapping
    id: str | None = None  # a plain form sends neither this nor the phone
    phone: str | None = None
    taken_back: bool = False  # the phone withdraws this tap, unsure whether it ever arrived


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
                game = _take_back(table, game, tap)
        elif refusal:
            raise BadInput(refusal)
        elif is_new:
            game = _apply(table, game, tap)
    game = replace(game, table_version=version)
    _cache().put(table, game)
    return game


def start_game(table: Table, after: int, setup: Setup) -> None:
    """Follow game number `after` with a new one. If it was not over, it is stopped."""
    with changing(table.id) as version:
        game = _locked_game(table, version)
        if game.number != after:
            raise BadInput(_("Another phone has already started a new game"))
        if not game.over:
            games.update(game, stopped=True)
        games.begin(table, game.number + 1, setup)


def _locked_game(table: Table, version: int) -> StoredGame:
    game = _cache().get(table)
    return game if game and game.table_version == version - 1 else games.load(table, known=game)


def _apply(table: Table, game: StoredGame, tap: Tap) -> StoredGame:
    if tap.game < game.number:
        raise BadInput(_("Another phone has already started a new game"))
    if tap.game > game.number:
        raise BadInput(_("The game that this was meant for has not started"))
    if isinstance(tap.wish, Command):
        _command(table, game, tap.wish)
        return games.load(table, known=game)
    if (entry := overtaken_by(game.log, tap.wish, tap.phone, tap.seen, tap.sure)) and entry.action:
        first = announce(entry.action, game.names)
        raise BadInput(_("Another phone was first: %(action)s", action=first))
    return games.act(table, game, tap.wish, tap.phone, tap.id)


def _command(table: Table, game: StoredGame, command: Command) -> None:
    match command:
        case Command.REMATCH if game.over:
            setup = replace(game.setup, dealer=game.state.rematch_dealer)
            games.begin(table, game.number + 1, setup)
        case Command.REMATCH | Command.RESUME if not game.over:
            raise BadInput(_("This game is still being played"))
        case Command.STOP if not game.over:
            games.update(game, stopped=True)
        case Command.RESUME if game.stopped:
            games.update(game, stopped=False)
        case _:
            raise BadInput(_("The game is over"))


def _take_back(table: Table, game: StoredGame, tap: Tap) -> StoredGame:
    """Cancel a tap that turned out to have arrived, and nothing that came after it."""
    wish = tap.wish
    if isinstance(wish, rules.Action) and tap.game == game.number:
        if game.log.tap == tap.id and wish.type is not rules.ActionType.UNDO:
            return games.act(table, game, UNDO, tap.phone)
        if wish.delta:
            return games.act(table, game, replace(wish, delta=-wish.delta), tap.phone)
    raise BadInput(_("Too late to take back: it has gone through, and counts"))
