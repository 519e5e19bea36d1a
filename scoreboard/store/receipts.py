"""The ids of taps and forms that were dealt with, so that a retry gets the same verdict."""

import json

import sqlalchemy as sa

from scoreboard.store.database import NotFound, run, transaction
from scoreboard.store.schema import taps
from scoreboard.values.errors import Code, Forbidden, Malformed, Rejected, Stale

_KINDS = {kind.__name__: kind for kind in (Stale, Forbidden, Malformed)}
# As text, because it is the same on both databases and SQLAlchemy has a construct for each.
_CLAIM = sa.text(
    "INSERT INTO taps (group_id, id, refusal) VALUES (:group, :id, :refusal) ON CONFLICT DO NOTHING"
)


def claim(group_id: int, tap_id: str | None, refusal: str | None = None) -> bool:
    """Inside a transaction. False if this id was dealt with before."""
    return tap_id is None or run(_CLAIM, group=group_id, id=tap_id, refusal=refusal).rowcount == 1


def is_claimed(group_id: int, tap_id: str | None) -> bool:
    return run(sa.select(taps.c.id).filter_by(group_id=group_id, id=tap_id)).first() is not None


def refusal(group_id: int, tap_id: str | None) -> Rejected | None:
    stored = run(sa.select(taps.c.refusal).filter_by(group_id=group_id, id=tap_id)).scalar()
    if stored is None:
        return None
    why = json.loads(stored)
    return _KINDS[why["kind"]](Code(why["code"]), **why["facts"])


def refuse(group_id: int, tap_id: str | None, why: Rejected) -> bool:
    """Make sure that a late copy is refused too. False if a copy has been accepted."""
    stored = json.dumps({"kind": type(why).__name__, "code": why.code, "facts": why.facts})
    try:
        with transaction():
            return claim(group_id, tap_id, stored) or refusal(group_id, tap_id) is not None
    except sa.exc.IntegrityError:
        raise NotFound from None  # the group has just been deleted
