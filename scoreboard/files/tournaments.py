"""Reading and writing a backup's tournaments."""

from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field

from scoreboard import rules
from scoreboard.files.games import GameShape, game_document, if_set, read_game
from scoreboard.files.json_shapes import Shape, Time, item
from scoreboard.files.record import find_player, read_settings
from scoreboard.model import limits
from scoreboard.model.backups import BackupGame, BackupTournament
from scoreboard.model.errors import Code, FileCode, Refusal, at
from scoreboard.model.tournaments import (
    PRESENT,
    ROUNDS,
    TABLE_SIZES,
    Terms,
    Tournament,
    check_players,
    checked_points,
)
from scoreboard.parsing.names import clean_name
from scoreboard.tournament import table_sizes

_MOST_TABLES = len(table_sizes(PRESENT[-1], TABLE_SIZES[0]))
_Place = Annotated[int, Field(ge=1, le=rules.PLAYERS[-1])]


class _Entrant(Shape, frozen=True):
    name: str
    present: bool


class _Game(GameShape, frozen=True):
    places: list[_Place | None] | None = Field(None, max_length=rules.PLAYERS[-1])


class _Round(Shape, frozen=True):
    tables: list[_Game] = Field(min_length=1, max_length=_MOST_TABLES, fail_fast=True)


class TournamentShape(Shape, frozen=True):
    name: str
    started_at: Time
    ended_at: Time | None
    rules: dict[str, Any]
    table_size: int = Field(ge=TABLE_SIZES[0], le=TABLE_SIZES[-1])
    planned_rounds: int = Field(ge=ROUNDS[0], le=ROUNDS[-1])
    points: list[int] = Field(fail_fast=True)
    fair_points: bool = False
    final: bool
    players: list[_Entrant] = Field(max_length=limits.PLAYERS_A_GROUP, fail_fast=True)
    rounds: list[_Round] = Field(max_length=ROUNDS[-1] + 1, fail_fast=True)


def read_tournaments(found: list[TournamentShape], names: list[str]) -> list[BackupTournament]:
    read: list[BackupTournament] = []
    for index, each in enumerate(found):
        with at(item("tournaments", index)):
            if not (each.ended_at or all(earlier.about.ended_at for earlier in read)):
                raise Refusal(Code.TOURNAMENT_RUNNING)
            read.append(_tournament(each, index + 1, names))
    return read


def tournament_document(found: BackupTournament) -> dict[str, Any]:
    about, terms = found.about, found.about.terms
    return {
        "name": terms.name,
        "started_at": about.started_at,
        "ended_at": about.ended_at,
        "rules": asdict(terms.settings),
        "table_size": terms.table_size,
        "planned_rounds": terms.rounds,
        "points": terms.points,
        **if_set(fair_points=terms.fair_points),
        "final": about.has_final,
        "players": [{"name": name, "present": it} for name, it in found.present.items()],
        "rounds": [{"tables": [*map(game_document, games)]} for games in found.rounds],
    }


def _tournament(found: TournamentShape, number: int, names: list[str]) -> BackupTournament:
    with at("rules"):
        settings = read_settings(found.rules)
    with at("points"):
        points = checked_points(tuple(found.points))
    name = clean_name(found.name, limits.GROUP_NAME_LENGTH)
    terms = Terms(name, settings, found.table_size, found.planned_rounds, points, found.fair_points)
    if len(found.rounds) - found.final > terms.rounds:
        raise Refusal(FileCode.MORE_ROUNDS_THAN_PLANNED)
    if found.final and [len(each.tables) for each in found.rounds[-1:]] != [1]:
        raise Refusal(FileCode.BAD_FINAL)
    present = {names[find_player(each.name, names)]: each.present for each in found.players}
    check_players(sum(present.values()), range(PRESENT.stop))
    rounds = []
    for index, each in enumerate(found.rounds):
        with at(item("rounds", index)):
            rounds.append(_games(each, list(present)))
    about = Tournament(number, terms, len(rounds), found.final, found.started_at, found.ended_at)
    return BackupTournament(about, present, rounds)


def _games(found: _Round, entered: list[str]) -> list[BackupGame]:
    games: list[BackupGame] = []
    seated: set[str] = set()
    for index, each in enumerate(found.tables):
        with at(item("tables", index)):
            games.append(game := read_game(each, entered, each.places))
            if twice := seated & set(game.record.names):
                raise Refusal(FileCode.AT_TWO_TABLES, name=min(twice))
            seated |= set(game.record.names)
    return games
