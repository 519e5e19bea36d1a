"""Running statements and transactions."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import timedelta
from threading import RLock
from typing import Any, TypeVar

import sqlalchemy as sa
from flask import current_app

from scoreboard.store.db import notices, sqlite
from scoreboard.store.db.schema import db

# What a full disk, or a database that is away or read-only, raises. A retry can succeed.
UNAVAILABLE = (
    sa.exc.OperationalError,
    sa.exc.InterfaceError,
    sa.exc.InternalError,
    sa.exc.TimeoutError,
)
# A job in turns that is older than this was killed. Until then another process may be at it.
ABANDONED_AFTER = timedelta(hours=1)
_ROWS_A_TURN = 2_000
_Item = TypeVar("_Item")
_SNAPSHOT = {"sqlite": "BEGIN", "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"}


class NotFound(LookupError):
    """The group, or the thing that was asked for in it, does not exist."""


def run(statement: sa.Executable, **values: Any) -> sa.CursorResult[*tuple[Any, ...]]:
    return db.session.connection().execute(statement, values)


def run_each(statement: sa.Executable, rows: Sequence[Mapping[str, Any]]) -> Iterable[Any]:
    """Run a statement once for each row. With RETURNING, return the rows that come back."""
    return db.session.connection().execute(statement, rows) if rows else []


def insert_all(table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
    run_each(table.insert(), rows)


def take_snapshot() -> None:
    """Make every read until `release` see the same moment, whatever is changed or deleted."""
    connection = db.session.connection()
    connection.exec_driver_sql(_SNAPSHOT[connection.dialect.name])


def release() -> None:
    """Give the connection back. The end of the app context does that too."""
    db.session.close()


def let_others_write() -> None:
    """Pause between the transactions of a long job, so that other writers get a turn.

    A writer in another process, which waits for SQLite, looks again about this often.
    """
    time.sleep(0.025)


def in_turns(items: Sequence[_Item], size: Callable[[_Item], int]) -> Iterator[Sequence[_Item]]:
    """Yield the items for one transaction at a time, pausing between them for other writers.

    `size` says about how many rows an item takes.
    """
    first = rows = 0
    for index, item in enumerate(items):
        if rows >= _ROWS_A_TURN:
            yield items[first:index]
            let_others_write()
            first, rows = index, 0
        rows += size(item)
    yield items[first:]


def insert_in_turns(table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
    for some in in_turns(rows, lambda _row: 1):
        with transaction():
            insert_all(table, some)


@contextmanager
def savepoint() -> Iterator[None]:
    """Roll back only this block if it raises, so that the transaction around it can go on."""
    with db.session.connection().begin_nested():
        yield


@contextmanager
def transaction() -> Iterator[None]:
    """Commit the block and publish its notices, or roll it back if it raises."""
    with _own_turn():
        try:
            yield
            notices.tell_other_processes()
            db.session.commit()
        except BaseException:
            notices.take_announced()
            db.session.rollback()
            raise
    for topic, version in notices.take_announced():
        notices.live().publish(topic, version)


@contextmanager
def _own_turn() -> Iterator[None]:
    """Wait until this process's earlier writers are done, on SQLite.

    SQLite itself has no queue. A writer that waits there sleeps ever longer between its tries, and
    so can miss every gap in a busy group's run of changes.
    """
    writers: RLock | None = current_app.extensions.get("writers")
    if writers and not writers.acquire(timeout=sqlite.WAIT_SECONDS):
        raise sa.exc.TimeoutError("database is locked")
    try:
        yield
    finally:
        if writers:
            writers.release()
