"""Telling that a table changed: by a signal within this process, and by PostgreSQL's LISTEN and
NOTIFY to the others. SQLite serves one process."""

import logging
import threading
from collections.abc import Callable

import sqlalchemy as sa
from blinker import Signal

from scoreboard.store.schema import db

committed = Signal("Sent with `table_id` and `version`.")

_CHANNEL = "table_changed"
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("change", type_=sa.Text)))
_RETRY_SECONDS = 1
_CHECK_SECONDS = 5


def announce(connection: sa.Connection, table_id: int, version: int) -> None:
    """Delivered when the connection's transaction commits."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"change": f"{table_id} {version}"})


def listen(
    changed: Callable[[int, int], None], missed: Callable[[], None], stop: threading.Event
) -> None:
    """Until `stop`, call `changed` with a table's id and version, or `missed` after a gap."""
    if db.engine.dialect.name == "postgresql":
        arguments = (db.engine, changed, missed, stop)
        threading.Thread(target=_listen, args=arguments, daemon=True).start()


def _listen(
    engine: sa.Engine,
    changed: Callable[[int, int], None],
    missed: Callable[[], None],
    stop: threading.Event,
) -> None:
    import psycopg  # an extra

    _, options = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(
                **{"connect_timeout": 3, **options}, autocommit=True
            ) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                missed()  # notices sent while nobody listened are gone
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_CHECK_SECONDS):
                        changed(*map(int, notice.payload.split()))
                    connection.execute("SELECT 1")  # a dead connection is otherwise just quiet
        except psycopg.Error as error:
            if not stop.is_set():
                logging.getLogger(__name__).warning("Not hearing other processes: %s", error)
            stop.wait(_RETRY_SECONDS)
