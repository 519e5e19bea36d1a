"""How a change to a game is put in the logbook. Call these inside a change."""

from datetime import datetime, timedelta
from typing import Any

from scoreboard import rules
from scoreboard.model.errors import Code
from scoreboard.model.logbook import Change, Kind
from scoreboard.model.tables import GameKey
from scoreboard.store.db import logbook
from scoreboard.store.db.recording import Recorder, Request
from scoreboard.store.games.stored_game import StoredGame

_STILL_AT_THE_TABLE = timedelta(hours=1)


def thing(game_id: int) -> str:
    """Return what the logbook calls this game; see `db.recording`."""
    return f"game {game_id}"


def is_past(game: StoredGame, at: datetime) -> bool:
    """Whether a tap at this time changes the past, and not a game that is being played.

    It does if the game ended over an hour before, unless the table itself reopened it in time.
    """
    if not game.ended_at or at - game.ended_at <= _STILL_AT_THE_TABLE:
        return False
    return game.state.finished or logbook.has_line(game.id, Kind.SCORES)


def check_as_shown(request: Request, game: StoredGame) -> None:
    """Raise `Refusal` if the game was corrected or played on after the form's page was made."""
    request.check(thing(game.id), Kind.SCORES)
    request.check_mark(game.mark, Code.GAME_CHANGED)


def note(
    change: Recorder, game_id: int, key: GameKey, kind: Kind, before: Any, after: Any, **about: Any
) -> None:
    """Note that one value of this game has changed."""
    change.note(thing(game_id), Change(kind, key._asdict() | about, before, after), game_id)


def note_scores(change: Recorder, before: StoredGame, after: StoredGame) -> None:
    """Note a change to a game's log, with the round that is different if one is."""
    was, is_now = _first_different_lines(before, after)
    number = (was.number or is_now.number) if was and is_now else None
    states = _scores(before, was if number else None), _scores(after, is_now if number else None)
    note(change, after.id, after.key, Kind.SCORES, *states, round=number)


def _first_different_lines(*games: StoredGame) -> tuple[rules.Line | None, rules.Line | None]:
    """Return the first line at which two states of a game part, if both have one there."""
    for was, is_now in zip(*(rules.lines(game.state) for game in games), strict=False):
        if was.actions != is_now.actions:
            return was, is_now
    return None, None


def _scores(game: StoredGame, line: rules.Line | None) -> dict[str, Any]:
    return {
        "length": game.log.number,
        "scores": dict(zip(game.names, game.state.scores, strict=True)),
        "winner": game.names[line.winner] if line and line.winner is not None else None,
        "finished": game.state.finished,
        "stopped": game.stopped,
    }
