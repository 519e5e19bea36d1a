"""Loading, inserting and updating a game's rows. Write only inside a transaction (`db.changes`)."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.model.games import Setup
from scoreboard.model.groups import Group
from scoreboard.model.tables import (
    FIRST_TABLE,
    GameKey,
    Table,
)
from scoreboard.model.times import evening_of, now, shift_to
from scoreboard.rules.settings import for_a_new_game
from scoreboard.store.books import totals
from scoreboard.store.db import changes
from scoreboard.store.db.schema import (
    AT_TABLE,
    BOARD_VERSION,
    ON_ITS_BOARD,
    actions,
    games,
    groups,
    of_tournament,
    players,
    seats,
    tables,
    tournament_of,
    versions,
)
from scoreboard.store.db.transactions import NotFound, insert_all, run
from scoreboard.store.games import latecomers, log
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.groups import roster

# The log's length and the board's version are read in one statement, so that they agree.
_LENGTH = sa.select(sa.func.max(actions.c.number)).where(actions.c.game_id == games.c.id)
_other = tables.alias("other")
_OTHER_TABLES = sa.exists().where(
    _other.c.group_id == games.c.group_id,
    of_tournament(_other.c.number, 0),
    _other.c.number != FIRST_TABLE,
    ~_other.c.closed,
)
# The oldest open choice between versions. A tournament's table asks only about its own game.
_OPEN_CHOICE = sa.select(sa.func.min(versions.c.id)).where(
    versions.c.group_id == games.c.group_id,
    versions.c.choice.is_(None),
    (versions.c.game_id == games.c.id) | (tournament_of(games.c.table_number) == 0),
)
_GAMES = (
    sa.select(games, BOARD_VERSION.label("version"), _OTHER_TABLES.label("other_tables"))
    .add_columns(_LENGTH.scalar_subquery().label("length"))
    .add_columns(_OPEN_CHOICE.scalar_subquery().label("open_choice"))
    .select_from(games.join(groups).join(tables, AT_TABLE))
    .where(games.c.group_id == sa.bindparam("group"), games.c.table_number == sa.bindparam("table"))
)
_CURRENT = _GAMES.where(ON_ITS_BOARD).order_by(games.c.number.desc()).limit(1)
_NUMBERED = _GAMES.where(games.c.number == sa.bindparam("number"))
_UPDATE = games.update().where(games.c.id == sa.bindparam("game"))
NAMES = (
    sa.select(players.c.name)
    .join(seats)
    .where(seats.c.game_id == sa.bindparam("game"))
    .order_by(seats.c.seat)
)


def load(table: Table, number: int | None = None, known: StoredGame | None = None) -> StoredGame:
    """Return the table's game with this number, or else the one on its board. Raises `NotFound`.

    `known` is an earlier reading of the game. The part of the log that it has is not replayed.
    """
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
        open_choice=row.open_choice,
    )


def find(
    table: Table, number: int | None = None, known: StoredGame | None = None
) -> StoredGame | None:
    """Return the game as `load` does, or None if the table has no such game or is empty."""
    with suppress(NotFound):
        return load(table, number, known)
    return None


def key_of(group: Group, game_id: int | None) -> GameKey | None:
    place = sa.select(games.c.table_number, games.c.number).filter_by(group_id=group.id, id=game_id)
    found = run(place).first() if game_id else None
    return GameKey(*found) if found else None


def by_id(group: Group, game_id: int | None) -> StoredGame | None:
    key = key_of(group, game_id)
    return find(Table(group, key.table), key.number) if key else None


def reload(group: Group, game: StoredGame) -> StoredGame:
    return load(Table(group, game.table), game.number, known=game)


def next_setup(group: Group, game: StoredGame) -> Setup:
    """Return the set-up for a rematch: this game's last rules and seats, without archived players.

    Fewer than two players may be left.
    """
    archived = {each.name for each in roster.members(group).values() if each.archived}
    state, clockwise = game.state, game.names_in_order.values()
    staying = {place: name for place, name in enumerate(clockwise) if name not in archived}
    dealer = state.order.index(state.rematch_dealer) if state.rematch_dealer in state.order else 0
    return Setup.seating(for_a_new_game(state.settings), staying, dealer)


def begin(table: Table, number: int, setup: Setup, at: datetime | None = None) -> None:
    """Insert a game and seat its players. New names join the group."""
    seat(insert(table, number, setup, at or now()), roster.enrol(table.group, setup.names))


def insert(table: Table, number: int, setup: Setup, started: datetime, voided: bool = False) -> int:
    """Insert a game without seats, and return its id."""
    game_id: int = run(
        games.insert().returning(games.c.id),
        group_id=table.group.id,
        table_number=table.number,
        number=number,
        settings=asdict(setup.settings),
        dealer=setup.dealer,
        started_at=started,
        voided=voided,
        evening=evening_of(started, table.group.zone),
    ).scalar_one()
    return game_id


def seat(game_id: int, player_ids: Sequence[int]) -> None:
    """Give these players the game's seats, in this order."""
    rows = [{"game_id": game_id, "seat": at, "player_id": id_} for at, id_ in enumerate(player_ids)]
    insert_all(seats, rows)


def at_table(table: Table) -> sa.ColumnElement[bool]:
    """Return the condition that a game is at this table."""
    return (games.c.group_id == table.group.id) & (games.c.table_number == table.number)


def last_number(table: Table) -> int:
    """Return the number of the table's last game, or 0 if it is empty."""
    last = sa.select(sa.func.max(games.c.number)).where(at_table(table), games.c.number > 0)
    return run(last).scalar() or 0


def delete(game: StoredGame) -> None:
    """Delete a game that counts for nothing, and archive players who were only in that game."""
    seated = run(sa.select(seats.c.player_id).where(seats.c.game_id == game.id)).scalars().all()
    run(games.delete().where(games.c.id == game.id))
    roster.archive_if_never_seated(seated)


def set_voided(group: Group, game: StoredGame, voided: bool) -> None:
    if voided != game.voided:
        update(game, voided=voided)
        refresh_totals(group, replace(game, voided=False))


def refresh_totals(group: Group, *changed: StoredGame) -> None:
    """Bring the totals up to date for the evenings of these games, and announce that.

    Pass a game as it was and as it is. Nothing happens if all of them are voided.
    """
    if not all(game.voided for game in changed):
        totals.refresh(group.id, *(game.evening(group.zone) for game in changed))
        changes.result_changed(Table(group, changed[0].table))


def update(game: StoredGame, **values: object) -> None:
    run(_UPDATE, game=game.id, **values)


def row(table: Table, number: int) -> sa.Row[*tuple[Any, ...]]:
    """Return the database row of a game, played on a board or on paper. Raises `NotFound`."""
    if found := run(sa.select(games).where(at_table(table)).filter_by(number=number)).first():
        return found
    raise NotFound


def move(group: Group, game: sa.Row[*tuple[Any, ...]], evening: date) -> None:
    """Move a game to another evening, and refresh the totals.

    The game's times move along, so that a correction or a restore finds the same evening.
    """
    shift = shift_to(game.ended_at or game.started_at, evening, group.zone)
    started_at, ended_at = game.started_at + shift, game.ended_at and game.ended_at + shift
    evening = evening_of(ended_at or started_at, group.zone)
    times = {"started_at": started_at, "ended_at": ended_at, "evening": evening}
    run(games.update().where(games.c.id == game.id).values(times))
    totals.refresh(group.id, game.evening, evening)
