"""Bringing the schema up to date at start: all or nothing, and once among many processes."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from scoreboard.config import BadConfig
from scoreboard.store.schema import metadata

MIGRATIONS = Path(__file__).with_name("migrations")  # a file's name starts with its revision
_VERSION = sa.Table(
    "alembic_version", sa.MetaData(), sa.Column("version_num", sa.String(32), primary_key=True)
)
_POSTGRES_LOCK = 0x746F6570  # any number that all our processes agree on


def migrate(engine: sa.Engine) -> None:
    """Foreign keys must be off on SQLite: rebuilding a table would empty its children."""
    *older, newest = sorted(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
    on_sqlite = engine.dialect.name == "sqlite"
    try:
        with engine.connect() as connection:
            # Python's sqlite3 opens no transaction for schema changes unless told to.
            connection.exec_driver_sql(
                "BEGIN IMMEDIATE"
                if on_sqlite
                else f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})"
            )
            found = _revision(connection)
            if found not in (None, newest, *older):
                raise BadConfig(
                    f"The database is from a newer version (schema {found}) and was left as it is. "
                    "Upgrade the scoreboard."
                )
            if found in older and on_sqlite:
                _copy(f"{engine.url.database}", f"{engine.url.database}.before-{newest}")
            if found is None:
                _create(connection, newest)
            elif found != newest:
                upgrade(connection)
            connection.commit()
            if on_sqlite:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    finally:
        engine.dispose()


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table(_VERSION.name):
        return None
    return connection.scalar(_VERSION.select())


def _create(connection: sa.Connection, revision: str) -> None:
    """A new database needs no history. A test shows that the migrations give the same schema."""
    metadata.create_all(connection, checkfirst=False)
    _VERSION.create(connection)
    connection.execute(_VERSION.insert().values(version_num=revision))


def upgrade(connection: sa.Connection) -> None:
    from alembic import command  # slow to import, and most starts have nothing to migrate
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


def _copy(source: str, target: str) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as copy:
        old.backup(copy)
