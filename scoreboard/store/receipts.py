"""The ids of taps and forms that were dealt with, so that a retry gets the same verdict."""

import sqlalchemy as sa

from scoreboard.store.database import run, transaction
from scoreboard.store.schema import taps

# As text, because it is the same on both databases and SQLAlchemy has a construct for each.
_CLAIM = sa.text(
    "INSERT INTO taps (table_id, id, refusal) VALUES (:table, :id, :refusal) ON CONFLICT DO NOTHING"
)


def claim(table_id: int, tap_id: str | None, refused: str | None = None) -> bool:
    """Inside a transaction. False if this id was dealt with before."""
    return tap_id is None or run(_CLAIM, table=table_id, id=tap_id, refusal=refused).rowcount == 1


def refusal(table_id: int, tap_id: str | None) -> str | None:
    return run(sa.select(taps.c.refusal).filter_by(table_id=table_id, id=tap_id)).scalar()


def refuse(table_id: int, tap_id: str | None, why: str) -> bool:
    """Make sure that a late copy is refused too. False if a copy has been accepted."""
    with transaction():
        return claim(table_id, tap_id, why) or refusal(table_id, tap_id) is not None
