"""The players of a group. Whoever has played is archived rather than deleted."""

from collections.abc import Mapping, Sequence
from dataclasses import fields

import sqlalchemy as sa

from scoreboard.store.database import NotFound, changing, run
from scoreboard.store.schema import games, players, seats
from scoreboard.values.groups import Group, Member
from scoreboard.values.names import better_spelling, check_roster_size, name_key, new_name

_MEMBERS = (
    sa.select(*(players.c[each.name] for each in fields(Member)))
    .where(players.c.group_id == sa.bindparam("group"))
    .order_by(players.c.id)
)


def members(group: Group) -> dict[int, Member]:
    """By id, in the order in which they joined."""
    return {row.id: Member(*row) for row in run(_MEMBERS, group=group.id)}


def names(group: Group) -> tuple[str, ...]:
    """In the order in which they joined, which gives them their looks."""
    return tuple(each.name for each in members(group).values())


def member(group: Group, player_id: int) -> Member:
    if found := members(group).get(player_id):
        return found
    raise NotFound


def names_in(groups: Sequence[Group]) -> dict[int, list[str]]:
    """Who plays in each of these groups, by group id."""
    found: dict[int, list[str]] = {group.id: [] for group in groups}
    active = players.c.group_id.in_(found) & ~players.c.archived
    query = sa.select(players.c.group_id, players.c.name).where(active).order_by(players.c.id)
    for group_id, name in run(query):
        found[group_id].append(name)
    return found


def seated_before(group: Group, number: int) -> set[int]:
    """The ids of those who sat in a game before this one."""
    earlier = (seats.c.player_id == players.c.id) & (seats.c.game_id == games.c.id)
    seated = sa.exists().where(earlier, games.c.number < number)
    return set(run(sa.select(players.c.id).where(players.c.group_id == group.id, seated)).scalars())


def enrol(group: Group, typed: Sequence[str]) -> list[int]:
    """The ids of these players, inside `changing`. New ones join, and archived ones return."""
    known = {name_key(each.name): each for each in members(group).values()}
    check_roster_size(len(known.keys() | map(name_key, typed)))
    ids = []
    for name in typed:
        if player := known.get(name_key(name)):
            values = {"name": better_spelling(player.name, name), "archived": False}
            run(players.update().where(players.c.id == player.id).values(values))
            ids.append(player.id)
        else:
            joining = players.insert().values(group_id=group.id, name=name).returning(players.c.id)
            ids.append(run(joining).scalar_one())
    return ids


def bring_back(player_ids: Sequence[int]) -> None:
    """Inside `changing`."""
    run(players.update().where(players.c.id.in_(player_ids)).values(archived=False))


def archive_if_never_seated(player_ids: Sequence[int]) -> None:
    """Inside `changing`, when a seat is taken back. A mistyped name is then not offered again."""
    seated = sa.exists().where(seats.c.player_id == players.c.id)
    run(players.update().where(players.c.id.in_(player_ids), ~seated).values(archived=True))


def free_name(group: Group, player_id: int, typed: str) -> str:
    """As it would be stored for this player. Raises `Rejected` if it cannot be theirs."""
    return new_name(typed, [each.name for each in members(group).values() if each.id != player_id])


def edit(group: Group, player_id: int, changes: Mapping[str, str | None]) -> None:
    """`changes` may hold a name as it was typed, and an IBAN. What it lacks stays."""
    with changing(group.id):
        values = dict(changes)
        if "name" in values:
            values["name"] = free_name(group, player_id, values["name"] or "")
        if values:
            _update(group, player_id, **values)


def set_archived(group: Group, player_id: int, archived: bool) -> None:
    with changing(group.id):
        _update(group, player_id, archived=archived)


def _update(group: Group, player_id: int, **values: object) -> None:
    run(players.update().where(players.c.id == member(group, player_id).id).values(values))
