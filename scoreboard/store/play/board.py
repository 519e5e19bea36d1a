"""Taking in the taps for a table's board, each of them once.

Under the group's write lock, each tap's id is claimed, so that a retry gets the same verdict and
does nothing. `taps` then applies the tap, unless it is one for `played_apart`.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from scoreboard.model.errors import Refusal
from scoreboard.model.tables import Table
from scoreboard.model.taps import Tap
from scoreboard.store.db import receipts
from scoreboard.store.db.changes import playing
from scoreboard.store.db.receipts import Receipt
from scoreboard.store.games import current, seating
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.play import played_apart, taps


class _PlayedApart(Exception):
    """Raised for taps that are no part of the game on the board; see `played_apart`."""


def tap(table: Table, tap: Tap) -> None:
    """Apply one tap once, durably. Raises `Refusal`, with nothing changed, if it is refused."""
    try:
        _all_or_none(table, [tap])
    except _PlayedApart:
        played_apart.keep(table, [tap])
    except Refusal as refusal:
        if receipts.refuse(table.group.id, tap.id, refusal):  # False if a copy was accepted
            raise


def take(table: Table, run: Sequence[Tap]) -> StoredGame | dict[str, Receipt]:
    """Deal with a run of taps from one phone, each made on top of the one before.

    Return the game on the board if all of them simply count, and else their receipts by id.
    """
    if run[0].is_late and (game := current.find(table)) and played_apart.are_loose(run, game):
        run = [replace(each, is_loose=True) for each in run]
    with suppress(Refusal, _PlayedApart):  # try all at once: a commit costs more than a tap
        if game := _all_or_none(table, run):
            return game
    for index, each in enumerate(run):
        try:
            _all_or_none(table, [each])
        except (Refusal, _PlayedApart) as why:
            if isinstance(why, Refusal) and not played_apart.is_worth_keeping(table, run[index:]):
                receipts.refuse(table.group.id, each.id, why)
                continue
            played_apart.keep(table, run[index:])
            break
    found = receipts.of(table.group.id, [each.id for each in run])
    all_count = all(it.simply_counts for it in found.values())
    return (all_count and current.find(table)) or found


def _all_or_none(table: Table, run: Sequence[Tap]) -> StoredGame | None:
    """Apply these taps in one transaction, and return the game that is then on the board."""
    with playing(table) as version:
        game = current.game_to_change(table, version)
        for each in run:
            before, game = game, _apply_once(table, game, each)
            seating.follow(table, before, game)
    return game and current.keep(table, replace(game, version=version))


def _apply_once(table: Table, game: StoredGame | None, tap: Tap) -> StoredGame | None:
    """Apply a new tap, or repeat the verdict of one that was dealt with before."""
    is_new = receipts.claim(table.group.id, tap.id)
    earlier = receipts.find(table.group.id, tap.follows if is_new else tap.id)
    if earlier and earlier.kept_in:
        raise _PlayedApart
    if not is_new:
        if earlier and earlier.refusal:
            raise earlier.refusal
        return game
    if game and played_apart.has_parted(table, game, tap):
        raise _PlayedApart
    return taps.on_the_board(table, game, tap)
