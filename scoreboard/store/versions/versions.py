"""The rows that tie a game to another version of it. What changes one runs inside a change."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

import sqlalchemy as sa

from scoreboard.model.groups import Group
from scoreboard.model.tables import (
    GameKey,
)
from scoreboard.model.versions import Choice
from scoreboard.store.db import schema
from scoreboard.store.db.schema import has_as_a_version, versions
from scoreboard.store.db.transactions import NotFound, run
from scoreboard.store.games import games
from scoreboard.store.games.log import Entry
from scoreboard.store.games.stored_game import StoredGame


@dataclass(frozen=True, slots=True)
class Version:
    id: int
    game: StoredGame  # the one that counts
    mine: StoredGame  # as the phone that waited had it
    replaced: StoredGame | None  # the table's own version, while a choice has put another in `game`
    forked_at: int  # the length of the log of `mine` when the two parted
    theirs_from: int  # the moves of the table's version before its own rounds
    later_from: int  # the moves of `game` before what was played after both were in
    left_out: list[Entry]  # of `game`: what was played later, but does not fit the choice
    is_corrected: bool  # whether `game` has been changed before `later_from`
    choice: Choice | None

    @property
    def shared(self) -> StoredGame:
        """The game as both had it."""
        return self.mine.up_to(self.forked_at)

    @property
    def mine_from(self) -> int:
        """The moves of `mine` before its own rounds."""
        added = self.mine.log.since(self.forked_at)
        return min(it.state.moves for it in (self.shared.log, *added))

    @property
    def later(self) -> list[Entry]:
        """It follows whatever is chosen."""
        return self.game.log.standing()[self.later_from :] + self.left_out


class Listed(NamedTuple):
    id: int
    of: GameKey
    choice: Choice | None
    mine_id: int

    @property
    def tournament(self) -> int:
        return self.of.table.tournament


def load(group: Group, version_id: int) -> Version:
    row = run(sa.select(versions).filter_by(group_id=group.id, id=version_id)).first()
    if row is None:
        raise NotFound
    return _version(group, row)


def of_game(group: Group, game_id: int) -> list[Version]:
    rows = run(sa.select(versions).filter_by(game_id=game_id).order_by(versions.c.id)).all()
    return [_version(group, row) for row in rows]


def holding(group: Group, game: StoredGame) -> Version | None:
    """The one of which this game is a side that counts for nothing."""
    row = run(sa.select(versions).where(has_as_a_version(game.id))).first()
    return _version(group, row) if row else None


def listed(group: Group) -> list[Listed]:
    """Oldest first."""
    of = schema.games.c
    query = sa.select(versions, of.table_number, of.number).where(of.id == versions.c.game_id)
    rows = run(query.where(versions.c.group_id == group.id).order_by(versions.c.id))
    return [
        Listed(it.id, GameKey(it.table_number, it.number), _choice(it.choice), it.mine_id)
        for it in rows
    ]


def add(
    group: Group, game: StoredGame, mine: StoredGame, forked_at: int, theirs_from: int
) -> Version:
    """With its choice open."""
    ids = {"group_id": group.id, "game_id": game.id, "mine_id": mine.id}
    places = {"forked_at": forked_at, "theirs_from": theirs_from, "later_from": game.state.moves}
    adding = versions.insert().returning(versions.c.id)
    return load(
        group, run(adding, **ids, **places, since=game.log.number, left_out=[]).scalar_one()
    )


def update(version: Version, **values: object) -> None:
    run(versions.update().filter_by(id=version.id).values(values))


def forget(version: Version) -> None:
    """Its games stay."""
    run(versions.delete().filter_by(id=version.id))


def _followed(moves: int, entries: list[Entry]) -> tuple[int, bool]:
    """Where a place in a game is after these entries, and whether they changed what precedes."""
    is_changed = False
    for edit, group in groupby(entries, lambda entry: entry.origin.edit):
        steps = list(group)
        lowest = min(entry.state.moves for entry in steps)
        if lowest < moves:
            grown_by = steps[-1].state.moves - steps[0].before.moves
            moves, is_changed = max(moves + grown_by, lowest) if edit else lowest, True
    return moves, is_changed


def _version(group: Group, row: sa.Row[*tuple[Any, ...]]) -> Version:
    """The row holds its places in the game as they were when the log was `since` long."""
    game, mine = games.by_id(group, row.game_id), games.by_id(group, row.mine_id)
    assert game and mine
    replaced, entries = games.by_id(group, row.replaced_id), game.log.since(0)
    later_from, is_corrected = _followed(row.later_from, entries[row.since :])
    theirs_from, _is_changed = _followed(row.theirs_from, [] if replaced else entries[row.since :])
    left_out = [entries[number - 1] for number in row.left_out]
    places = row.forked_at, theirs_from, later_from, left_out
    return Version(row.id, game, mine, replaced, *places, is_corrected, _choice(row.choice))


def _choice(stored: str | None) -> Choice | None:
    return Choice(stored) if stored else None
