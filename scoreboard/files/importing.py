"""One group from a backup, from game records, or from a backup with records after it."""

from collections.abc import Iterable
from dataclasses import replace

from scoreboard.files.backup import is_backup, read_backup
from scoreboard.files.reading import read_json
from scoreboard.files.record import read_record, replay
from scoreboard.language import _
from scoreboard.values.errors import BadInput
from scoreboard.values.games import outcome_of
from scoreboard.values.groups import Backup, BackupGame, BackupPlayer
from scoreboard.values.names import check_roster_size, name_key
from scoreboard.values.times import DEFAULT_ZONE, now
from scoreboard.wording.errors import at


def read_group(files: Iterable[tuple[str, bytes]], megabytes: int) -> Backup:
    """From each file's name and content. Raises `BadInput`, naming the file at fault."""
    backup: Backup | None = None
    games: list[BackupGame] = []
    for name, data in files:
        with at(name):
            document = read_json(data, megabytes)
            if not is_backup(document):
                record = read_record(document)
                game = replay(record)
                games.append(
                    BackupGame(record, outcome_of(game), now(), last_settings=game.settings)
                )
            elif backup:
                raise BadInput(_("Only one backup can be restored at a time."))
            else:
                backup = read_backup(document)
    if not backup and not games:
        raise BadInput(_("Choose a file first."))
    return _with_games(backup or Backup("", DEFAULT_ZONE, now(), [], [], []), games)


def _with_games(backup: Backup, games: list[BackupGame]) -> Backup:
    """Players are matched by name; the first spelling stays."""
    roster = {name_key(player.name): player for player in backup.players}

    def known_as(name: str) -> str:
        return roster.setdefault(name_key(name), BackupPlayer(name)).name

    matched = [replace(game, record=game.record.renamed(known_as)) for game in games]
    check_roster_size(len(roster))
    return replace(backup, players=list(roster.values()), games=backup.games + matched)
