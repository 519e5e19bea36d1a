"""Bringing the schema up to date at start: all or nothing, and once among many processes."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from scoreboard.config import BadConfig

MIGRATIONS = Path(__file__).with_name("migrations")
_POSTGRES_LOCK = 0x746F6570  # any number that all our processes agree on


def migrate(engine: sa.Engine) -> None:
    """Foreign keys must be off on SQLite: rebuilding a table would empty its children."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    newest, *older = (s.revision for s in ScriptDirectory.from_config(config).walk_revisions())
    on_sqlite = engine.dialect.name == "sqlite"
    try:
        with engine.connect() as connection:
            # Python's sqlite3 opens no transaction for schema changes unless told to.
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE"
                if on_sqlite
                else f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})"
            )
            found = MigrationContext.configure(connection).get_current_revision()
            if found not in (None, newest, *older):
                raise BadConfig(
                    f"The database is from a newer version (schema {found}) and was left as it is. "
                    "Upgrade the scoreboard."
                )
            if found in older and on_sqlite:
                _copy(f"{engine.url.database}", f"{engine.url.database}.before-{newest}")
            if found != newest:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
            connection.commit()
            if on_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    finally:
        engine.dispose()


def _copy(source: str, target: str) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as copy:
        old.backup(copy)
