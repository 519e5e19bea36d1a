"""What only SQLite needs: finding its file, checking its version, pragmas and safe copies."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from scoreboard.config import BadConfig

FILE_NAME = "scoreboard.sqlite3"
CANNOT_COPY = (OSError, sqlite3.Error)
_OLDEST = (3, 35)  # the first with RETURNING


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
    """Make a new connection sync every commit to disk, and enforce foreign keys."""
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def copy(source: Path, target: Path) -> None:
    """Copy a database that may be in use. `target` appears whole, readable only by its owner."""
    with TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "copy")
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(draft)) as new:
            old.backup(new)
        draft.replace(target)
