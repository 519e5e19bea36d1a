"""Opening the store, checking that it works, and closing it. It needs an app, but no request."""

import threading
from pathlib import Path

import sqlalchemy as sa
from flask import Flask

from scoreboard.config import BadConfig, Config
from scoreboard.live import Live
from scoreboard.model.times import now
from scoreboard.store.db import inspection, notices, sqlite
from scoreboard.store.db.migrate import migrate
from scoreboard.store.db.schema import db, groups
from scoreboard.store.db.transactions import run, transaction
from scoreboard.store.games.current import GameCache
from scoreboard.store.upkeep import leftovers

# Without these, a connection to a database that has vanished hangs for many minutes. They go in the
# URL, so that the connection that listens has them too, and the owner's own values win.
_POSTGRES_TIMEOUTS = {
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",  # in milliseconds; keepalives pause while a query is on its way
}
_POSTGRES_OPTIONS = {"pool_pre_ping": True}
_SQLITE_OPTIONS = {"connect_args": {"timeout": sqlite.WAIT_SECONDS}}
_NO_DRIVER = "PostgreSQL needs its driver: pip install '.[postgres]'"
_CANNOT_OPEN = (sa.exc.SQLAlchemyError, OSError, ValueError, TypeError)  # the last two: a bad URL


def open_store(app: Flask, config: Config) -> None:
    """Connect, and create or migrate the schema. Raises `BadConfig` if that cannot be done."""
    app.extensions.update(live=Live(), game_cache=GameCache(), store_closed=threading.Event())
    try:
        _connect(app, _url(config))
    except ImportError:
        raise BadConfig(_NO_DRIVER) from None
    except _CANNOT_OPEN as error:
        raise _cannot_open(error) from error


def close_store(app: Flask) -> None:
    app.extensions["store_closed"].set()
    with app.app_context():
        db.engine.dispose()


def check_writable() -> None:
    """Raise if the database cannot be written to.

    The check commits a change that leaves nothing, because reading still works on a full disk.
    """
    probe = {"id": 0, "secret": "", "watch_secret": "", "name": "", "zone": "", "version": 0}
    with transaction():
        run(groups.insert(), **probe, created_at=now())
        run(groups.delete().where(groups.c.id == probe["id"]))


def sqlite_file(config: Config) -> Path | None:
    """Return the path of the configured SQLite file, or None for PostgreSQL."""
    file = sqlite.file_of(_url(config))
    return file and config.folder / file  # as Flask-SQLAlchemy reads a relative path


def stored_schema(config: Config) -> str | None:
    """Return the number of the database's schema, or None if it has none. Nothing is changed.

    Raises `sqlite.CANNOT_COPY` for an SQLite file that is damaged or closed to us, and `BadConfig`
    for a PostgreSQL that cannot be reached.
    """
    if file := sqlite_file(config):
        return inspection.check_file(file) if file.exists() else None
    try:
        return inspection.schema_at(_with_timeouts(_url(config)))
    except ImportError:
        raise BadConfig(_NO_DRIVER) from None
    except _CANNOT_OPEN as error:
        raise _cannot_open(error) from error


def _connect(app: Flask, url: sa.URL) -> None:
    on_sqlite = url.get_backend_name() == "sqlite"
    if on_sqlite:
        sqlite.check_version()
        app.extensions["writers"] = threading.RLock()
    else:
        url = _with_timeouts(url)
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
            sa.event.listen(db.engine, "connect", sqlite.tune)
        leftovers.clear_away()
        check_writable()
        if not on_sqlite:
            arguments = (db.engine, notices.live(), app.extensions["store_closed"])
            threading.Thread(target=notices.listen, args=arguments, daemon=True).start()


def _url(config: Config) -> sa.URL:
    if not config.database_url:
        return sa.URL.create("sqlite", database=str(config.folder / sqlite.FILE_NAME))
    try:
        url = sa.make_url(config.database_url)
    except _CANNOT_OPEN:  # whose message may quote the password
        raise BadConfig(
            "Cannot open the database: SCOREBOARD_DATABASE_URL is not an address "
            "such as postgresql://user:password@host:5432/name."
        ) from None
    return url.set(drivername="postgresql") if url.drivername == "postgres" else url


def _with_timeouts(url: sa.URL) -> sa.URL:
    return url.set(query={**_POSTGRES_TIMEOUTS, **url.query})


def _cannot_open(error: Exception) -> BadConfig:
    return BadConfig(f"Cannot open the database: {str(error).splitlines()[0]}")
