"""Telling other processes that a table changed, by PostgreSQL's LISTEN and NOTIFY.

SQLite serves one process, so there is nobody to tell.
"""

import logging
import threading
from collections.abc import Callable

import sqlalchemy as sa

from scoreboard.store.schema import db

_CHANNEL = "table_changed"
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("table", type_=sa.Text)))
_RETRY_SECONDS = 1
_CHECK_SECONDS = 5


def announce(connection: sa.Connection, table_id: int) -> None:
    """Delivered when the connection's transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"table": str(table_id)})


def listen(changed: Callable[[int | None], None], stop: threading.Event) -> None:
    """Until `stop`, call `changed` with a table's id, or with None if any may have changed."""
    if db.engine.dialect.name == "postgresql":
        threading.Thread(target=_listen, args=(db.engine, changed, stop), daemon=True).start()


def _listen(
    engine: sa.Engine, changed: Callable[[int | None], None], stop: threading.Event
) -> None:
    import psycopg  # an extra

    _, options = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(
                **{"connect_timeout": 3, **options}, autocommit=True
            ) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                changed(None)  # notices sent while nobody listened are gone
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_CHECK_SECONDS):
                        changed(int(notice.payload))
                    connection.execute("SELECT 1")  # a dead connection is otherwise just quiet
        except psycopg.Error as error:
            if not stop.is_set():
                logging.getLogger(__name__).warning("Not hearing other processes: %s", error)
            stop.wait(_RETRY_SECONDS)
