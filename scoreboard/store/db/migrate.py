"""Bringing the schema up to date at start: all or nothing, and once among many processes."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from scoreboard.config import BadConfig
from scoreboard.store.db import sqlite
from scoreboard.store.db.schema import metadata

MIGRATIONS = Path(__file__).with_name("migrations")
_POSTGRES_LOCK = 0x746F6570  # any number that all our processes agree on


def migrate(engine: sa.Engine) -> None:
    """Create the schema, or bring it up to date, in one transaction.

    Foreign keys must be off on SQLite: rebuilding a table would empty its children.
    """
    on_sqlite = engine.dialect.name == "sqlite"
    try:
        with engine.connect() as connection:
            # Python's sqlite3 opens no transaction for schema changes unless told to.
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE"
                if on_sqlite
                else f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})"
            )
            _bring_up_to_date(connection)
            connection.commit()
            if on_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    finally:
        engine.dispose()


def alembic_config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def known_schemas() -> list[str]:
    """Return the numbers of the schemas that this version can open, newest first."""
    return [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]


def _bring_up_to_date(connection: sa.Connection) -> None:
    config = alembic_config(connection)
    newest, *older = known_schemas()
    found = MigrationContext.configure(connection).get_current_revision()
    if found is None:
        # A new database needs no history. A test shows that the migrations give the same schema.
        metadata.create_all(connection, checkfirst=False)
        command.stamp(config, newest)
    elif found in older:
        if file := sqlite.file_of(connection.engine.url):
            sqlite.copy(file, Path(f"{file}.before-{newest}"))
        command.upgrade(config, newest)
    elif found != newest:
        raise BadConfig(
            f"The database is from a newer version (schema {found}) and was left as it is. "
            "Upgrade the scoreboard."
        )
