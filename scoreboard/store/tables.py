"""Making, finding, naming and deleting tables."""

from collections.abc import Callable, Sequence
from dataclasses import fields
from datetime import datetime

import sqlalchemy as sa

from scoreboard.store import games, links
from scoreboard.store.database import NotFound, changing, run, transaction
from scoreboard.store.schema import db, tables
from scoreboard.values.games import Setup
from scoreboard.values.tables import Table
from scoreboard.values.times import now

_COLUMNS = [tables.c[each.name] for each in fields(Table)]
_BY_SECRET = sa.select(*_COLUMNS).where(tables.c.secret == sa.bindparam("secret"))
_BY_WATCH_SECRET = sa.select(*_COLUMNS).where(tables.c.watch_secret == sa.bindparam("secret"))


def find(secret: str, watching: bool = False) -> Table:
    query = _BY_WATCH_SECRET if watching else _BY_SECRET
    if links.SECRET.fullmatch(secret) and (row := run(query, secret=secret).first()):
        return Table(*row)
    raise NotFound


def find_all(secrets: Sequence[str]) -> list[Table]:
    """The tables that have one of these as either of their secrets."""
    matches = tables.c.secret.in_(secrets) | tables.c.watch_secret.in_(secrets)
    return [Table(*row) for row in run(sa.select(*_COLUMNS).where(matches))]


def create(setup: Setup, zone: str, submission: str | None = None) -> Table:
    """A new table with its first game."""
    return make("", zone, now(), lambda table: games.begin(table, 1, setup), submission)


def make(
    name: str,
    zone: str,
    created_at: datetime,
    fill: Callable[[Table], None],
    submission: str | None,
) -> Table:
    """A new table, which `fill` gives its games. The same submission gets the same table."""
    secret = links.derived_secret(submission) if submission else links.random_secret()
    inserted = tables.insert().values(
        secret=secret,
        watch_secret=links.random_secret(),
        name=name,
        zone=zone,
        created_at=created_at,
        version=1,
        plan=[],
    )
    with transaction():
        try:
            table = Table(*run(inserted.returning(*_COLUMNS)).one())
        except sa.exc.IntegrityError:
            db.session.rollback()
            return find(secret)
        fill(table)
    return table


def rename(table: Table, name: str) -> None:
    with changing(table.id):
        run(tables.update().where(tables.c.id == table.id).values(name=name))


def delete(table: Table) -> None:
    with changing(table.id):
        run(tables.delete().where(tables.c.id == table.id))
