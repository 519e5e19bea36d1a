"""One game's rows. What changes them runs inside one of `changes`."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.store import changes, latecomers, log, roster, totals
from scoreboard.store.database import NotFound, insert_all, run
from scoreboard.store.schema import (
    BOARD_VERSION,
    actions,
    games,
    groups,
    of_tournament,
    players,
    seats,
    tables,
)
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.games import Setup
from scoreboard.values.groups import Group
from scoreboard.values.tables import FIRST_TABLE, Table
from scoreboard.values.times import evening_of, now, shift_to

# One statement is one snapshot: the log's length belongs to the version beside it.
_LENGTH = sa.select(sa.func.max(actions.c.number)).where(actions.c.game_id == games.c.id)
_other = tables.alias("other")
_OTHER_TABLES = sa.exists().where(
    _other.c.group_id == games.c.group_id,
    of_tournament(_other.c.number, 0),
    _other.c.number != FIRST_TABLE,
    ~_other.c.closed,
)
AT_TABLE = (tables.c.group_id == games.c.group_id) & (tables.c.number == games.c.table_number)
_GAMES = (
    sa.select(games, BOARD_VERSION.label("version"), _OTHER_TABLES.label("other_tables"))
    .add_columns(_LENGTH.scalar_subquery().label("length"))
    .select_from(games.join(groups).join(tables, AT_TABLE))
    .where(games.c.group_id == sa.bindparam("group"), games.c.table_number == sa.bindparam("table"))
)
_CURRENT = _GAMES.order_by(games.c.number.desc()).limit(1)
_NUMBERED = _GAMES.where(games.c.number == sa.bindparam("number"))
NAMES = (
    sa.select(players.c.name)
    .join(seats)
    .where(seats.c.game_id == sa.bindparam("game"))
    .order_by(seats.c.seat)
)


def load(table: Table, number: int | None = None, known: StoredGame | None = None) -> StoredGame:
    """The game with this number, else the current one. What `known` holds is not replayed."""
    query = _CURRENT if number is None else _NUMBERED
    row = run(query, group=table.group.id, table=table.number, number=number).first()
    if row is None or not (names := tuple(run(NAMES, game=row.id).scalars())):
        raise NotFound
    newcomers = latecomers.of_game(row.id)
    starters = min((each.seat for each in newcomers.values()), default=len(names))
    setup = Setup(rules.Settings(**row.settings), names[:starters], row.dealer)
    length = row.length or 0
    if known and known.id == row.id and known.log.number <= length:
        start = known.log
    else:
        start = log.Entry(setup.start())
    return StoredGame(
        id=row.id,
        table=table.number,
        number=row.number,
        version=row.version,
        other_tables=row.other_tables,
        setup=setup,
        log=log.catch_up(start, row.id, length),
        newcomers=newcomers,
        roster=roster.names(table.group),
        started_at=row.started_at,
        ended_at=row.ended_at,
        stopped=row.stopped,
        voided=row.voided,
        note=row.note,
        entered_places=row.places and tuple(row.places),
        open_batch=row.open_batch,
    )


def next_setup(group: Group, game: StoredGame) -> Setup:
    """As this game stands now, without whoever was archived. Fewer than two may be left."""
    archived = {each.name for each in roster.members(group).values() if each.archived}
    state, clockwise = game.state, game.names_in_order.values()
    staying = {place: name for place, name in enumerate(clockwise) if name not in archived}
    dealer = state.order.index(state.rematch_dealer) if state.rematch_dealer in state.order else 0
    return Setup.seating(state.settings, staying, dealer)


def begin(table: Table, number: int, setup: Setup, at: datetime | None = None) -> None:
    seat(insert(table, number, setup, at or now()), roster.enrol(table.group, setup.names))


def insert(table: Table, number: int, setup: Setup, started: datetime) -> int:
    """Returns its id. It has no seats yet."""
    game_id: int = run(
        games.insert().returning(games.c.id),
        group_id=table.group.id,
        table_number=table.number,
        number=number,
        settings=asdict(setup.settings),
        dealer=setup.dealer,
        started_at=started,
        evening=evening_of(started, table.group.zone),
    ).scalar_one()
    return game_id


def seat(game_id: int, player_ids: Sequence[int]) -> None:
    rows = [{"game_id": game_id, "seat": at, "player_id": id_} for at, id_ in enumerate(player_ids)]
    insert_all(seats, rows)


def last_number(table: Table) -> int:
    here = (games.c.group_id == table.group.id) & (games.c.table_number == table.number)
    return run(sa.select(sa.func.max(games.c.number)).where(here)).scalar() or 0


def discard(table: Table, game: StoredGame) -> StoredGame:
    """Of a game in which nothing stands. Returns the one before it."""
    seated = run(sa.select(seats.c.player_id).where(seats.c.game_id == game.id)).scalars().all()
    run(games.delete().where(games.c.id == game.id))
    roster.archive_if_never_seated(seated)
    return load(table)


def refresh_totals(group: Group, *changed: StoredGame) -> None:
    totals.refresh(group.id, min(game.evening(group.zone) for game in changed))
    changes.result_changed(group.id)


def update(game: StoredGame, **values: object) -> None:
    run(games.update().where(games.c.id == game.id).values(values))


def row(table: Table, number: int) -> sa.Row[*tuple[Any, ...]]:
    """Of any game, played on a board or on paper."""
    at_table = sa.select(games).filter_by(group_id=table.group.id, table_number=table.number)
    if found := run(at_table.filter_by(number=number)).first():
        return found
    raise NotFound


def move(group: Group, game: sa.Row[*tuple[Any, ...]], evening: date) -> None:
    """Its times go along, so that a correction or a restore finds the same evening."""
    shift = shift_to(game.ended_at or game.started_at, evening, group.zone)
    started_at, ended_at = game.started_at + shift, game.ended_at and game.ended_at + shift
    evening = evening_of(ended_at or started_at, group.zone)
    times = {"started_at": started_at, "ended_at": ended_at, "evening": evening}
    run(games.update().where(games.c.id == game.id).values(times))
    totals.refresh(group.id, min(game.evening, evening))
