"""A whole table out of the database, and into it as a new one."""

from collections import defaultdict
from dataclasses import asdict
from datetime import datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.store import payments as stored_payments
from scoreboard.store import results, roster, tables
from scoreboard.store.database import insert_all, run
from scoreboard.store.log import ACTION_COLUMNS, action_from_columns, action_row
from scoreboard.store.schema import actions, games, payments, players, seats
from scoreboard.values.games import Record, Setup
from scoreboard.values.tables import Archive, ArchivedGame, ArchivedPlayer, Table
from scoreboard.values.times import evening_of

_GAMES_A_BATCH = 100  # bounds the memory that rows take on their way in


def export(table: Table) -> Archive:
    """Without the outcomes, which follow from the records."""
    here = games.c.table_id == table.id
    # Read so that whatever is added meanwhile is only extra: players come after their games.
    rows = run(sa.select(games).where(here).order_by(games.c.number)).all()
    played: defaultdict[int, list[rules.Action]] = defaultdict(list)
    logs = sa.select(actions.c.game_id, *ACTION_COLUMNS).join(games).where(here)
    for game_id, *columns in run(logs.order_by(games.c.number, actions.c.number)):
        played[game_id].append(action_from_columns(*columns))
    seating = sa.select(seats.c.game_id, seats.c.player_id).join(games).where(here)
    seated = run(seating.order_by(seats.c.seat)).all()
    paid = stored_payments.listed(table)[::-1]
    members = roster.members(table)
    names: defaultdict[int, list[str]] = defaultdict(list)
    for game_id, player_id in seated:
        names[game_id].append(members[player_id].name)

    def archived(row: sa.Row[*tuple[Any, ...]]) -> ArchivedGame:
        setup = Setup(rules.Settings(**row.settings), tuple(names[row.id]), row.dealer)
        record = Record(setup, tuple(played[row.id]))
        return ArchivedGame(record, None, row.started_at, row.ended_at, row.stopped, row.voided)

    people = [ArchivedPlayer(each.name, each.iban, each.archived) for each in members.values()]
    return Archive(table.name, table.zone, table.created_at, people, [*map(archived, rows)], paid)


def restore(archive: Archive, submission: str | None = None) -> Table:
    """All of it or, if anything fails, none."""
    fill = partial(_fill, archive)
    return tables.make(archive.name, archive.zone, archive.created_at, fill, submission)


def _fill(archive: Archive, table: Table) -> None:
    insert_all(players, [{"table_id": table.id, **asdict(each)} for each in archive.players])
    player_ids = {each.name: each.id for each in roster.members(table).values()}
    _restore_games(table, archive.games, player_ids)
    paid = [
        {
            "table_id": table.id,
            "payer_id": player_ids[each.payer],
            "payee_id": player_ids[each.payee],
            "cents": each.cents,
            "paid_at": each.paid_at,
        }
        for each in archive.payments
    ]
    insert_all(payments, paid)
    results.refresh_totals(table.id)


def _restore_games(table: Table, played: list[ArchivedGame], player_ids: dict[str, int]) -> None:
    insert_all(
        games, [_game_row(table, n, game, n == len(played)) for n, game in enumerate(played, 1)]
    )
    ids = run(sa.select(games.c.id).where(games.c.table_id == table.id).order_by(games.c.number))
    stored = list(zip(ids.scalars(), played, strict=True))
    for first in range(0, len(stored), _GAMES_A_BATCH):
        batch = stored[first : first + _GAMES_A_BATCH]
        seat_rows, action_rows = [], []
        for id_, game in batch:
            for seat, name in enumerate(game.record.setup.names):
                seat_rows.append({"game_id": id_, "seat": seat, "player_id": player_ids[name]})
            action_rows += [action_row(id_, *each) for each in enumerate(game.record.actions, 1)]
        insert_all(seats, seat_rows)
        insert_all(actions, action_rows)
        results.insert({id_: game.outcome for id_, game in batch if game.outcome})


def _game_row(table: Table, number: int, game: ArchivedGame, current: bool) -> dict[str, Any]:
    ended_at: datetime | None = game.ended_at or (game.started_at if game.outcome else None)
    return {
        "table_id": table.id,
        "number": number,
        "settings": asdict(game.record.setup.settings),
        "dealer": game.record.setup.dealer,
        "started_at": game.started_at,
        "ended_at": ended_at,
        "evening": evening_of(ended_at or game.started_at, table.zone),
        "stopped": game.stopped or not (ended_at or current),  # left for the next game
        "voided": game.voided,
    }
