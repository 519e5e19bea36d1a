"""Reading and writing a backup's games, at a group's own tables and at a tournament's."""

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


class TableShape(Shape, frozen=True):
    closed: bool
    games: list[GameShape] = Field(min_length=1, max_length=limits.GAMES_AN_IMPORT, fail_fast=True)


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


def read_games(found: list[GameShape], names: list[str]) -> list[BackupGame]:
    games = []
    for index, game in enumerate(found):
        with at(item("games", index)):
            games.append(read_game(game, names))
    return games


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
    return {"closed": table.closed, "games": [game_document(game) for game in table.games]}
