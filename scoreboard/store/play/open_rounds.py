"""GameKey round by hand is open on a board. It runs inside `playing`.

A + or − names its round, as its board showed it, and that number is its `batch` in the log. The
game only remembers which one is open. Closing it is no action, so Undo and the record skip it.
"""

from dataclasses import replace

from scoreboard.model.taps import NextRound, Tap
from scoreboard.rules.by_hand import incomplete_batch
from scoreboard.store.games import games
from scoreboard.store.games.stored_game import StoredGame


def batch_of(game: StoredGame, tap: Tap) -> int | None:
    """None after a knock. A tap for a round that others have followed up joins the open one."""
    if not game.state.round.fresh:
        return None
    if tap.batch is None:  # it has waited since before taps named their round
        return incomplete_batch(game.state) or game.batch_on_board
    return max(tap.batch, game.batch_on_board) if game.batch_is_open else tap.batch


def opened(game: StoredGame) -> StoredGame:
    """With the batch that it ends in open."""
    return _with_open(game, game.state.batch.number) if game.state.batch else game


def reopened(before: StoredGame, after: StoredGame) -> StoredGame:
    """After an undo. A round that loses its last tap is open again, for the right one."""
    was, is_now = before.state.batch, after.state.last_batch
    if was and is_now and was.number == is_now.number and not before.log.edit_to_undo:
        return _with_open(after, was.number)
    return after


def close(game: StoredGame, intent: NextRound) -> StoredGame:
    """Not after a later +, which has started the button again."""
    return _with_open(game, None) if intent.log_length == game.log.number else game


def _with_open(game: StoredGame, batch: int | None) -> StoredGame:
    if batch != game.open_batch:
        games.update(game, open_batch=batch)
    return replace(game, open_batch=batch)
