"""Going back: putting a copy in the place of an SQLite database, which is kept beside it.

Phones need no telling. A board that hears a lower version than it knows loads afresh, and taps that
waited on rounds which the copy lacks are played apart.
"""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from scoreboard.config import BadConfig
from scoreboard.store.db import inspection, sqlite
from scoreboard.store.db.folder import hand_over, only_server
from scoreboard.store.db.migrate import known_schemas


def go_back(database: Path, copy: Path) -> Path | None:
    """Replace the database with a checked copy, and return where the old one is, if there was one.

    Raises `BadConfig` if the copy will not do or the database is in use.
    """
    try:
        with only_server(database), sqlite.drafted_copy(copy, database.parent) as draft:
            if inspection.check_file(draft) not in known_schemas():
                raise sqlite3.DatabaseError("it is from a newer version")
            hand_over(draft, database.parent)
            if database.exists():
                _close_for_good(database)
            old = _set_aside(database)
            draft.replace(database)
            return old
    except sqlite.CANNOT_COPY as error:
        raise BadConfig(f"Cannot go back to {copy}: {sqlite.cause_of(error)}") from error


def _close_for_good(database: Path) -> None:
    """Move the changes in the -wal file into the database. Raise `BadConfig` if it is in use.

    SQLite refuses this while anyone has the file open, so it also finds another WSGI server.
    """
    try:
        with closing(sqlite3.connect(database, timeout=0)) as old:
            old.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.DatabaseError as error:  # any other error is damage, the reason to go back
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise BadConfig(f"Another program is using {database}. Stop it first.") from None


def _set_aside(database: Path) -> Path | None:
    """Give the database an unused name, and return that, or None if there is no database.

    Its journals go along, or SQLite would write their changes into the copy.
    """
    names = (Path(f"{database}.before-going-back-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in ("", "-wal", "-shm", "-journal"):
        if (file := Path(f"{database}{ending}")).exists():
            file.chmod(0o600)
            file.touch()  # its age as a copy starts now
            file.replace(f"{aside}{ending}")
    return aside if aside.exists() else None
