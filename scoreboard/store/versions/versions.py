"""The rows that tie a game to another version of it. Change them only inside a change."""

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
    """A phone's version of a game, with the game that counts and the choice between them.

    `choice` is None until people have chosen. The fields that end in `_from` count moves, which are
    the actions that stand in a game.
    """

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
        """The game as both had it, before they parted."""
        return self.mine.up_to(self.forked_at)

    @property
    def mine_from(self) -> int:
        """The number of moves in `mine` before its own rounds begin."""
        added = self.mine.log.since(self.forked_at)
        return min(it.state.moves for it in (self.shared.log, *added))

    @property
    def later(self) -> list[Entry]:
        """The entries that were played after both versions came in. They follow any choice."""
        return self.game.log.standing()[self.later_from :] + self.left_out


class Listed(NamedTuple):
    """A row of `versions` without its games loaded. `of` is the game that counts."""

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
    """Return the other versions of the game that counts, oldest first."""
    rows = run(sa.select(versions).filter_by(game_id=game_id).order_by(versions.c.id)).all()
    return [_version(group, row) for row in rows]


def holding(group: Group, game: StoredGame) -> Version | None:
    """Return the `Version` that holds this game as a side that does not count, if there is one."""
    row = run(sa.select(versions).where(has_as_a_version(game.id))).first()
    return _version(group, row) if row else None


def listed(group: Group) -> list[Listed]:
    """Return all versions in the group, oldest first."""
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
    """Store `mine` as another version of `game`, with the choice still open."""
    ids = {"group_id": group.id, "game_id": game.id, "mine_id": mine.id}
    places = {"forked_at": forked_at, "theirs_from": theirs_from, "later_from": game.state.moves}
    adding = versions.insert().returning(versions.c.id)
    return load(
        group, run(adding, **ids, **places, since=game.log.number, left_out=[]).scalar_one()
    )


def update(version: Version, **values: object) -> None:
    run(versions.update().filter_by(id=version.id).values(values))


def forget(version: Version) -> None:
    """Delete a version's row. Its games stay."""
    run(versions.delete().filter_by(id=version.id))


def _followed(moves: int, entries: list[Entry]) -> tuple[int, bool]:
    """Return where the position after `moves` moves lies once these entries are applied, and
    whether they changed anything before it."""
    is_changed = False
    for edit, group in groupby(entries, lambda entry: entry.origin.edit):
        steps = list(group)
        lowest = min(entry.state.moves for entry in steps)
        if lowest < moves:
            grown_by = steps[-1].state.moves - steps[0].before.moves
            moves, is_changed = max(moves + grown_by, lowest) if edit else lowest, True
    return moves, is_changed


def _version(group: Group, row: sa.Row[*tuple[Any, ...]]) -> Version:
    """Return the `Version` for a row, with its positions brought up to date.

    The row holds them as they were when the game's log was `since` long.
    """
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
