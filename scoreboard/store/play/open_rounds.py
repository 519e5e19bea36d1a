"""Keeping track of which round by hand is open on a board. Call these inside a change.

A round by hand is the + and − that share one `batch` number in the log. Each of them names its
round as its board showed it, and a timer on the phone sends the tap that closes it. So neither the
rules nor the store need a clock, and taps that waited offline keep their rounds.

The game's row only remembers which round is open. Closing it is no action, so Undo, the rules and
the record know nothing of it.
"""

from dataclasses import replace

from scoreboard.model.taps import NextRound, Tap
from scoreboard.rules.by_hand import incomplete_batch
from scoreboard.store.games import games
from scoreboard.store.games.stored_game import StoredGame


def batch_of(game: StoredGame, tap: Tap) -> int | None:
    """Return the batch that this tap's + or − belongs to, or None after a knock.

    A tap that names an earlier round than the open one joins the open one.
    """
    if not game.state.round.fresh:
        return None
    if tap.batch is None:  # a tap of an earlier release names no round
        return incomplete_batch(game.state) or game.batch_on_board
    return max(tap.batch, game.batch_on_board) if game.batch_is_open else tap.batch


def opened(game: StoredGame) -> StoredGame:
    """Open the round by hand that the game ends in, if there is one, and return the game."""
    return _with_open(game, game.state.batch.number) if game.state.batch else game


def reopened(before: StoredGame, after: StoredGame) -> StoredGame:
    """Open the round by hand that an undo took a tap from, and return the game.

    The right tap can then take the place of the undone one.
    """
    was, is_now = before.state.batch, after.state.last_batch
    if was and is_now and was.number == is_now.number and not before.log.edit_to_undo:
        return _with_open(after, was.number)
    return after


def close(game: StoredGame, intent: NextRound) -> StoredGame:
    """Close the open round, unless the log has grown since the tap was made.

    Every scorer's phone runs the timer, and a + on another phone may have started it again.
    """
    return _with_open(game, None) if intent.log_length == game.log.number else game


def _with_open(game: StoredGame, batch: int | None) -> StoredGame:
    if batch != game.open_batch:
        games.update(game, open_batch=batch)
    return replace(game, open_batch=batch)
