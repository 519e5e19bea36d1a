"""Opening the database, and the one way to change a table in it."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa
from flask import Flask

from scoreboard.config import BadConfig, Config
from scoreboard.store import notices
from scoreboard.store.migrate import migrate
from scoreboard.store.schema import db, tables

SQLITE_FILE = "scoreboard.sqlite3"

# What a full disk or a database that is away raises. The same request can succeed later.
UNAVAILABLE = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)

_POSTGRES_OPTIONS = {
    "pool_pre_ping": True,
    "connect_args": {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 10_000},
}
_SQLITE_OPTIONS = {"connect_args": {"timeout": 20}}


class NotFound(LookupError):
    """No such thing at this table."""


def open_database(app: Flask, config: Config) -> None:
    """Connect, and create or migrate the schema. Raises `BadConfig` if that cannot be done."""
    try:
        url = _url(config)
        on_sqlite = url.get_backend_name() == "sqlite"
        app.config["SQLALCHEMY_DATABASE_URI"] = url
        app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {
            "hide_parameters": True,  # or an error would write a secret link to the log
            "pool_size": 10,
            "pool_timeout": 10,
            "pool_use_lifo": True,  # the connection used last still has the pages in its cache
            **(_SQLITE_OPTIONS if on_sqlite else _POSTGRES_OPTIONS),
        }
        db.init_app(app)
        with app.app_context():
            migrate(db.engine)
            if on_sqlite:
                sa.event.listen(db.engine, "connect", _tune_sqlite)
    except ImportError:
        raise BadConfig("PostgreSQL needs its driver: pip install '.[postgres]'") from None
    except (sa.exc.SQLAlchemyError, ValueError, TypeError) as error:  # the last two: a bad URL
        raise BadConfig(f"Cannot open the database: {str(error).splitlines()[0]}") from error


def close_database(app: Flask) -> None:
    with app.app_context():
        db.engine.dispose()


def _url(config: Config) -> sa.URL:
    if not config.database_url:
        return sa.URL.create("sqlite", database=str(config.folder / SQLITE_FILE))
    url = sa.make_url(config.database_url)
    return url.set(drivername="postgresql") if url.drivername == "postgres" else url


def _tune_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def run(statement: sa.Executable, **values: Any) -> sa.CursorResult[*tuple[Any, ...]]:
    return db.session.connection().execute(statement, values)


def insert_all(table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
    if rows:
        db.session.connection().execute(table.insert(), rows)


def ping() -> None:
    run(sa.select(tables.c.id).limit(1)).all()


@contextmanager
def transaction() -> Iterator[None]:
    try:
        yield
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise


_NEXT_VERSION = (
    tables.update()
    .where(tables.c.id == sa.bindparam("table"))
    .values(version=tables.c.version + 1)
    .returning(tables.c.version)
)


@contextmanager
def changing(table_id: int) -> Iterator[int]:
    """A transaction that has the table to itself. Yields the version that it will have.

    Raising the version first takes the write lock, on both databases, before anything is read.
    """
    with transaction():
        version = run(_NEXT_VERSION, table=table_id).scalar()
        if version is None:
            raise NotFound
        yield version
        notices.announce(db.session.connection(), table_id, version)
    notices.committed.send(table_id=table_id, version=version)
