"""Each player's running totals, evening by evening, and the balances.

Any period's totals are the difference of two rows, however long the history. The rows are summed
afresh from the first evening that a change touches, in the transaction that makes it.
"""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from scoreboard.model.standings import Period, Totals
from scoreboard.store.books.results import COUNTS, IN_TIME, SEATED_RESULTS, total
from scoreboard.store.db.schema import (
    evenings,
    games,
    imports,
    old_scores,
    payments,
    players,
    results,
    seats,
    tournament_of,
    tournaments,
)
from scoreboard.store.db.transactions import insert_all, run
from scoreboard.tournament import points_for

_GROUP, _DAY = sa.bindparam("group", type_=sa.Integer), sa.bindparam("day", type_=sa.Date)
_IN_GROUP = sa.select(players.c.id).where(players.c.group_id == _GROUP)
_last_evening = sa.select(sa.func.max(evenings.c.evening)).where(
    evenings.c.player_id == players.c.id, evenings.c.evening <= _DAY
)
_latest = _IN_GROUP.add_columns(_last_evening.scalar_subquery().label("evening")).subquery()
_UP_TO = sa.select(evenings.c.player_id, evenings.c.evening, *evenings.c[Totals._fields]).join_from(
    _latest,
    evenings,
    (evenings.c.player_id == _latest.c.id) & (evenings.c.evening == _latest.c.evening),
)
_STALE = evenings.delete().where(evenings.c.player_id.in_(_IN_GROUP), evenings.c.evening >= _DAY)
_IN_TOURNAMENT = (tournaments.c.group_id == games.c.group_id) & (
    tournaments.c.number == tournament_of(games.c.table_number)
)
_PLAYED = (
    sa.select(games.c.evening, seats.c.player_id, results.c.net_cents, results.c.place)
    .add_columns(tournaments.c.points)
    .select_from(SEATED_RESULTS.outerjoin(tournaments, _IN_TOURNAMENT))
    .where(games.c.group_id == _GROUP, COUNTS, games.c.evening >= _DAY)
    .order_by(*IN_TIME)
)
_IMPORTED = (
    sa.select(old_scores.c.evening, old_scores.c.player_id, old_scores.c.cents, imports.c.settled)
    .join(imports)
    .where(old_scores.c.player_id.in_(_IN_GROUP), old_scores.c.evening >= _DAY)
)


def up_to(group_id: int, day: date) -> dict[int, tuple[date, Totals]]:
    """Return, by player id, each player's last evening up to this day and their totals then."""
    rows = run(_UP_TO, group=group_id, day=day)
    return {player_id: (evening, Totals(*totals)) for player_id, evening, *totals in rows}


def over(group_id: int, period: Period) -> dict[int, Totals]:
    """Return the totals over this period of each player who played in it, by player id."""
    before = _before(group_id, period)
    return {
        player_id: totals.since(before.get(player_id, Totals()))
        for player_id, (evening, totals) in up_to(group_id, period.last).items()
        if evening >= period.first
    }


def refresh(group_id: int, since: date = date.min) -> None:
    """Recompute the running totals from the evening `since` on, and then the balances."""
    run(_STALE, group=group_id, day=since)
    insert_all(evenings, list(_evening_rows(group_id, since)))
    refresh_balances(group_id)


def _before(group_id: int, period: Period) -> dict[int, Totals]:
    return {player_id: totals for player_id, (_day, totals) in up_to(group_id, period.eve).items()}


def _evening_rows(group_id: int, since: date) -> Iterator[dict[str, Any]]:
    so_far = _before(group_id, Period("range", since))
    entries = [*_entries(group_id, since)]
    entries.sort(key=lambda entry: entry[:2])  # stable, so an evening's games keep their order
    for (evening, player_id), own in groupby(entries, key=lambda entry: entry[:2]):
        before = after = so_far.get(player_id, Totals())
        for _evening, _player_id, add in own:
            after = add(after)
        so_far[player_id] = after
        net = {"net_cents": after.cents - before.cents}
        yield {"player_id": player_id, "evening": evening, **net, **after._asdict()}


def _entries(group_id: int, since: date) -> Iterator[tuple[date, int, Callable[[Totals], Totals]]]:
    """Yield, for each result and old score, its evening, its player and a function that adds it to
    their totals."""
    for evening, player_id, cents, place, by_place in run(_PLAYED, group=group_id, day=since):
        points = points_for(place, by_place) if by_place else None
        yield (
            evening,
            player_id,
            partial(Totals.with_game, cents=cents, won=place == 1, points=points),
        )
    for evening, player_id, cents, settled in run(_IMPORTED, group=group_id, day=since):
        yield evening, player_id, partial(Totals.with_old_score, cents=cents, settled=settled)


def latest(amount: sa.ColumnElement[int], *until: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
    """Return the SQL for a running total as of a player's last evening, in a query on `players`."""
    own = sa.select(amount).where(evenings.c.player_id == players.c.id, *until)
    return sa.func.coalesce(own.order_by(evenings.c.evening.desc()).limit(1).scalar_subquery(), 0)


def paid_by(party: sa.Column[int], *only: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
    """Return the SQL for the sum of a player's payments, in a query on `players`.

    `party` is the payer's column for what they paid, or the payee's for what they received.
    """
    return sa.select(total(payments.c.cents)).where(party == players.c.id, *only).scalar_subquery()


_OPEN = latest(evenings.c.cents - evenings.c.settled_cents)
_BALANCES = (
    players.update()
    .where(players.c.group_id == _GROUP)
    .values(balance_cents=_OPEN + paid_by(payments.c.payer_id) - paid_by(payments.c.payee_id))
)


def refresh_balances(group_id: int) -> None:
    run(_BALANCES, group=group_id)
