"""Making, finding and naming groups."""

from collections.abc import Sequence
from dataclasses import fields

import sqlalchemy as sa

from scoreboard.model.groups import Group
from scoreboard.model.tables import FIRST_TABLE, Table
from scoreboard.model.times import now
from scoreboard.store.db import schema
from scoreboard.store.db.changes import changing
from scoreboard.store.db.schema import DRAFT, groups
from scoreboard.store.db.transactions import NotFound, run
from scoreboard.store.groups import links

_COLUMNS = [groups.c[each.name] for each in fields(Group)]
_BY_SECRET = sa.select(*_COLUMNS).where(groups.c.secret == sa.bindparam("secret"))
_BY_WATCH_SECRET = sa.select(*_COLUMNS).where(groups.c.watch_secret == sa.bindparam("secret"))
_BY_TABLE_SECRET = (
    sa.select(*_COLUMNS, schema.tables.c.number)
    .join(schema.tables)
    .where(schema.tables.c.secret == sa.bindparam("secret"), groups.c.version != DRAFT)
)


def find(secret: str, watching: bool = False) -> Group:
    """Return the group with this scorer's secret, or watching secret. Raises `NotFound`."""
    query = _BY_WATCH_SECRET if watching else _BY_SECRET
    if links.SECRET.fullmatch(secret) and (row := run(query, secret=secret).first()):
        return Group(*row)
    raise NotFound


def find_table(secret: str) -> Table:
    """Return the tournament table whose own link has this secret. Raises `NotFound`."""
    if links.SECRET.fullmatch(secret) and (row := run(_BY_TABLE_SECRET, secret=secret).first()):
        *group, number = row
        return Table(Group(*group), number)
    raise NotFound


def find_all(secrets: Sequence[str]) -> list[Group]:
    """Return the groups whose scorer's or watching secret is one of these."""
    matches = groups.c.secret.in_(secrets) | groups.c.watch_secret.in_(secrets)
    return [Group(*row) for row in run(sa.select(*_COLUMNS).where(matches))]


def listed() -> list[Group]:
    """Return all groups but drafts, in the order in which they were made on this server."""
    query = sa.select(*_COLUMNS).where(groups.c.version != DRAFT).order_by(groups.c.id)
    return [Group(*row) for row in run(query)]


def insert(secret: str, zone: str, version: int, house_rules: str = "") -> Group:
    """Insert a group with its first table. Call it inside a transaction."""
    inserted = groups.insert().values(
        secret=secret,
        watch_secret=links.random_secret(),
        name="",
        zone=zone,
        created_at=now(),
        version=version,
        house_rules=house_rules,
    )
    group = Group(*run(inserted.returning(*_COLUMNS)).one())
    run(schema.tables.insert(), group_id=group.id, number=FIRST_TABLE)
    return group


def update(group: Group, **changes: str | None) -> None:
    """Give the group another `name`, other `house_rules`, or both."""
    with changing(group.id):
        run(groups.update().where(groups.c.id == group.id).values(changes))
