"""Making one group from a backup, from game records, from old scores, or from a mix of those."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from scoreboard.files.backup import is_backup, read_backup
from scoreboard.files.json_shapes import read_json
from scoreboard.files.record import read_record, replay
from scoreboard.model.backups import Backup, BackupGame, BackupLine, BackupPlayer
from scoreboard.model.errors import FileCode, Refusal, at
from scoreboard.model.games import Record, outcome_of
from scoreboard.model.logbook import Line
from scoreboard.model.names import check_roster_size, name_key
from scoreboard.model.old_scores import OldImport
from scoreboard.model.revisions import Revision
from scoreboard.model.times import DEFAULT_ZONE, now

# Takes a sheet's name and content, the names so far and the imports so far.
SheetReader = Callable[[str, bytes, Sequence[str], Sequence[OldImport]], Revision]


def is_sheet(name: str) -> bool:
    return name.lower().endswith((".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"))


def read_group(
    files: Iterable[tuple[str, bytes]], megabytes: int, read_sheet: SheetReader | None = None
) -> Backup:
    """Read files, each a name and its content, into one group. A `Refusal` names the bad file.

    With `read_sheet`, a spreadsheet is taken as old scores.
    """
    backup: Backup | None = None
    games: list[BackupGame] = []
    sheets: list[tuple[str, bytes]] = []
    for name, data in files:
        with at(name):
            if read_sheet and is_sheet(name):
                sheets.append((name, data))
            elif not is_backup(document := read_json(data, megabytes)):
                games.append(_played(read_record(document)))
            elif backup:
                raise Refusal(FileCode.TWO_BACKUPS)
            else:
                backup = read_backup(document)
    if not (backup or games or sheets):
        raise Refusal(FileCode.NO_FILE)
    backup = backup or _empty(DEFAULT_ZONE)
    if read_sheet and sheets:
        backup = _with_sheets(backup, games, sheets, read_sheet)
    return _extended(replace(backup, imports=[]), games, backup.imports)


def _with_sheets(
    backup: Backup, games: list[BackupGame], sheets: list[tuple[str, bytes]], read: SheetReader
) -> Backup:
    """Add each sheet to a backup's imports. A replaced evening gets its line in the logbook."""
    imports, lines = backup.imports, [*backup.logbook]
    names = [player.name for player in backup.players]
    names += (name for game in games for name in game.record.setup.names)
    for name, data in sheets:
        known = [*names, *(it for each in imports for it in each.scores.names)]
        with at(name):
            revision = read(name, data, known, imports)
        imports = [*(it for it in imports if it not in revision.taken_out), *revision.put_in]
        if revision.evenings:
            gains = {it: cents for it, cents in revision.gains(only_open=True).items() if cents}
            line = Line(now(), None, revision.change, gains, is_undo=False, undone_at=None)
            lines.append(BackupLine(line, None, revision.way_back))
    return replace(backup, imports=imports, logbook=lines)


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
