"""The rows that tie a game to another version of it. What changes one runs inside `changing`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa

from scoreboard.store import games, schema
from scoreboard.store.database import NotFound, run
from scoreboard.store.log import Entry, still_standing
from scoreboard.store.schema import versions
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.groups import Group
from scoreboard.values.tables import Which, tournament_of
from scoreboard.values.versions import Choice


@dataclass(frozen=True, slots=True)
class Version:
    id: int
    game: StoredGame  # the one that counts
    mine: StoredGame  # as the phone that waited had it
    replaced: StoredGame | None  # the table's own version, once a choice has changed `game`
    mine_from: int  # the moves before those that only the phone has
    theirs_from: int  # the moves before those that only the table has
    later: list[Entry]  # of `game`: what was played after both were in. It follows any choice
    choice: Choice | None

    @property
    def has_changed_the_game(self) -> bool:
        return self.replaced is not None


class Listed(NamedTuple):
    id: int
    of: Which
    choice: Choice | None
    mine_id: int

    @property
    def tournament(self) -> int:
        return tournament_of(self.of.table)


def load(group: Group, version_id: int) -> Version:
    row = run(sa.select(versions).filter_by(group_id=group.id, id=version_id)).first()
    if row is None:
        raise NotFound
    return _version(group, row)


def of_game(group: Group, game: StoredGame) -> list[Version]:
    rows = run(sa.select(versions).filter_by(game_id=game.id)).all()
    return [_version(group, row) for row in rows]


def holding(group: Group, game: StoredGame) -> Version | None:
    """The one of which this game is a side that counts for nothing."""
    is_a_side = (versions.c.mine_id == game.id) | (versions.c.replaced_id == game.id)
    row = run(sa.select(versions).where(is_a_side)).first() if game.voided else None
    return _version(group, row) if row else None


def listed(group: Group) -> list[Listed]:
    """Oldest first."""
    of = schema.games.c
    query = sa.select(versions, of.table_number, of.number).where(of.id == versions.c.game_id)
    rows = run(query.where(versions.c.group_id == group.id).order_by(versions.c.id))
    return [
        Listed(it.id, Which(it.table_number, it.number), _choice(it.choice), it.mine_id)
        for it in rows
    ]


def add(
    group: Group, game: StoredGame, mine: StoredGame, mine_from: int, theirs_from: int
) -> Version:
    """With its choice open."""
    ids = {"group_id": group.id, "game_id": game.id, "mine_id": mine.id}
    places = {"mine_from": mine_from, "theirs_from": theirs_from, "since": game.log.number}
    version_id = run(versions.insert().returning(versions.c.id), **ids, **places, later=[])
    return Version(version_id.scalar_one(), game, mine, None, mine_from, theirs_from, [], None)


def update(version: Version, **values: object) -> None:
    run(versions.update().filter_by(id=version.id).values(values))


def forget(version: Version) -> None:
    """Its games stay."""
    run(versions.delete().filter_by(id=version.id))


def _later(game: StoredGame, numbers: Sequence[int], since: int) -> list[Entry]:
    """`numbers` are the entries that were later up to entry `since`. A choice rewrites the log, so
    that is where the row begins to follow it again."""
    entries = game.log.since(0)
    played = (entry for entry in entries[since:] if not entry.origin.edit)
    return still_standing([*(entries[number - 1] for number in numbers), *played])


def _version(group: Group, row: sa.Row[*tuple[Any, ...]]) -> Version:
    game, mine = games.by_id(group, row.game_id), games.by_id(group, row.mine_id)
    assert game and mine
    replaced = games.by_id(group, row.replaced_id)
    later, choice = _later(game, row.later, row.since), _choice(row.choice)
    return Version(row.id, game, mine, replaced, row.mine_from, row.theirs_from, later, choice)


def _choice(stored: str | None) -> Choice | None:
    return Choice(stored) if stored else None
