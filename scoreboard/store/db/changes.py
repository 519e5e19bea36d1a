"""The three ways to change a group, and who hears of the change.

- `changing` is for the past, the money and the people. It writes the logbook.
- `arranging` is for what is still to be played: a new game, a table, a draw.
- `playing` is for taps.

Where one of the last two does touch the past, it opens `recording.recording` for that part.

"Inside a change" means inside one of these. Each raises the group's version first. That takes the
write lock, on both databases, before anything is read.

A version is here a counter that says who must look again. There are three:

- The group's rises with every change. The wall waits for it.
- A board's rises with its own taps, with every change that is no tap, and on its end screen with
  other tables' results.
- The ranking's skips the taps that change no result and no name.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

from scoreboard.model.links import link_path, ranking_path, wall_path
from scoreboard.model.sent import Sent
from scoreboard.model.tables import Table
from scoreboard.store.db import notices, receipts
from scoreboard.store.db.recording import Recorder, Request, recording
from scoreboard.store.db.schema import (
    IS_IN_USE,
    LATEST_TOURNAMENT,
    ON_ITS_BOARD,
    games,
    groups,
    of_tournament,
    tables,
    tournaments,
)
from scoreboard.store.db.transactions import NotFound, run, transaction

_Row = sa.Row[*tuple[Any, ...]]
_GROUP = groups.update().where(groups.c.id == sa.bindparam("group"), IS_IN_USE)
_TO_ANNOUNCE = groups.c["id", "version", "boards_version", "secret", "watch_secret"]
_FOR_ONE_BOARD = _GROUP.values(version=groups.c.version + 1).returning(*_TO_ANNOUNCE)
_FOR_ALL_BOARDS = _FOR_ONE_BOARD.values(
    boards_version=groups.c.boards_version + 1, ranking_version=groups.c.version + 1
)
_FOR_THE_RANKING = _GROUP.values(ranking_version=groups.c.version).returning(*_TO_ANNOUNCE)
_PUBLIC_SECRET = LATEST_TOURNAMENT.with_only_columns(tournaments.c.secret)
_IN_GROUP = tables.c.group_id == sa.bindparam("group")
_BOARD = tables.c["number", "taps", "secret"]
OPEN_TABLES = sa.select(*_BOARD).where(_IN_GROUP, ~tables.c.closed)
_TOLD = tables.update().where(_IN_GROUP).values(taps=tables.c.taps + 1).returning(*_BOARD)
_ONE_MORE_TAP = _TOLD.where(tables.c.number == sa.bindparam("table"))
_IS_OVER = sa.select(games.c.finished | games.c.stopped).where(ON_ITS_BOARD)
_AT_THEIR_END = _TOLD.where(
    (tables.c.number != sa.bindparam("table")) & of_tournament(tables.c.number, 0),
    _IS_OVER.order_by(games.c.number.desc()).limit(1).scalar_subquery(),
)


@contextmanager
def changing(group_id: int, sent: Sent) -> Iterator[Recorder]:
    """Open a change as `arranging` does, in which the block must note what it does."""
    with arranging(group_id, sent) as request, recording(group_id, sent, request.is_repeat) as it:
        yield it


@contextmanager
def arranging(group_id: int, sent: Sent) -> Iterator[Request]:
    """Open a transaction that has the group to itself. Its boards, wall and ranking are told.

    The block must do nothing if the request is a repeat.
    """
    with transaction():
        group = _found(run(_FOR_ALL_BOARDS, group=group_id).first())
        were_open = run(OPEN_TABLES, group=group_id).all()
        yield Request(group_id, sent, is_repeat=not receipts.claim(group_id, sent.submission))
        _announce(group, *{*were_open, *run(OPEN_TABLES, group=group_id)})
        _announce_results(group)


@contextmanager
def playing(table: Table) -> Iterator[int]:
    """Open a transaction for taps at one table, and yield that board's next version.

    It locks the group as `arranging` does, but only this board and the wall are told.
    """
    with transaction():
        group = _found(run(_FOR_ONE_BOARD, group=table.group.id).first())
        board = _found(run(_ONE_MORE_TAP, group=table.group.id, table=table.number).first())
        _announce(group, board)
        for secret in _public_secrets(group) if table.tournament else ():
            notices.announce(wall_path(secret), group.version)
        yield group.boards_version + board.taps


def board_changed(table: Table) -> None:
    """Tell the board of this table that a change at another has changed it too."""
    group = run(_FOR_ONE_BOARD, group=table.group.id).one()
    _announce(group, run(_ONE_MORE_TAP, group=table.group.id, table=table.number).one())


def name_changed(group_id: int) -> None:
    """Tell all boards and the ranking that a player was renamed. Call it inside `playing`."""
    group = run(_FOR_ALL_BOARDS, group=group_id).one()
    _announce(group, *run(OPEN_TABLES, group=group_id))
    _announce_results(group)


def result_changed(table: Table) -> None:
    """Tell the ranking, and the other tables whose end screen shows the evening's totals, that a
    result at this table changed. Call it inside a change."""
    group = run(_FOR_THE_RANKING, group=table.group.id).one()
    _announce_results(group)
    _announce(group, *run(_AT_THEIR_END, group=table.group.id, table=table.number))


def _found(row: _Row | None) -> _Row:
    if row is None:
        raise NotFound
    return row


def _announce(group: _Row, *boards: _Row) -> None:
    """Queue a notice for the wall, and for every link of these boards."""
    notices.announce(wall_path(group.watch_secret), group.version)
    for board in boards:
        version = group.boards_version + board.taps
        notices.announce(link_path(group.secret, False, board.number), version)
        notices.announce(link_path(group.watch_secret, True, board.number), version)
        if board.secret:
            notices.announce(link_path(board.secret, watching=False), version)


def _announce_results(group: _Row) -> None:
    """Queue a notice for both halves of the wall, also under the latest tournament's own link."""
    for secret in (group.watch_secret, *_public_secrets(group)):
        notices.announce(wall_path(secret), group.version)
        notices.announce(ranking_path(secret), group.version)


def _public_secrets(group: _Row) -> Sequence[str]:
    """Return the secret of the latest tournament's public link, in a list that may be empty."""
    return run(_PUBLIC_SECRET, group=group.id).scalars().all()
