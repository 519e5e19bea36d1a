"""The players of a group. Whoever has played is archived rather than deleted."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from typing import Any

import sqlalchemy as sa

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.groups import Group, Member
from scoreboard.model.logbook import Change, Kind
from scoreboard.model.names import better_spelling, check_roster_size, name_key
from scoreboard.model.sent import Sent
from scoreboard.model.tables import (
    GameKey,
)
from scoreboard.parsing.names import new_name
from scoreboard.store.db.changes import changing, name_changed
from scoreboard.store.db.recording import Recorder, recording
from scoreboard.store.db.schema import (
    before_game,
    entrants,
    games,
    newcomers,
    old_scores,
    payments,
    players,
    seats,
)
from scoreboard.store.db.transactions import NotFound, run

# Every column that names a player, other than those of derived rows.
TRACES = (
    seats.c.player_id,
    newcomers.c.player_id,
    entrants.c.player_id,
    old_scores.c.player_id,
    payments.c.payer_id,
    payments.c.payee_id,
)
HAS_BOUGHT_DRINKS = players.c.drinks_bought > 0
TRACE_IN_OWN_ROW = HAS_BOUGHT_DRINKS | players.c.is_treasurer
_MEMBERS = (
    sa.select(*(players.c[each.name] for each in fields(Member)))
    .where(players.c.group_id == sa.bindparam("group"))
    .order_by(players.c.id)
)
_NAMES = _MEMBERS.with_only_columns(players.c.name)
# The fields of a player that can be edited, each with its kind of line in the logbook.
EDITABLE = {
    "name": Kind.NAME,
    "iban": Kind.IBAN,
    "pay_link": Kind.PAY_LINK,
    "archived": Kind.ARCHIVED,
}
_SEATED = seats.c.player_id == players.c.id
_HAS_OLD_SCORES = sa.exists().where(old_scores.c.player_id == players.c.id)


def members(group: Group) -> dict[int, Member]:
    """Return the group's players by id, archived ones too, in the order in which they joined."""
    return {row.id: Member(*row) for row in run(_MEMBERS, group=group.id)}


def names(group: Group) -> tuple[str, ...]:
    """Return the players' names in the order in which they joined.

    Colours and initials follow from that order, so none are stored and a restore keeps them.
    """
    return tuple(run(_NAMES, group=group.id).scalars())


def member(group: Group, player_id: int) -> Member:
    if found := members(group).get(player_id):
        return found
    raise NotFound


def named(group: Group, name: str) -> Member | None:
    """Return the player with this name, whatever its capitals."""
    return next((it for it in members(group).values() if name_key(it.name) == name_key(name)), None)


def thing(player_id: int) -> str:
    """Return what the logbook calls this player; see `db.recording`."""
    return f"player {player_id}"


def names_in(groups: Sequence[Group]) -> dict[int, list[str]]:
    """Return the names of each group's players who are not archived, by group id."""
    found: dict[int, list[str]] = {group.id: [] for group in groups}
    active = players.c.group_id.in_(found) & ~players.c.archived
    query = sa.select(players.c.group_id, players.c.name).where(active).order_by(players.c.id)
    for group_id, name in run(query):
        found[group_id].append(name)
    return found


def played_before(group: Group, game: GameKey) -> set[int]:
    """Return the ids of the players who have old scores or a seat in a game, not counting this game
    and the later ones at its table."""
    seated = sa.exists().where(_SEATED, seats.c.game_id == games.c.id, before_game(game))
    query = sa.select(players.c.id).where(players.c.group_id == group.id, seated | _HAS_OLD_SCORES)
    return set(run(query).scalars())


def find_or_add(group: Group, typed: Sequence[str]) -> list[int]:
    """Return the player ids for these names, adding new players. Call it inside a transaction."""
    known = {name_key(each.name): each.id for each in members(group).values()}
    check_roster_size(len(known.keys() | map(name_key, typed)))
    joining = players.insert().values(group_id=group.id).returning(players.c.id)
    return [known.get(name_key(name)) or run(joining, name=name).scalar_one() for name in typed]


