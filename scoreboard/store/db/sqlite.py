"""What only SQLite needs: finding its file, checking its version, pragmas and safe copies."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from scoreboard.config import BadConfig

FILE_NAME = "scoreboard.sqlite3"
WAIT_SECONDS = 20  # for the write lock
CANNOT_COPY = (OSError, sqlite3.Error)
_OLDEST = (3, 35)  # the first with RETURNING
_DRAFTS = ".half-written-"  # starts the name of a folder in which a copy is being made


def file_of(url: sa.URL) -> Path | None:
    """Return the SQLite file that this URL names, or None if it names none, as for PostgreSQL."""
    if url.get_backend_name() != "sqlite" or not url.database:
        return None
    return Path(url.database.removeprefix("file:") if "uri" in url.query else url.database)


def check_version() -> None:
    if sqlite3.sqlite_version_info < _OLDEST:
        raise BadConfig(
            f"This Python has SQLite {sqlite3.sqlite_version}, and the scoreboard needs "
            f"{_OLDEST[0]}.{_OLDEST[1]} or later. Install a newer Python, or use PostgreSQL."
        )


def tune(connection: sqlite3.Connection, _record: object) -> None:
    """Make a new connection sync every commit to disk, enforce foreign keys, and stay small."""
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    # In kB. A larger cache gains little: another connection's commit empties it.
    connection.execute("PRAGMA cache_size = -512")


def copy(source: Path, target: Path) -> None:
    """Copy a database that may be in use. `target` appears whole, readable only by its owner."""
    with drafted_copy(source, target.parent) as draft:
        draft.replace(target)


@contextmanager
def drafted_copy(source: Path, folder: Path) -> Iterator[Path]:
    """Yield a private copy of a database, under `folder`. It is deleted unless the block moves it.

    The database may be in use: this only reads it, which holds up no writer.
    """
    with TemporaryDirectory(prefix=_DRAFTS, dir=folder) as drafts:
        draft = Path(drafts, "copy")
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(draft)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")  # reading it then makes no files beside it
        yield draft


def discard_drafts(folder: Path) -> None:
    """Delete the half-written copies that killed processes have left in this folder."""
    for drafts in folder.glob(f"{_DRAFTS}*"):
        shutil.rmtree(drafts)


def cause_of(error: Exception) -> str:
    """Return why a copy failed, without the name of its draft."""
    return str(error.strerror if isinstance(error, OSError) else error)
