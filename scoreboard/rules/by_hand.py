"""Rounds by hand: those that are entered with + and − (section 13).

A batch is the + and − that carry one `batch` number. After each of them, what the batch means is
worked out afresh from where it began, so a slip that is put right within it leaves no trace.

Which round is open on the board is a column of the stored game and no action. So Undo, the rules
and the record know nothing of closing a round, and the rules need no clock.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from scoreboard.rules.actions import Action, ActionType
from scoreboard.rules.move import Move, fresh_round
from scoreboard.rules.state import Batch, Game


class Counted(NamedTuple):
    """The points and the winner of a batch so far."""

    points: tuple[int, ...]  # by seat: the change in the shown score
    winner: int | None


def add_to_batch(move: Move, number: int) -> None:
    """Add the move to the batch with this number, and decide afresh whether that is a round.

    Call this after the action has moved its point.
    """
    batch = move.before.last_batch
    if batch is None or batch.number != number:
        batch = Batch(number, replace(move.before, previous=None, batch=None, paused=None))
    move.batch, start = batch, batch.start
    began_at = start.moves + 1
    for seat, player in enumerate(move.players):
        if player.out:
            move.change(seat, out_at=start.players[seat].out_at or began_at)
    move.rounds_played, move.last_winner = start.rounds_played, start.last_winner
    move.dealer, move.opened_at = start.dealer, start.opened_at
    move.kept_with_wins = start.kept_with_wins
    if (winner := _winner(start, move)) is not None:
        move.opened_at, move.kept_with_wins = began_at, False
        move.end_round(winner)


def pause_batch(move: Move) -> None:
    """Keep a batch that is no round yet open across a whistle, laundry, buy-in or dealer (13.7).

    Call this after that action. Its effect is added to the batch's start, so that the batch counts
    only its own points.
    """
    before, batch = move.before, move.before.last_batch
    if batch is None or before.won_since(batch.start) is not None:
        return
    players = tuple(
        first._replace(
            left=max(first.left + now.left - last.left, 0), out_at=first.out_at if now.out else None
        )
        for first, last, now in zip(batch.start.players, before.players, move.players, strict=True)
    )
    round_ = fresh_round(move.settings, players)
    start = replace(batch.start, players=players, round=round_, dealer=move.dealer)
    move.paused = Batch(batch.number, start)


def counted(game: Game) -> Counted | None:
    """Return the points and the winner of the game's last batch, or None until it moves a score."""
    if not game.last_batch or all(it.type is not ActionType.ADJUST for it in _latest_first(game)):
        return None
    start = game.last_batch.start
    points = tuple(now - then for then, now in zip(start.scores, game.scores, strict=True))
    return Counted(points, game.won_since(start))


def incomplete_batch(game: Game) -> int | None:
    """Return the number of the batch that the game ends in, if that batch is no round yet."""
    return game.batch.number if game.batch and game.won_since(game.batch.start) is None else None


def cleared_row(game: Game) -> int:
    """Return the bitch points that the last actions took off to empty a full row, or 0 (13.5)."""
    last = game.last_action
    if not last or last.type is not ActionType.BITCH or game.players[last.seat].bitch_points:
        return 0
    taken = len([*takewhile(lambda action: action == last, _latest_first(game))])
    return taken if taken >= game.settings.bitch_limit else 0


def _winner(start: Game, move: Move) -> int | None:
    """Return the one player of the round who lost no points, if that makes a round (13.1, 13.2)."""
    playing = start.round.seats
    spared = [seat for seat in playing if move.players[seat].left >= start.players[seat].left]
    a_single_correction = start.kept_with_wins and len(playing) - len(spared) == 1
    return spared[0] if len(spared) == 1 and not a_single_correction else None


def _latest_first(game: Game) -> Iterator[Action]:
    """Yield the actions of the batch that the game ends in, the latest first."""
    state, start = game, game.last_batch.start if game.last_batch else game
    while state.moves > start.moves and state.last_action and state.previous:
        yield state.last_action
        state = state.previous
