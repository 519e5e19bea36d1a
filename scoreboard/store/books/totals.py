"""What games, old scores and payments add up to: each player's totals, and the balances."""

from datetime import date

import sqlalchemy as sa

from scoreboard.model.standings import Period, Totals
from scoreboard.store.books import evenings
from scoreboard.store.books.results import total
from scoreboard.store.db import schema
from scoreboard.store.db.schema import imports, old_scores, payments, players
from scoreboard.store.db.transactions import run

_GROUP = sa.bindparam("group", type_=sa.Integer)
_IS_PENDING = imports.c.pending_since.is_not(None)


def has_old_score(*leaving_out: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    """Return the condition that an old score is a player's and counts, in a query on `players`.

    `leaving_out` are conditions on further imports. The query takes the group's id as `group`.
    Old scores are summed whenever they are asked for, so that an import rewrites no other row.
    """
    others = sa.select(imports.c.id).where(
        imports.c.group_id == _GROUP, sa.or_(_IS_PENDING, *leaving_out)
    )
    return (old_scores.c.player_id == players.c.id) & old_scores.c.import_id.not_in(others)


def old_cents(*conditions: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
    """Return the SQL for the sum of the old scores that meet `has_old_score` and any more."""
    return sa.select(total(old_scores.c.cents)).where(*conditions).scalar_subquery()


def paid_by(party: sa.Column[int], *only: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
    """Return the SQL for the sum of a player's payments, in a query on `players`.

    `party` is the payer's column for what they paid, or the payee's for what they received.
    """
    return sa.select(total(payments.c.cents)).where(party == players.c.id, *only).scalar_subquery()


OPEN_OLD_CENTS = old_cents(has_old_score(imports.c.settled))
_PAID = paid_by(payments.c.payer_id) - paid_by(payments.c.payee_id)
_BALANCES = (
    players.update()
    .where(players.c.group_id == _GROUP)
    .values(balance_cents=evenings.latest(schema.evenings.c.cents) + OPEN_OLD_CENTS + _PAID)
)
_OLD_TOTALS = (
    sa.select(players.c.id, total(old_scores.c.cents), total(sa.func.abs(old_scores.c.cents)))
    .join_from(players, old_scores, has_old_score())
    .where(players.c.group_id == _GROUP)
    .group_by(players.c.id)
)


def over(group_id: int, period: Period) -> dict[int, Totals]:
    """Return the totals over this period of each player who played in it, by player id."""
    before = evenings.totals_on(group_id, period.eve)
    found = {
        player_id: totals.since(before.get(player_id, Totals()))
        for player_id, (evening, totals) in evenings.up_to(group_id, period.last).items()
        if evening >= period.first
    }
    in_period = _OLD_TOTALS.where(old_scores.c.evening.between(period.first, period.last))
    for player_id, cents, turnover in run(in_period, group=group_id):
        found[player_id] = found.get(player_id, Totals()).with_old_scores(cents, turnover)
    return found


def refresh(group_id: int, *days: date) -> None:
    """Bring the totals up to date after a change to games on these evenings, and the balances."""
    for day in sorted(set(days)):
        evenings.refresh(group_id, Period.around(day, "evening"))
    run(_BALANCES, group=group_id)


def refresh_players(group_id: int, period: Period | None, *player_ids: int) -> None:
    """Do as `refresh` does after seats in this period, if any, have gone from player to player."""
    if period:
        for player_id in player_ids:
            evenings.refresh(group_id, period, only=player_id)
    refresh(group_id)
