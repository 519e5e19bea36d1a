"""Games that only one phone had: where they stand in time, and putting them on the board.

They are set aside, and count. All of this runs inside a change.
"""

from contextlib import suppress
from datetime import datetime, timedelta

import sqlalchemy as sa

from scoreboard.model.errors import Refusal
from scoreboard.model.tables import Table
from scoreboard.store.db import schema
from scoreboard.store.db.transactions import run, savepoint
from scoreboard.store.games import games, seating
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.versions import aside

_ONE_EVENING = timedelta(hours=12)
_LONG_GAME = timedelta(hours=1)
_GAME = schema.games.c


def are_one_evening(one: StoredGame, other: StoredGame) -> bool:
    """Not by their evenings: those could change between two phones' first taps."""
    return abs(one.started_at - other.started_at) < _ONE_EVENING


def began_together(one: StoredGame, other: StoredGame) -> bool:
    return abs(one.started_at - other.started_at) < _LONG_GAME


def waiting(table: Table) -> list[StoredGame]:
    """The extra games that came after the one on the board, while that was still being played."""
    board = sa.select(_GAME.id, _GAME.started_at).where(games.at_table(table))
    board_id, began = run(board.order_by(_GAME.number.desc()).limit(1)).one()
    is_a_side = sa.exists().where(schema.versions.c.mine_id == _GAME.id)
    came_after = (_GAME.started_at >= began) & ~is_a_side
    return _extra(table, (_GAME.id > board_id) & came_after)


def in_place(table: Table, number: int) -> StoredGame | None:
    """The game that has this number, or will have it when those that wait are on the board."""
    beyond = number - games.last_number(table)
    if beyond <= 0:
        return games.find(table, number)
    return next(iter(waiting(table)[beyond - 1 :]), None)


def played_meanwhile(
    table: Table, game: StoredGame, until: datetime, from_number: int
) -> list[StoredGame]:
    """The table's games that were under way together with this one: extra ones, and later ones."""
    overlap = (_GAME.started_at <= until) & sa.or_(
        _GAME.ended_at >= game.started_at,
        _GAME.ended_at.is_(None) & (_GAME.started_at >= game.started_at - _LONG_GAME),
    )
    query = sa.select(_GAME.number).where(games.at_table(table), overlap, ~_GAME.voided)
    found = run(query.where(~_GAME.number.between(0, from_number - 1)).order_by(_GAME.id))
    return [games.load(table, number) for number in found.scalars().all()]


def bring_on(table: Table, from_id: int) -> None:
    """Put the extra games from this one on after the game on the board, so that play can go on."""
    coming = _extra(table, _GAME.id >= from_id)
    is_being_played = any(game.state.moves and not game.over for game in coming)
    for game in coming:
        with suppress(Refusal), savepoint():
            if _follows_the_board(table, game, is_being_played):
                continue
        if not game.log.number:
            games.delete(game)  # a rematch that nobody played


def take_off(table: Table, game: StoredGame) -> None:
    """The reverse, if it is still the game on the board."""
    if game.number == games.last_number(table):
        games.update(game, number=aside.next_number(table))


def _follows_the_board(table: Table, game: StoredGame, is_being_played: bool) -> bool:
    """Makes it so if it can. A game that is being played on the board stays there."""
    board = games.load(table)
    is_same_evening = are_one_evening(game, board)
    is_older = game.started_at < board.started_at and not is_same_evening
    if is_older or (board.log.number and board.id > game.id):  # or play has gone on without it
        return False
    number = board.number + 1
    if not board.over:
        if not board.log.number and board.setup.is_like(game.setup):
            if not game.log.number and is_same_evening:
                return False
            games.delete(board)
            number -= 1
        elif _was_abandoned(board, game.started_at) or (is_being_played and not board.log.number):
            games.update(board, stopped=True)
        else:
            return False
    games.update(game, number=number)
    seating.sit_down(table, seating.players_of(game))
    return True


def _was_abandoned(game: StoredGame, by: datetime) -> bool:
    last_tap = max((game.log.origin.at_ms or 0) / 1000, game.started_at.timestamp())
    return by.timestamp() - last_tap >= _ONE_EVENING.total_seconds()


def _extra(table: Table, chosen: sa.ColumnElement[bool]) -> list[StoredGame]:
    """In the order in which they came."""
    query = sa.select(_GAME.number).where(games.at_table(table), _GAME.number < 0, ~_GAME.voided)
    numbers = run(query.where(chosen).order_by(_GAME.id)).scalars().all()
    return [games.load(table, number) for number in numbers]