def enrol(group: Group, typed: Sequence[str]) -> list[int]:
    """Return the player ids for people who sit down to play, as `find_or_add` does.

    Archived players also return, and a name that is typed with better capitals is corrected.
    """
    ids, known = find_or_add(group, typed), members(group)
    for player_id, name in zip(ids, typed, strict=True):
        player = known[player_id]
        spelling = better_spelling(player.name, name)
        if player.archived or spelling != player.name:
            changed = players.update().where(players.c.id == player_id)
            run(changed.values(name=spelling, archived=False))
    return ids


def bring_back(player_ids: Sequence[int]) -> None:
    """Take these players out of the archive. Call it inside a transaction."""
    run(players.update().where(players.c.id.in_(player_ids)).values(archived=False))


def appoint(group: Group, player_id: int | None) -> None:
    """Make this player the group's only treasurer, or with None nobody. Call it inside a change."""
    run(players.update().filter_by(group_id=group.id, is_treasurer=True).values(is_treasurer=False))
    run(players.update().filter_by(id=player_id).values(is_treasurer=True))


def archive_if_never_seated(player_ids: Sequence[int]) -> None:
    """Archive those of these players who have no seat, old score or tournament entry.

    Call it in the transaction that takes a seat back, so a mistyped name is not offered again.
    """
    entered = sa.exists().where(entrants.c.player_id == players.c.id)
    played = sa.exists().where(_SEATED) | _HAS_OLD_SCORES | entered
    run(players.update().where(players.c.id.in_(player_ids), ~played).values(archived=True))


def forget_if_without_trace(player_ids: Sequence[int]) -> None:
    """Delete those of these players whom no row names, and who have no payment details.

    Call it in the transaction that takes back what brought their names in.
    """
    traces = (sa.exists().where(column == players.c.id) for column in TRACES)
    no_details = players.c.iban.is_(None) & players.c.pay_link.is_(None)
    no_trace = ~sa.or_(*traces, TRACE_IN_OWN_ROW)
    run(players.delete().where(players.c.id.in_(player_ids), no_trace, no_details))


def free_name(group: Group, player_id: int, typed: str) -> str:
    """Return the typed name as it would be stored. Raises `Refusal` if it cannot be theirs."""
    return new_name(typed, [each.name for each in members(group).values() if each.id != player_id])


def edit(group: Group, player_id: int, changes: Mapping[str, Any], sent: Sent) -> None:
    """Change some of a player's `EDITABLE` fields. A `name` is given as it was typed."""
    with changing(group.id, sent) as change:
        if not change.is_repeat:
            kinds = map(EDITABLE.__getitem__, changes)
            change.check(thing(player_id), Kind.MERGED, Kind.PLAYER_DELETED, *kinds)
            _edit(group, change, member(group, player_id), changes)


def rename_in_play(group: Group, name: str, typed: str, sent: Sent) -> None:
    """Rename the player called `name`, for a tap on the board. Call it inside `playing`."""
    member = next((each for each in members(group).values() if each.name == name), None)
    if member is None:
        raise Refusal(Code.NO_SUCH_SEAT)
    with recording(group.id, sent) as change:
        _edit(group, change, member, {"name": typed})
    name_changed(group.id)


def _edit(group: Group, change: Recorder, member: Member, changes: Mapping[str, Any]) -> None:
    values = dict(changes)
    if "name" in values:
        values["name"] = free_name(group, member.id, values["name"])
    run(players.update().filter_by(id=member.id).values(values))
    for field, kind in EDITABLE.items():  # the name first, since the other lines use the new one
        if field in values:
            about = {} if kind is Kind.NAME else {"name": values.get("name", member.name)}
            change.note(
                thing(member.id), Change(kind, about, getattr(member, field), values[field])
            )
