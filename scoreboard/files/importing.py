"""Making one group from a backup, from game records, from old scores, or from a mix of those."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePath

from scoreboard.files.backup import is_backup, read_backup
from scoreboard.files.json_shapes import read_json
from scoreboard.files.old_scores import read_sheet
from scoreboard.files.record import read_record, replay
from scoreboard.model.backups import Backup, BackupGame, BackupPlayer
from scoreboard.model.errors import FileCode, Refusal, at
from scoreboard.model.games import Record, outcome_of
from scoreboard.model.names import check_roster_size, name_key
from scoreboard.model.old_scores import OldImport
from scoreboard.model.times import DEFAULT_ZONE, now
from scoreboard.parsing.notes import clean_file_name

_SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".ods")


def read_group(files: Iterable[tuple[str, bytes]], megabytes: int, sheets: bool = False) -> Backup:
    """Read files, each a name and its content, into one group. A `Refusal` names the bad file.

    With `sheets`, a spreadsheet is taken as old scores that are still open. Rows that an earlier
    file has are left out.
    """
    backup: Backup | None = None
    games: list[BackupGame] = []
    imports: list[OldImport] = []
    for name, data in files:
        with at(name):
            if sheets and name.lower().endswith(_SHEETS):
                scores = read_sheet(data).without([*(backup.imports if backup else ()), *imports])
                imports.append(
                    OldImport.new(scores, clean_file_name(PurePath(name).name), settled=False)
                )
            elif not is_backup(document := read_json(data, megabytes)):
                games.append(_played(read_record(document)))
            elif backup:
                raise Refusal(FileCode.TWO_BACKUPS)
            else:
                backup = read_backup(document)
    if not (backup or games or imports):
        raise Refusal(FileCode.NO_FILE)
    return _extended(backup or _empty(DEFAULT_ZONE), games, imports)


def group_of(found: OldImport, zone: str) -> Backup:
    """Return a new group that holds these old scores and their players."""
    return _extended(_empty(zone), [], [found])


def _empty(zone: str) -> Backup:
    return Backup("", zone, now(), [], [], [])


def _played(record: Record) -> BackupGame:
    game = replay(record)
    return BackupGame(record, outcome_of(game), now(), last_settings=game.settings)


def _extended(backup: Backup, games: list[BackupGame], imports: list[OldImport]) -> Backup:
    """Add games and old scores to a backup. Players match by name; the first spelling stays."""
    roster = {name_key(player.name): player for player in backup.players}

    def known_as(name: str) -> str:
        return roster.setdefault(name_key(name), BackupPlayer(name)).name

    games = [replace(game, record=game.record.renamed(known_as)) for game in games]
    imports = [replace(each, scores=each.scores.renamed(known_as)) for each in imports]
    check_roster_size(len(roster))
    return replace(
        backup,
        players=list(roster.values()),
        games=backup.games + games,
        imports=backup.imports + imports,
    )
