"""Making, finding, naming and deleting tables."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import fields
from datetime import datetime

import sqlalchemy as sa

from scoreboard.store import games
from scoreboard.store.database import NotFound, changing, run, transaction
from scoreboard.store.schema import tables
from scoreboard.values.games import Setup
from scoreboard.values.tables import Table
from scoreboard.values.times import now

_SECRET_BYTES = 16
_SECRET = re.compile(r"[\w-]{22}", re.ASCII)
_COLUMNS = [tables.c[each.name] for each in fields(Table)]
_BY_SECRET = sa.select(*_COLUMNS).where(tables.c.secret == sa.bindparam("secret"))
_BY_WATCH_SECRET = sa.select(*_COLUMNS).where(tables.c.watch_secret == sa.bindparam("secret"))


def find(secret: str, watching: bool = False) -> Table:
    query = _BY_WATCH_SECRET if watching else _BY_SECRET
    if _SECRET.fullmatch(secret) and (row := run(query, secret=secret).first()):
        return Table(*row)
    raise NotFound


def find_all(secrets: Sequence[str]) -> list[Table]:
    """The tables that have one of these as either of their secrets."""
    matches = tables.c.secret.in_(secrets) | tables.c.watch_secret.in_(secrets)
    return [Table(*row) for row in run(sa.select(*_COLUMNS).where(matches))]


def create(setup: Setup, zone: str) -> Table:
    """A new table with its first game."""
    with transaction():
        table = insert("", zone, now())
        games.begin(table, 1, setup)
    return table


def insert(name: str, zone: str, created_at: datetime) -> Table:
    """An empty table, inside a transaction that goes on to give it a game."""
    row = run(
        tables.insert().returning(*_COLUMNS),
        secret=secrets.token_urlsafe(_SECRET_BYTES),
        watch_secret=secrets.token_urlsafe(_SECRET_BYTES),
        name=name,
        zone=zone,
        created_at=created_at,
        version=1,
        plan=[],
    ).one()
    return Table(*row)


def rename(table: Table, name: str) -> None:
    _update(table, name=name)


def replace_link(table: Table, watching: bool) -> str:
    """Returns the new secret. The old one stops working at once."""
    secret = secrets.token_urlsafe(_SECRET_BYTES)
    _update(table, **{"watch_secret" if watching else "secret": secret})
    return secret


def delete(table: Table) -> None:
    with changing(table.id):
        run(tables.delete().where(tables.c.id == table.id))


def _update(table: Table, **values: str) -> None:
    with changing(table.id):
        run(tables.update().where(tables.c.id == table.id).values(values))
