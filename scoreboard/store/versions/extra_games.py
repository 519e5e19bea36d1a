"""Extra games, which only one phone had: where they stand in time, and putting them on the board.

An extra game is set aside (see `aside`) but not voided, so it counts. Call these inside a change.
"""

from contextlib import suppress
from datetime import datetime, timedelta

import sqlalchemy as sa

from scoreboard.model.errors import Refusal
from scoreboard.model.tables import Table
from scoreboard.model.times import believed
from scoreboard.store.db import schema
from scoreboard.store.db.transactions import run, savepoint
from scoreboard.store.games import games, giving_way, seating
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.versions import aside

_ONE_EVENING = timedelta(hours=12)
_LONG_GAME = timedelta(hours=1)
_GAME = schema.games.c


def are_one_evening(one: StoredGame, other: StoredGame) -> bool:
    """Whether two games began within twelve hours of each other.

    Their `evening` is no guide: it could change between two phones' first taps.
    """
    return abs(one.started_at - other.started_at) < _ONE_EVENING


def began_together(one: StoredGame, other: StoredGame) -> bool:
    """Whether two games began within an hour of each other."""
    return abs(one.started_at - other.started_at) < _LONG_GAME


def waiting(table: Table) -> list[StoredGame]:
    """Return the extra games that wait for the board: they began after the game that is on it."""
    board = sa.select(_GAME.id, _GAME.started_at).where(games.at_table(table), _GAME.number > 0)
    if not (found := run(board.order_by(_GAME.number.desc()).limit(1)).first()):
        return []
    board_id, began = found
    is_a_side = sa.exists().where(schema.versions.c.mine_id == _GAME.id)
    came_after = (_GAME.started_at >= began) & ~is_a_side
    return _extra(table, (_GAME.id > board_id) & came_after)


def in_place(table: Table, number: int) -> StoredGame | None:
    """Return the game that has this number, or will get it when the `waiting` ones follow."""
    beyond = number - games.last_number(table)
    if beyond <= 0:
        return games.find(table, number)
    return next(iter(waiting(table)[beyond - 1 :]), None)


def played_meanwhile(
    table: Table, game: StoredGame, until: datetime, from_number: int
) -> list[StoredGame]:
    """Return the table's games that were under way between this game's start and `until`.

    Only extra games, and those numbered `from_number` or higher, are looked at.
    """
    overlap = (_GAME.started_at <= until) & sa.or_(
        _GAME.ended_at >= game.started_at,
        _GAME.ended_at.is_(None) & (_GAME.started_at >= game.started_at - _LONG_GAME),
    )
    query = sa.select(_GAME.number).where(games.at_table(table), overlap, ~_GAME.voided)
    found = run(query.where(~_GAME.number.between(0, from_number - 1)).order_by(_GAME.id))
    return [games.load(table, number) for number in found.scalars().all()]


def bring_on(table: Table, from_id: int) -> None:
    """Put the extra games from id `from_id` on after the board's game, so that play can go on.

    A game that cannot follow stays an extra game, or is deleted if it is empty.
    """
    coming = _extra(table, _GAME.id >= from_id)
    is_being_played = any(game.state.moves and not game.over for game in coming)
    for game in coming:
        with suppress(Refusal), savepoint():
            if _put_on_the_board(table, game, is_being_played):
                continue
        if not game.log.number:
            games.delete(game)  # a rematch that nobody played


def take_off(table: Table, game: StoredGame) -> None:
    """Set a game aside again, if it is still the one on the board: the reverse of `bring_on`."""
    if game.number == games.last_number(table):
        games.update(game, number=aside.next_number(table))


def _put_on_the_board(table: Table, game: StoredGame, is_being_played: bool) -> bool:
    """Put an extra game on the board if it can follow the one there, and return whether it did.

    A game that is being played on the board stays there.
    """
    board = games.find(table)
    if board and not _makes_room(table, board, game, is_being_played):
        return False
    games.update(game, number=games.last_number(table) + 1)
    seating.sit_down(table, seating.players_of(game), game)
    return True


def _makes_room(table: Table, board: StoredGame, game: StoredGame, is_being_played: bool) -> bool:
    """Stop or delete the game on the board if `game` can follow it, and return whether it can."""
    is_same_evening = are_one_evening(game, board)
    is_older = game.started_at < board.started_at and not is_same_evening
    if is_older or (board.log.number and board.id > game.id):  # too old, or play has gone on
        return False
    if board.over:
        return True
    if not board.log.number and board.setup.is_like(game.setup):
        if not game.log.number and is_same_evening:
            return False
        games.delete(board)
    elif _was_abandoned(board, game.started_at) or (is_being_played and not board.log.number):
        if giving_way.is_possible(board):
            giving_way.remove(table, board)
        else:
            games.update(board, stopped=True)
    else:
        return False
    return True


def _was_abandoned(game: StoredGame, by: datetime) -> bool:
    """Whether nothing had been tapped in the game for twelve hours, at the time `by`."""
    last_tap = believed(game.log.origin.at_ms, since=game.started_at) or game.started_at
    return by - last_tap >= _ONE_EVENING


def _extra(table: Table, chosen: sa.ColumnElement[bool]) -> list[StoredGame]:
    """Return the table's extra games that meet this condition, in the order in which they came."""
    query = sa.select(_GAME.number).where(games.at_table(table), _GAME.number < 0, ~_GAME.voided)
    numbers = run(query.where(chosen).order_by(_GAME.id)).scalars().all()
    return [games.load(table, number) for number in numbers]
