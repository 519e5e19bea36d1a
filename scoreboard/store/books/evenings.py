"""Each player's running totals over their games, evening by evening.

Any period's totals are the difference of two rows, however long the history. A change sums its own
evenings afresh, and adds the difference to the later rows in one statement a player. So it is brief
also for the first of ten years' games. Call it in the transaction that makes the change.
"""

from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import Any

import sqlalchemy as sa

from scoreboard.model.standings import FORM_LENGTH, Period, Totals
from scoreboard.store.books.results import COUNTS, IN_TIME, SEATED_RESULTS
from scoreboard.store.db.schema import (
    evenings,
    games,
    players,
    results,
    seats,
    tournament_of,
    tournaments,
)
from scoreboard.store.db.transactions import insert_all, run
from scoreboard.tournament import points_at_table, points_for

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
_IN_TOURNAMENT = (tournaments.c.group_id == games.c.group_id) & (
    tournaments.c.number == tournament_of(games.c.table_number)
)
_FULL_TABLE = tournaments.c.table_size
_other = results.alias("other")
_PLACED = sa.select(sa.func.count()).where(_other.c.game_id == games.c.id).scalar_subquery()
_PLAYED = (
    sa.select(games.c.evening, seats.c.player_id, results.c.net_cents, results.c.place)
    .add_columns(tournaments.c.points)
    .add_columns(*(sa.case((tournaments.c.fair_points, it)) for it in (_PLACED, _FULL_TABLE)))
    .select_from(SEATED_RESULTS.outerjoin(tournaments, _IN_TOURNAMENT))
    .where(games.c.group_id == _GROUP, COUNTS)
    .order_by(*IN_TIME)
)
_SUMS = [name for name in Totals._fields if name != "form"]


def up_to(group_id: int, day: date) -> dict[int, tuple[date, Totals]]:
    """Return, by player id, each player's last evening up to this day and their totals then."""
    rows = run(_UP_TO, group=group_id, day=day)
    return {player_id: (evening, Totals(*totals)) for player_id, evening, *totals in rows}


def totals_on(group_id: int, day: date) -> dict[int, Totals]:
    """Return each player's totals up to and including this day, by player id."""
    return {player_id: totals for player_id, (_day, totals) in up_to(group_id, day).items()}


def latest(amount: sa.ColumnElement[int], *until: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
    """Return the SQL for a running total as of a player's last evening, in a query on `players`."""
    own = sa.select(amount).where(evenings.c.player_id == players.c.id, *until)
    return sa.func.coalesce(own.order_by(evenings.c.evening.desc()).limit(1).scalar_subquery(), 0)


def refresh(group_id: int, period: Period, only: int | None = None) -> None:
    """Bring the rows up to date after a change in this period, for all or for player `only`."""
    were = totals_on(group_id, period.last)
    whose = evenings.c.player_id == only if only else evenings.c.player_id.in_(_IN_GROUP)
    in_period = evenings.c.evening.between(period.first, period.last)
    run(evenings.delete().where(whose, in_period), group=group_id)
    insert_all(evenings, list(rows(group_id, period, only)))
    are = totals_on(group_id, period.last)
    for player_id in were.keys() | are.keys():
        old, new = were.get(player_id, Totals()), are.get(player_id, Totals())
        if old != new:
            _shift_later_rows(player_id, period.last, old, new)


def rows(group_id: int, period: Period, only: int | None = None) -> Iterator[dict[str, Any]]:
    """Yield the rows for this period, summed afresh from the results."""
    so_far = totals_on(group_id, period.eve)
    query = _PLAYED.where(games.c.evening.between(period.first, period.last))
    played = run(query.where(seats.c.player_id == only) if only else query, group=group_id).all()
    in_order = sorted(played, key=lambda row: row[:2])  # stable, so an evening keeps its order
    for (evening, player_id), own in groupby(in_order, key=lambda row: row[:2]):
        before = after = so_far.get(player_id, Totals())
        for _evening, _player_id, cents, place, listed, placed, full_table in own:
            by_place = listed and points_at_table(listed, placed, full_table)
            points = points_for(place, by_place) if by_place else None
            after = after.with_game(cents, won=place == 1, points=points)
        so_far[player_id] = after
        net = {"net_cents": after.cents - before.cents}
        yield {"player_id": player_id, "evening": evening, **net, **after._asdict()}


def _shift_later_rows(player_id: int, day: date, old: Totals, new: Totals) -> None:
    """Make a player's rows after this day go on from the totals `new` in place of `old`."""
    later = (evenings.c.player_id == player_id) & (evenings.c.evening > day)
    sums = {name: evenings.c[name] + getattr(new, name) - getattr(old, name) for name in _SUMS}
    # A row that is only a few games later still has the end of the old form at its start.
    form, forms = evenings.c.form, {}
    for own in range(1, FORM_LENGTH):
        own_part = sa.func.substr(form, sa.func.length(form) - own + 1, type_=sa.Text)
        forms[own] = new.form[own - FORM_LENGTH :] + own_part
    new_form = sa.case(forms, value=evenings.c.games - old.games, else_=form)
    run(evenings.update().where(later).values(**sums, form=new_form))
