"""Running statements, and the one way to change a group."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from scoreboard.store import notices
from scoreboard.store.schema import DRAFT, db, groups
from scoreboard.values.groups import link_path

# What a full disk, or a database that is away or read-only, raises. It can succeed later.
UNAVAILABLE = (
    sa.exc.OperationalError,
    sa.exc.InterfaceError,
    sa.exc.InternalError,
    sa.exc.TimeoutError,
)
_SNAPSHOT = {"sqlite": "BEGIN", "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"}
_NEXT_VERSION = (
    groups.update()
    .where(groups.c.id == sa.bindparam("group"), groups.c.version != DRAFT)
    .values(version=groups.c.version + 1)
    .returning(groups.c.version, groups.c.secret, groups.c.watch_secret)
)


class NotFound(LookupError):
    """No such thing in this group."""


def run(statement: sa.Executable, **values: Any) -> sa.CursorResult[*tuple[Any, ...]]:
    return db.session.connection().execute(statement, values)


def run_each(statement: sa.Executable, rows: Sequence[Mapping[str, Any]]) -> None:
    if rows:
        db.session.connection().execute(statement, rows)


def insert_all(table: sa.Table, rows: Sequence[Mapping[str, Any]]) -> None:
    run_each(table.insert(), rows)


def take_snapshot() -> None:
    """Until `release`, every read sees the same moment, whatever is changed or deleted."""
    connection = db.session.connection()
    connection.exec_driver_sql(_SNAPSHOT[connection.dialect.name])


def release() -> None:
    """Give the connection back. The end of the app context does that too."""
    db.session.close()


def let_others_write() -> None:
    """Between the transactions of a long job. SQLite has no queue: a writer that waits looks again
    about this often."""
    time.sleep(0.025)


@contextmanager
def transaction() -> Iterator[None]:
    try:
        yield
        db.session.commit()
    except BaseException:
        notices.take_announced()
        db.session.rollback()
        raise
    for topic, version in notices.take_announced():
        notices.live().publish(topic, version)


@contextmanager
def changing(group_id: int) -> Iterator[int]:
    """A transaction that has the group to itself. Yields the version that it will have.

    Raising the version first takes the write lock, on both databases, before anything is read.
    """
    with transaction():
        group = run(_NEXT_VERSION, group=group_id).first()
        if group is None:
            raise NotFound
        yield group.version
        notices.announce(link_path(group.secret, watching=False), group.version)
        notices.announce(link_path(group.watch_secret, watching=True), group.version)
