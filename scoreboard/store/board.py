"""Changing the game on a group's board: each tap once, and moving on to the next game."""

from collections.abc import Sequence
from dataclasses import replace

from scoreboard.store import current, entering, games, receipts, taps, withdrawal
from scoreboard.store.database import changing
from scoreboard.store.games import StoredGame
from scoreboard.store.log import Origin
from scoreboard.values.errors import Code, NeedsConfirming, Rejected, Stale
from scoreboard.values.games import FINISH, Setup
from scoreboard.values.groups import Group
from scoreboard.values.taps import Tap


def tap(group: Group, tap: Tap) -> StoredGame:
    """Apply a tap once, durably. Raises `Rejected`, with nothing changed, if it is refused."""
    try:
        return all_or_none(group, [tap])
    except NeedsConfirming:
        raise  # no verdict yet: the tap comes again with the same id
    except Rejected as refusal:
        if tap.taken_back or receipts.refuse(group.id, tap.id, refusal):
            raise
    return all_or_none(group, [tap])  # a copy of this tap was accepted meanwhile


def all_or_none(group: Group, in_order: Sequence[Tap]) -> StoredGame:
    """In one transaction. Raises `Rejected` if any is refused, and then keeps no verdict."""
    with changing(group.id) as version:
        game = current.game_to_change(group, version)
        for each in in_order:
            once = _take_back_once if each.taken_back else _apply_once
            game = once(group, game, each)
    return current.keep(group, replace(game, group_version=version))


def start_game(
    group: Group,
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
    with changing(group.id) as version:
        game = current.game_to_change(group, version)
        if not receipts.claim(group.id, submission):
            return
        if game.number != after:
            raise Stale(Code.NEW_GAME_STARTED)
        if not game.over:
            _leave_unfinished(group, game, seen, count)
        games.begin(group, game.number + 1, setup)


def _leave_unfinished(group: Group, game: StoredGame, seen: int | None, count: bool) -> None:
    if seen not in (None, game.log.number):
        raise Stale(Code.GAME_CHANGED)
    if count:
        entering.act(group, game, FINISH, Origin())
    elif seen is not None or not game.ended_at:
        games.update(game, stopped=True)


def _apply_once(group: Group, game: StoredGame, tap: Tap) -> StoredGame:
    if receipts.claim(group.id, tap.id):
        return taps.apply(group, game, tap)
    if refusal := receipts.refusal(group.id, tap.id):
        raise refusal
    return game


def _take_back_once(group: Group, game: StoredGame, tap: Tap) -> StoredGame:
    """Claiming the tap's id also stops it if it is still on its way."""
    counted = not receipts.claim(group.id, tap.id) and not receipts.refusal(group.id, tap.id)
    first_time = receipts.claim(group.id, f"{tap.id}:back")
    return withdrawal.take_back(group, game, tap) if counted and first_time else game
