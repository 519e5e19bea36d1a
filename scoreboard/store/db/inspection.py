"""Looking at a database without changing it, also while a server uses it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic.runtime.migration import MigrationContext


def check_file(file: Path) -> str:
    """Read a whole SQLite database, and return the number of its schema.

    Raises `sqlite3.DatabaseError` if it is damaged, or is not a scoreboard's.
    """
    # Without a -wal file nobody has it open, and a read-only connection would leave one behind.
    how = "mode=ro" if Path(f"{file}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?{how}", uri=True)) as database:
        (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"it is damaged ({verdict.splitlines()[-1]})")
        try:
            ((schema,),) = database.execute("SELECT version_num FROM alembic_version")
        except (sqlite3.OperationalError, ValueError):
            raise sqlite3.DatabaseError("it is not a scoreboard's database") from None
    return str(schema)


def schema_at(url: sa.URL) -> str | None:
    """Return the number of the schema in this database, or None if it has none."""
    with sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
        return MigrationContext.configure(connection).get_current_revision()
