"""The players of a table. Whoever has played is archived rather than deleted."""

from collections.abc import Mapping, Sequence
from dataclasses import fields

import sqlalchemy as sa

from scoreboard.store.database import NotFound, changing, run
from scoreboard.store.schema import players
from scoreboard.values.names import better_spelling, check_roster_size, name_key, new_name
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
    known = {name_key(each.name): each for each in members(table).values()}
    check_roster_size(len(known.keys() | map(name_key, names)))
    ids = []
    for name in names:
        if player := known.get(name_key(name)):
            values = {"name": better_spelling(player.name, name), "archived": False}
            run(players.update().where(players.c.id == player.id).values(values))
            ids.append(player.id)
        else:
            joining = players.insert().values(table_id=table.id, name=name).returning(players.c.id)
            ids.append(run(joining).scalar_one())
    return ids


def edit(table: Table, player_id: int, changes: Mapping[str, str | None]) -> None:
    """`changes` may hold a name as it was typed, and an IBAN. What it lacks stays."""
    with changing(table.id):
        values = dict(changes)
        if "name" in values:
            taken = [each.name for each in members(table).values() if each.id != player_id]
            values["name"] = new_name(values["name"] or "", taken)
        if values:
            _update(table, player_id, **values)


def set_archived(table: Table, player_id: int, archived: bool) -> None:
    with changing(table.id):
        _update(table, player_id, archived=archived)


def _update(table: Table, player_id: int, **values: object) -> None:
    run(players.update().where(players.c.id == member(table, player_id).id).values(values))
