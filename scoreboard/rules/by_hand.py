"""Rounds that are entered with + and − (section 13).

After each action of a batch, what the batch means is worked out afresh from where it began. So a
slip that is put right within it leaves no trace.
"""

from dataclasses import replace

from scoreboard.rules.move import Move
from scoreboard.rules.state import Batch, Game


def add_to_batch(move: Move, number: int) -> None:
    """After the action has moved its point."""
    batch = move.before.batch
    if batch is None or batch.number != number:
        batch = Batch(number, replace(move.before, previous=None, batch=None))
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


def _winner(start: Game, move: Move) -> int | None:
    """The one player of the round who lost no points."""
    playing = start.round.seats
    spared = [seat for seat in playing if move.players[seat].left >= start.players[seat].left]
    a_single_correction = start.kept_with_wins and len(playing) - len(spared) == 1
    return spared[0] if len(spared) == 1 and not a_single_correction else None
