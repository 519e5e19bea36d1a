"""Reading and writing a backup's games that are set aside, and which of them are versions."""

from typing import Any

from pydantic import Field

from scoreboard.files.games import GameShape, game_document, read_game
from scoreboard.files.json_shapes import Shape, item
from scoreboard.model import limits
from scoreboard.model.backups import Backup, BackupGame, BackupVersion
from scoreboard.model.errors import FileCode, Refusal, at
from scoreboard.model.games import UNDO
from scoreboard.model.tables import FIRST_TABLE, GameKey, TableNumber
from scoreboard.model.versions import Choice


class AsideShape(GameShape, frozen=True):
    table: int = Field(ge=FIRST_TABLE)
    number: int = Field(ge=-(10**9) + 1, le=-1)


class GameKeyShape(Shape, frozen=True):
    table: int
    number: int

    @property
    def key(self) -> GameKey:
        return GameKey(TableNumber(self.table), self.number)


class VersionShape(Shape, frozen=True):
    game: GameKeyShape
    mine: GameKeyShape
    replaced: GameKeyShape | None
    forked_at: int = Field(ge=0, le=limits.ACTIONS_A_GAME)
    theirs_from: int = Field(ge=0, le=limits.ACTIONS_A_GAME)
    later_from: int = Field(ge=0, le=limits.ACTIONS_A_GAME)
    left_out: list[int] = Field(max_length=limits.ACTIONS_A_GAME, fail_fast=True)
    choice: Choice | None = Field(strict=False)


def read_aside(found: list[AsideShape], names: list[str], tables: int) -> dict[GameKey, BackupGame]:
    """Read the games that are set aside. `tables` is how many tables the group has of its own."""
    aside: dict[GameKey, BackupGame] = {}
    for index, each in enumerate(found):
        with at(item("aside", index)):
            key = GameKey(TableNumber(each.table), each.number)
            if key in aside or key.table > tables:
                raise _no_such_game()
            aside[key] = read_game(each, names)
    return aside


def read_versions(
    found: list[VersionShape], backup: Backup, moved: dict[GameKey, GameKey]
) -> list[BackupVersion]:
    """Read the versions. `moved` has the new keys of the games that the file has out of order."""
    games, versions = dict(backup.all_games()), []
    sides: set[GameKey] = set()
    for index, each in enumerate(found):
        with at(item("versions", index)):
            game, mine, *replaced = (
                moved.get(it.key, it.key) for it in (each.game, each.mine, each.replaced) if it
            )
            own = [mine, *replaced]
            if len({game, *own} & games.keys()) <= len(own) or sides & {*own}:
                raise _no_such_game()
            played = dict(enumerate(games[game].record.actions, 1))
            if any(played.get(number, UNDO) == UNDO for number in each.left_out):
                raise Refusal(FileCode.NO_SUCH_ACTION)
            sides.update(own)
            places = each.forked_at, each.theirs_from, each.later_from, each.left_out
            versions.append(
                BackupVersion(game, mine, next(iter(replaced), None), *places, each.choice)
            )
    return versions


def aside_document(key: GameKey, game: BackupGame) -> dict[str, Any]:
    return key._asdict() | game_document(game)


def version_document(version: BackupVersion) -> dict[str, Any]:
    fields = version._asdict().items()
    return {name: it._asdict() if isinstance(it, GameKey) else it for name, it in fields}


def _no_such_game() -> Refusal:
    return Refusal(FileCode.NO_SUCH_GAME)
