"""The rows of the tables at which a group plays. Change them only inside a transaction."""

from typing import Any

import sqlalchemy as sa

from scoreboard.model.groups import Group
from scoreboard.model.tables import (
    Table,
    TableNumber,
)
from scoreboard.store.db.schema import BOARD_VERSION, groups, of_tournament, tables
from scoreboard.store.db.transactions import NotFound, run
from scoreboard.store.groups import links

_VERSIONS = (
    sa.select(BOARD_VERSION, tables.c.number)
    .join_from(tables, groups)
    .where(tables.c.group_id == sa.bindparam("group"))
)
_VERSION = _VERSIONS.where(tables.c.number == sa.bindparam("table"))


def version(table: Table) -> int:
    """Return the version of this table's board: the counter that `db.changes` describes."""
    if found := run(_VERSION, group=table.group.id, table=table.number).scalar():
        return int(found)
    raise NotFound


def open_with_versions(group: Group, tournament: int) -> list[tuple[Table, int]]:
    """Return the open tables, each with its board's version.

    These are the tournament's tables, or with 0 the group's own.
    """
    query = _VERSIONS.where(of_tournament(tables.c.number, tournament), ~tables.c.closed)
    rows = run(query.order_by(tables.c.number), group=group.id)
    return [(Table(group, number), version) for version, number in rows]


def closed_by_number(group: Group) -> dict[TableNumber, bool]:
    """Return whether each of the group's own tables is closed, by table number."""
    query = (
        sa.select(tables.c.number, tables.c.closed).where(_of(group, 0)).order_by(tables.c.number)
    )
    return dict(run(query).all())


def secrets(group: Group, tournament: int) -> dict[TableNumber, str]:
    """Return the secret of each tournament table's own link, by table number."""
    query = sa.select(tables.c.number, tables.c.secret).where(_of(group, tournament))
    return dict(run(query).all())


def insert(table: Table, closed: bool = False) -> None:
    secret = links.random_secret() if table.tournament else None
    run(tables.insert(), group_id=table.group.id, number=table.number, closed=closed, secret=secret)


def gave_way(table: Table) -> list[dict[str, Any]]:
    """Return what the table remembers of the games that gave way there; see `giving_way`."""
    query = sa.select(tables.c.gave_way).filter_by(group_id=table.group.id, number=table.number)
    return run(query).scalar() or []


def update(table: Table, **values: object) -> None:
    run(tables.update().filter_by(group_id=table.group.id, number=table.number).values(values))


def set_all_closed(group: Group, tournament: int, closed: bool) -> None:
    run(tables.update().where(_of(group, tournament)).values(closed=closed))


def delete_all(group: Group, tournament: int) -> None:
    """Delete a tournament's tables.

    Their numbers are used again, so `boards_version` rises to start those boards above these.
    """
    deleted = tables.delete().where(_of(group, tournament)).returning(tables.c.taps)
    taps = max(run(deleted).scalars(), default=0)
    run(
        groups.update().filter_by(id=group.id).values(boards_version=groups.c.boards_version + taps)
    )


def _of(group: Group, tournament: int) -> sa.ColumnElement[bool]:
    """Return the condition that a table is this tournament's, or with 0 one of the group's own."""
    return (tables.c.group_id == group.id) & of_tournament(tables.c.number, tournament)
