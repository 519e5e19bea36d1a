"""Putting a past game right from its page: correcting, voiding or moving it."""

from contextlib import nullcontext
from datetime import date

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.groups import Group
from scoreboard.model.tables import ON_PAPER, Table
from scoreboard.store.books import totals
from scoreboard.store.db import receipts
from scoreboard.store.db.changes import changing
from scoreboard.store.db.schema import games, versions
from scoreboard.store.db.transactions import run
from scoreboard.store.games import actions, seating
from scoreboard.store.games import games as stored
from scoreboard.store.games.log import Origin


def correct(
    table: Table,
    number: int,
    action: rules.Action,
    origin: Origin,
    seen: int | None = None,
) -> None:
    """Enter a correction in a game, once for each tap. With `seen`, the log must be that long."""
    group = table.group
    with changing(group.id), seating.checking_seats(table):
        game = stored.load(table, number)
        if not receipts.claim(group.id, origin.tap):
            return
        if seen not in (None, game.log.number):
            raise Refusal(Code.GAME_CHANGED)
        actions.correct(group, game, action, origin)


def set_voided(table: Table, number: int, voided: bool) -> None:
    apart = nullcontext() if table.number == ON_PAPER else seating.checking_seats(table)
    with changing(table.group.id), apart:
        game = stored.row(table, number)
        run(games.update().where(games.c.id == game.id).values(voided=voided))
        totals.refresh(table.group.id, game.evening)


def set_evening_and_note(table: Table, number: int, evening: date | None, note: str | None) -> None:
    """Move a game to another evening, and give it a note. What is None stays as it is."""
    with changing(table.group.id):
        game = stored.row(table, number)
        if note is not None:
            run(games.update().where(games.c.id == game.id).values(note=note))
        if evening:
            stored.move(table.group, game, evening)
            _move_its_versions(table.group, game.id, evening)


def _move_its_versions(group: Group, game_id: int, evening: date) -> None:
    """Move the game's other versions to this evening too, because a choice dates it by them.

    A version that counts as a game of its own stays where it is.
    """
    is_a_side = games.c.id.in_([versions.c.mine_id, versions.c.replaced_id])
    sides = sa.select(games).join(versions, is_a_side).where(versions.c.game_id == game_id)
    for side in run(sides.where(games.c.voided)).all():
        stored.move(group, side, evening)
