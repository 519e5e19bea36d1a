"""Changing the game on a table's board: each tap once, and moving on to the next game."""

from collections.abc import Sequence
from dataclasses import replace

from scoreboard.store import current, entering, games, receipts, seating, taps, withdrawal
from scoreboard.store.changes import changing, playing
from scoreboard.store.log import Origin
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.errors import Code, Forbidden, NeedsConfirming, Rejected, Stale
from scoreboard.values.games import FINISH, Setup
from scoreboard.values.tables import Table
from scoreboard.values.taps import Tap


def tap(table: Table, tap: Tap) -> StoredGame:
    """Apply a tap once, durably. Raises `Rejected`, with nothing changed, if it is refused."""
    try:
        return all_or_none(table, [tap])
    except NeedsConfirming:
        raise  # no verdict yet: the tap comes again with the same id
    except Rejected as refusal:
        if tap.taken_back or receipts.refuse(table.group.id, tap.id, refusal):
            raise
    return all_or_none(table, [tap])  # a copy of this tap was accepted meanwhile


def all_or_none(table: Table, in_order: Sequence[Tap]) -> StoredGame:
    """In one transaction. Raises `Rejected` if any is refused, and then keeps no verdict."""
    with playing(table) as version:
        game = current.game_to_change(table, version)
        for each in in_order:
            once = _take_back_once if each.taken_back else _apply_once
            before, game = game, once(table, game, each)
            seating.follow(table, before, game)
    return current.keep(table, replace(game, version=version))


def start_game(
    table: Table,
    after: int,
    setup: Setup,
    submission: str | None = None,
    seen: int | None = None,
    count: bool = False,
) -> None:
    """Follow game number `after` with a new one.

    If that one is not over, it is counted or thrown away, as the scorer chose when its log was
    `seen` long. Unasked, a reopened one stays open, so that the settle page points it out.
    """
    if table.tournament:
        raise Forbidden(Code.NOT_IN_A_TOURNAMENT)
    with changing(table.group.id):
        game = games.load(table)
        if not receipts.claim(table.group.id, submission):
            return
        if game.number != after:
            raise Stale(Code.NEW_GAME_STARTED)
        if not game.over:
            _leave_unfinished(table, game, seen, count)
        seating.sit_down(table, setup.names)
        games.begin(table, game.number + 1, setup)


def _leave_unfinished(table: Table, game: StoredGame, seen: int | None, count: bool) -> None:
    if seen not in (None, game.log.number):
        raise Stale(Code.GAME_CHANGED)
    if count:
        entering.act(table.group, game, FINISH, Origin())
    elif seen is not None or not game.ended_at:
        games.update(game, stopped=True)


def _apply_once(table: Table, game: StoredGame, tap: Tap) -> StoredGame:
    if receipts.claim(table.group.id, tap.id):
        return taps.apply(table, game, tap)
    if refusal := receipts.refusal(table.group.id, tap.id):
        raise refusal
    return game


def _take_back_once(table: Table, game: StoredGame, tap: Tap) -> StoredGame:
    """Claiming the tap's id also stops it if it is still on its way."""
    group = table.group
    counted = not receipts.claim(group.id, tap.id) and not receipts.refusal(group.id, tap.id)
    first_time = receipts.claim(group.id, f"{tap.id}:back")
    if not (counted and first_time):
        return game
    taps.check_tournament(table, tap)
    return withdrawal.take_back(table, game, tap)
