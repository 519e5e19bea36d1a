"""Closing a round whose tables have not all finished. Each game gets its line in the logbook."""

from scoreboard import rules
from scoreboard.model.errors import Code
from scoreboard.model.games import FINISH
from scoreboard.model.groups import Group
from scoreboard.model.sent import Sent, mark_of
from scoreboard.model.tables import Table
from scoreboard.rules import shortcuts
from scoreboard.store.db.changes import arranging
from scoreboard.store.db.recording import Recorder, recording
from scoreboard.store.games import actions, corrections, games, noting
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.tournaments import draws, organiser, tournaments
from scoreboard.store.tournaments.tournaments import TableGame


def close_round(group: Group, number: int, count: bool, finish: bool, sent: Sent) -> None:
    """Close the last round: `count` its tables as they stand, or else void all of its games.

    With `finish`, the tournament ends there.
    """
    with arranging(group.id, sent) as request:
        if request.is_repeat:
            return
        tournament, played = draws.as_shown(request, group, number)
        request.check_mark(mark(played), Code.TOURNAMENT_CHANGED)
        for each in tournaments.last_round(tournament, played):
            table = Table(group, each.table)
            game = games.load(table, each.round)
            if game.voided or (count and each.done):
                continue
            with recording(group.id, sent) as change:
                if count:
                    _count(change, group, game)
                else:
                    corrections.void(change, table, each.round, True)
        if finish:
            organiser.end(group, tournament, tournaments.table_games(group, number))


def mark(played: list[TableGame]) -> str:
    """Return the seating's mark, followed by whether a table has no result yet."""
    return mark_of(tournaments.seating_mark(played), bool(tournaments.waiting(played)))


def _count(change: Recorder, group: Group, game: StoredGame) -> None:
    """Finish a game as it stands, or stop it if it has no score.

    That one is not voided: its table may have no signal, and its rounds then count when they come.
    """
    if counted := shortcuts.as_it_stands(game.state):
        finished = rules.play(counted, FINISH)
        actions.edit(group, game, counted.moves, finished, change.sent.submission, game.log.number)
    games.update(game, open_batch=None, stopped=counted is None)
    noting.note_scores(change, game, games.reload(group, game))
