"""The players of a table. Whoever has played is archived rather than deleted."""

from collections.abc import Sequence
from dataclasses import fields

import sqlalchemy as sa

from scoreboard.store.database import NotFound, changing, run
from scoreboard.store.schema import players
from scoreboard.values.names import check_roster_size, name_key, new_name
from scoreboard.values.tables import Member, Table

_MEMBERS = (
    sa.select(*(players.c[each.name] for each in fields(Member)))
    .where(players.c.table_id == sa.bindparam("table"))
    .order_by(players.c.id)
)


def members(table: Table) -> dict[int, Member]:
    """By id, in the order in which they joined."""
    return {row.id: Member(*row) for row in run(_MEMBERS, table=table.id)}


def member(table: Table, player_id: int) -> Member:
    if found := members(table).get(player_id):
        return found
    raise NotFound


def names_at(tables: Sequence[Table]) -> dict[int, list[str]]:
    """Who plays at each of these tables, by table id."""
    names: dict[int, list[str]] = {table.id: [] for table in tables}
    active = players.c.table_id.in_(names) & ~players.c.archived
    query = sa.select(players.c.table_id, players.c.name).where(active).order_by(players.c.id)
    for table_id, name in run(query):
        names[table_id].append(name)
    return names


def enrol(table: Table, names: Sequence[str]) -> list[int]:
    """The ids of these players, inside `changing`. New ones join, and archived ones return."""
    known = {name_key(each.name): each.id for each in members(table).values()}
    for name in names:
        if name_key(name) not in known:
            joining = players.insert().values(table_id=table.id, name=name).returning(players.c.id)
            known[name_key(name)] = run(joining).scalar_one()
    check_roster_size(len(known))
    ids = [known[name_key(name)] for name in names]
    run(players.update().where(players.c.id.in_(ids)).values(archived=False))
    return ids


def edit(table: Table, player_id: int, typed_name: str, iban: str | None) -> None:
    with changing(table.id):
        taken = [each.name for each in members(table).values() if each.id != player_id]
        _update(table, player_id, name=new_name(typed_name, taken), iban=iban)


def set_archived(table: Table, player_id: int, archived: bool) -> None:
    with changing(table.id):
        _update(table, player_id, archived=archived)


def _update(table: Table, player_id: int, **values: object) -> None:
    run(players.update().where(players.c.id == member(table, player_id).id).values(values))
