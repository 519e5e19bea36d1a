"""Publishing what a transaction changed, to wake the phones that wait for it.

A notice is a topic, which is the path of a link, and its new version (see `changes`). It goes to
this process's `Live` after the commit, and to other processes through PostgreSQL's NOTIFY.
"""

import logging
import threading

import sqlalchemy as sa
from flask import current_app

from scoreboard.live import Live
from scoreboard.store.db.schema import db

_CHANNEL = "link_changed"
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("notice", type_=sa.Text)))
_LINES_A_NOTICE = 100  # PostgreSQL takes less than 8,000 bytes
_RETRY_SECONDS = 1
_CHECK_SECONDS = 5


def live() -> Live:
    """Return this process's `Live`, at which phones wait for notices."""
    this_process: Live = current_app.extensions["live"]
    return this_process


def announce(topic: str, version: int) -> None:
    """Queue a notice in the current transaction. Nobody hears it unless that commits."""
    db.session.info.setdefault("notices", []).append((topic, version))


def tell_other_processes() -> None:
    """Send the queued notices by NOTIFY, on PostgreSQL. Call it just before the commit."""
    connection = db.session.connection()
    if connection.dialect.name == "postgresql":
        lines = [f"{topic} {version}" for topic, version in db.session.info.get("notices", [])]
        for first in range(0, len(lines), _LINES_A_NOTICE):
            notice = "\n".join(lines[first : first + _LINES_A_NOTICE])
            connection.execute(_NOTIFY, {"notice": notice})


def take_announced() -> list[tuple[str, int]]:
    """Return the queued notices, and empty the queue."""
    announced: list[tuple[str, int]] = db.session.info.pop("notices", [])
    return announced


def listen(engine: sa.Engine, live: Live, stop: threading.Event) -> None:
    """Publish the notices of other processes to `live`, until `stop` is set."""
    import psycopg  # an optional dependency

    _, options = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(**options, autocommit=True) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                live.forget()  # notices sent while nobody listened are gone
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_CHECK_SECONDS):
                        for topic, version in map(str.split, notice.payload.splitlines()):
                            live.publish(topic, int(version))
                    connection.execute("SELECT 1")  # a dead connection is otherwise just quiet
        except psycopg.Error as error:
            if not stop.is_set():
                logging.getLogger(__name__).warning("Not hearing other processes: %s", error)
            stop.wait(_RETRY_SECONDS)
