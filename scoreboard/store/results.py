"""The derived rows: a finished game's result, each evening's totals, and the balances.

They are written in the transaction that changes their source, and are always summed afresh.
"""

from collections.abc import Collection
from dataclasses import fields
from datetime import date
from typing import Any

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.store.database import insert_all, run
from scoreboard.store.schema import debts, evenings, games, payments, players, results, seats
from scoreboard.values.games import Outcome, Result

TALLIES = [each.name for each in fields(rules.Tally)]
OF_SEAT = (results.c.game_id == seats.c.game_id) & (results.c.seat == seats.c.seat)
SEATED_RESULTS = games.join(seats).join(results, OF_SEAT)
COUNTS = ~games.c.voided & ~games.c.stopped


def total(column: sa.ColumnElement[Any]) -> sa.ColumnElement[int]:
    """A sum that is 0 of no rows, and a whole number on PostgreSQL too."""
    return sa.cast(sa.func.coalesce(sa.func.sum(column), 0), sa.BigInteger)


def result_from(row: sa.Row[*tuple[Any, ...]]) -> Result | None:
    """From a row that has the columns of `results`, perhaps by an outer join."""
    if row.place is None:
        return None
    tally = rules.Tally(*(getattr(row, name) for name in TALLIES))
    return Result(row.place, row.score, row.net_cents, row.lost, tally)


def insert(outcomes: dict[int, Outcome]) -> None:
    """By game id."""
    result_rows, debt_rows = [], []
    for game_id, outcome in outcomes.items():
        for seat, result in enumerate(outcome.results):
            if result is None:
                continue
            row = _columns(result)
            tally = _columns(row.pop("tally"))
            result_rows.append({"game_id": game_id, "seat": seat, **row, **tally})
        debt_rows += [{"game_id": game_id, **_columns(debt)} for debt in outcome.debts]
    insert_all(results, result_rows)
    insert_all(debts, debt_rows)


def _columns(value: Any) -> dict[str, Any]:
    """Like `asdict`, which takes ten times as long because it copies."""
    return {name: getattr(value, name) for name in value.__slots__}


def rewrite(game_id: int, outcome: Outcome | None) -> None:
    run(results.delete().where(results.c.game_id == game_id))
    run(debts.delete().where(debts.c.game_id == game_id))
    if outcome:
        insert({game_id: outcome})


def refresh_totals(group_id: int, days: Collection[date] | None = None) -> None:
    """Sum these evenings again (all, if None), and then the balances."""
    in_group = sa.select(players.c.id).where(players.c.group_id == group_id)
    stale = evenings.delete().where(evenings.c.player_id.in_(in_group))
    sums = (
        sa.select(seats.c.player_id, games.c.evening, total(results.c.net_cents))
        .select_from(SEATED_RESULTS)
        .where(games.c.group_id == group_id, COUNTS)
        .group_by(seats.c.player_id, games.c.evening)
    )
    if days is not None:
        stale = stale.where(evenings.c.evening.in_(days))
        sums = sums.where(games.c.evening.in_(days))
    run(stale)
    run(evenings.insert().from_select(["player_id", "evening", "net_cents"], sums))
    refresh_balances(group_id)


def _players_total(amount: sa.Column[int], player: sa.Column[int]) -> sa.ScalarSelect[int]:
    return sa.select(total(amount)).where(player == players.c.id).scalar_subquery()


WON = _players_total(evenings.c.net_cents, evenings.c.player_id)
PAID = _players_total(payments.c.cents, payments.c.payer_id)
RECEIVED = _players_total(payments.c.cents, payments.c.payee_id)
_BALANCES = (
    players.update()
    .where(players.c.group_id == sa.bindparam("group"))
    .values(balance_cents=WON + PAID - RECEIVED)
)


def refresh_balances(group_id: int) -> None:
    run(_BALANCES, group=group_id)
