"""The ids of taps and forms that were dealt with, so that a retry gets the same verdict."""

import json
from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard.model.errors import Code, Refusal
from scoreboard.store.db.schema import taps
from scoreboard.store.db.transactions import NotFound, run, transaction

# As text, because it is the same on both databases and SQLAlchemy has a construct for each.
_CLAIM = sa.text(
    "INSERT INTO taps (group_id, id, refusal) VALUES (:group, :id, :refusal) ON CONFLICT DO NOTHING"
)


class Kept(NamedTuple):
    """Where a phone's play stood after taps that were played apart. Empty if it is nowhere."""

    game_id: int = 0
    length: int = 0  # of that game's log
    number: int = 0  # of that game, as the phone counted


class Receipt(NamedTuple):
    refusal: Refusal | None
    kept_in: Kept | None

    @property
    def simply_counts(self) -> bool:
        return self.refusal is None and self.kept_in is None


def claim(group_id: int, tap_id: str | None, refusal: str | None = None) -> bool:
    """Inside a transaction. False if this id was dealt with before."""
    return tap_id is None or run(_CLAIM, group=group_id, id=tap_id, refusal=refusal).rowcount == 1


def is_claimed(group_id: int, tap_id: str | None) -> bool:
    return find(group_id, tap_id) is not None


def of(group_id: int, tap_ids: Iterable[str | None]) -> dict[str, Receipt]:
    """By id, of those that have one."""
    rows = run(sa.select(taps).where(taps.c.group_id == group_id, taps.c.id.in_([*tap_ids])))
    return {it.id: Receipt(_read(it.refusal), it.kept_in and Kept(*it.kept_in)) for it in rows}


def find(group_id: int, tap_id: str | None) -> Receipt | None:
    return of(group_id, [tap_id]).get(tap_id) if tap_id else None


def replace(group_id: int, tap_id: str | None, receipt: Receipt) -> None:
    """Inside a transaction."""
    run(taps.delete().filter_by(group_id=group_id, id=tap_id))
    refusal = receipt.refusal and _written(receipt.refusal)
    run(taps.insert(), group_id=group_id, id=tap_id, refusal=refusal, kept_in=receipt.kept_in)


def refuse(group_id: int, tap_id: str | None, why: Refusal) -> bool:
    """Make sure that a late copy is refused too. False if a copy has been accepted."""
    try:
        with transaction():
            earlier = None if claim(group_id, tap_id, _written(why)) else find(group_id, tap_id)
            return not (earlier and earlier.simply_counts)
    except sa.exc.IntegrityError:
        raise NotFound from None  # the group has just been deleted


def _written(why: Refusal) -> str:
    return json.dumps({"code": why.code, "facts": why.facts})


def _read(stored: str | None) -> Refusal | None:
    """Read a stored refusal. Older ones also hold a "kind", which the code makes needless."""
    why = stored and json.loads(stored)
    return Refusal(Code(why["code"]), **why["facts"]) if why else None
