"""When a phone's taps are no part of the game on the board, and must be kept apart from it."""

from collections.abc import Sequence

from scoreboard.model.tables import Table
from scoreboard.model.taps import Command, Tap
from scoreboard.store.db import receipts
from scoreboard.store.games.stored_game import AFTERWARDS, StoredGame
from scoreboard.store.versions import extra_games


def has_parted(table: Table, game: StoredGame, tap: Tap) -> bool:
    """Mixed into another phone's rounds, each tap that waited might fit and all be wrong."""
    if tap.is_late and tap.is_play and not tap.is_loose and _has_played_on(game, tap):
        return True
    # Another phone has played this rematch already.
    return tap.intent is Command.REMATCH and game.over and bool(extra_games.waiting(table))


def are_loose(run: Sequence[Tap], game: StoredGame) -> bool:
    """Whether they make no round: only passes, and + and − for too few players."""
    play = [each for each in run if each.is_play and not each.is_an_answer]
    players = {each.counts_for for each in play}
    return None not in players and len(players) < max(len(game.state.round.seats) - 1, 1)


def is_worth_keeping(table: Table, run: Sequence[Tap]) -> bool:
    """Of a refused tap and those behind it. A message will do for one that was only just made."""
    first, *behind = run
    has_more = first.counts_for is None and any(each.is_play for each in behind)
    is_new = not receipts.is_claimed(table.group.id, run[-1].id)
    return first.is_play and (first.is_late or has_more) and is_new


def was_shown(game: StoredGame, tap: Tap) -> bool:
    """Whether it was this very log. A rematch can be made anew, and a database put back."""
    seen, mark = tap.shown.seen, tap.shown.mark
    found = game.log.since(seen - 1)[:1]
    return not seen or (bool(found) and mark in (None, found[0].mark))


def _has_played_on(game: StoredGame, tap: Tap) -> bool:
    """Whether the game holds anything of another phone's that this one had not shown."""
    if tap.shown.game != game.number or not was_shown(game, tap):
        return True
    origins = (entry.origin for entry in game.log.since(tap.shown.seen))
    # A correction from a game's page is no play, and may be this phone's own.
    return any(it.edit or not (tap.is_from(it.phone) or it.phone == AFTERWARDS) for it in origins)
