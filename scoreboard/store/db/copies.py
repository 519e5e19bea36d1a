"""The daily copies of an SQLite database: making today's, and deleting those that are too old.

They are in the folder `copies` beside the database, each named after the day on which it was made.
"""

import logging
import shutil
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from errno import ENOSPC
from pathlib import Path

from filelock import FileLock, Timeout

from scoreboard.model.limits import MEGABYTE
from scoreboard.model.times import DEFAULT_ZONE, tonight
from scoreboard.store.db import inspection, sqlite
from scoreboard.store.db.schema import db

KEPT_WEEKS = 8  # a deleted group lives on in the copies for this long
_LATEST = 7  # these all stay; of the older ones, one a fortnight
SPARE_BYTES = 100 * MEGABYTE  # what a copy must leave free, so that taps can still be stored
_log = logging.getLogger(__name__)


def keep_daily() -> None:
    """Make today's copy unless it is there, and delete old ones. On PostgreSQL, do nothing."""
    if database := sqlite.file_of(db.engine.url):
        folder = _folder(database)
        try:
            folder.mkdir(mode=0o700, exist_ok=True)
            # A timeout means that another process is at it.
            with suppress(Timeout), FileLock(folder / ".lock", blocking=False):
                _keep(database)
        except sqlite.CANNOT_COPY as error:
            _log.warning("No daily copy of %s: %s", database, sqlite.cause_of(error))


def daily(database: Path) -> dict[date, Path]:
    """Return the daily copies by their day, oldest first."""
    found = {}
    for file in sorted(_folder(database).glob("????-??-??.sqlite3")):
        with suppress(ValueError):  # not a day, so not a file of ours
            found[date.fromisoformat(file.stem)] = file
    return found


def set_aside(database: Path) -> list[Path]:
    """Return the files that keep the database as it was before an upgrade, or before going back."""
    return sorted(database.parent.glob(f"{database.name}.before-*"))


def _folder(database: Path) -> Path:
    return database.with_name("copies")


def _keep(database: Path) -> None:
    """Do the work of `keep_daily`. If the copy fails, this raises before it deletes any other."""
    today = tonight(DEFAULT_ZONE)  # so the day changes at 06:00, and not in the middle of play
    sqlite.discard_drafts(_folder(database))
    if today not in daily(database):
        _check_room(database)
        with sqlite.drafted_copy(database, _folder(database)) as draft:
            inspection.check_file(draft)
            draft.replace(_folder(database) / f"{today}.sqlite3")
    for file in _too_old(database, today):
        file.unlink()


def _check_room(database: Path) -> None:
    """Raise `OSError` if a copy would leave too little of the disk."""
    parts = database.parent.glob(f"{database.name}-wal")  # it holds the latest changes
    needed = sum(file.stat().st_size for file in (database, *parts)) + SPARE_BYTES
    if shutil.disk_usage(_folder(database)).free < needed:
        raise OSError(ENOSPC, f"the disk is too full: it needs {needed // MEGABYTE} MB free")


def _too_old(database: Path, today: date) -> list[Path]:
    """Return the copies to delete, of all kinds.

    Age counts back from the copy before today's. So one start after months off, or with a wrong
    clock or an emptied database, does not replace all good copies with a single new one.
    """
    earlier = {day: file for day, file in daily(database).items() if day < today}
    if not earlier:
        return []
    oldest = max(earlier) - timedelta(weeks=KEPT_WEEKS)
    days = [*(day for day in earlier if day >= oldest), today]
    first_of_fortnight = {day.toordinal() // 14: day for day in reversed(days)}
    kept = {*days[-_LATEST:], *first_of_fortnight.values()}
    return [
        *(file for day, file in earlier.items() if day not in kept),
        *(file for file in set_aside(database) if _day_written(file) < oldest),
    ]


def _day_written(file: Path) -> date:
    return datetime.fromtimestamp(file.stat().st_mtime, UTC).date()
