"""Reading and writing a backup's games, at a group's own tables and at a tournament's."""

from datetime import datetime
from typing import Any

from pydantic import Field

from scoreboard.files.json_shapes import Shape, Time, item
from scoreboard.files.record import find_player, read_record, record_document, replay
from scoreboard.model import limits
from scoreboard.model.backups import BackupGame, BackupTable
from scoreboard.model.errors import FileCode, Refusal, at
from scoreboard.model.games import outcome_of, outcome_with_places
from scoreboard.parsing.notes import clean_note
from scoreboard.rules.paper import as_places


class GameShape(Shape, frozen=True):
    started_at: Time
    ended_at: Time | None
    stopped: bool
    voided: bool
    record: Any
    note: str = ""


class NumberedGameShape(GameShape, frozen=True):
    number: int = 0  # only where the times do not give the order


class TableShape(Shape, frozen=True):
    closed: bool
    games: list[NumberedGameShape] = Field(max_length=limits.GAMES_AN_IMPORT, fail_fast=True)


def if_set(**fields: object) -> dict[str, object]:
    """Return the fields that hold something. A backup leaves out its empty optional fields."""
    return {name: value for name, value in fields.items() if value}


def read_game(
    found: GameShape, names: list[str], order: list[int | None] | None = None
) -> BackupGame:
    """Read and replay one game. `names` is the roster, and `order` any places that were entered."""
    record = read_record(found.record).renamed(lambda name: names[find_player(name, names)])
    game = replay(record, judge=False)
    places = None if order is None else as_places(tuple(order))
    if places is not None and len(places) != len(game.players):
        raise Refusal(FileCode.PLACES_MISSING)
    outcome = outcome_with_places(places, game) if places else outcome_of(game)
    if outcome and found.stopped:
        raise Refusal(FileCode.FINISHED_AND_STOPPED)
    return BackupGame(
        record,
        outcome,
        found.started_at,
        found.ended_at,
        found.stopped,
        found.voided,
        game.settings,
        clean_note(found.note),
        places,
    )


def read_games(found: list[NumberedGameShape], names: list[str]) -> dict[int, BackupGame]:
    """Read a table's games. Return them in the order of play, by their place in the file from 1."""
    games = {}
    for index, game in enumerate(found):
        with at(item("games", index)):
            games[index + 1] = read_game(game, names)
    if all(game.number for game in found):
        return dict(sorted(games.items(), key=lambda it: found[it[0] - 1].number))
    return _by_time(games)


def games_document(games: list[BackupGame]) -> list[dict[str, Any]]:
    """Return a table's games. They are numbered if their times give another order, as they do
    after a change of date."""
    numbered = dict(enumerate(games, 1))
    if list(_by_time(numbered)) == list(numbered):
        return [game_document(game) for game in games]
    return [{"number": number} | game_document(game) for number, game in numbered.items()]


def _by_time(games: dict[int, BackupGame]) -> dict[int, BackupGame]:
    """Sort games by their start. A last game that is being played stays on the board."""

    def order(place: int) -> tuple[bool, datetime]:
        game = games[place]
        is_on_the_board = place == len(games) and not (
            game.ended_at or game.stopped or game.outcome
        )
        return is_on_the_board, game.started_at

    return {place: games[place] for place in sorted(games, key=order)}


def game_document(game: BackupGame) -> dict[str, Any]:
    return {
        "started_at": game.started_at,
        "ended_at": game.ended_at,
        "stopped": game.stopped,
        "voided": game.voided,
        "record": record_document(game.record),
        **if_set(note=game.note, places=game.places),
    }


def table_document(table: BackupTable) -> dict[str, Any]:
    return {"closed": table.closed, "games": games_document(table.games)}
