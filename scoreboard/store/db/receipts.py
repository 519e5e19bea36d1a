"""Receipts for the taps and forms that were dealt with, so that a retry gets the same verdict.

Every tap has an id. So has a form that must not count twice; that id is called its `submission`.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard.model.errors import Code, Refusal
from scoreboard.store.db.schema import taps
from scoreboard.store.db.transactions import NotFound, run, transaction

# Plain SQL, because this is the same on both databases while SQLAlchemy has a construct for each.
_CLAIM = sa.text(
    "INSERT INTO taps (group_id, id, refusal) VALUES (:group, :id, :refusal) ON CONFLICT DO NOTHING"
)


class PlayedTo(NamedTuple):
    """The game and the point in its log that taps played apart have led to.

    The phone's later taps go on from there. All fields are 0 if no game holds those taps.
    """

    game_id: int = 0
    length: int = 0  # of that game's log
    number: int = 0  # of that game, as the phone counted


class Receipt(NamedTuple):
    """What became of one tap or form: why it was refused, and where it went if played apart."""

    refusal: Refusal | None
    kept_in: PlayedTo | None

    @property
    def simply_counts(self) -> bool:
        """Whether the tap was accepted as it came: neither refused nor played apart."""
        return self.refusal is None and self.kept_in is None


def claim(group_id: int, tap_id: str | None, refusal: str | None = None) -> bool:
    """Store a receipt for this id, and return False if it had one already.

    Call it inside a transaction. Without an id, nothing is stored and the answer is True.
    """
    return tap_id is None or run(_CLAIM, group=group_id, id=tap_id, refusal=refusal).rowcount == 1


def is_claimed(group_id: int, tap_id: str | None) -> bool:
    return find(group_id, tap_id) is not None


def of(group_id: int, tap_ids: Iterable[str | None]) -> dict[str, Receipt]:
    """Return the receipts of these taps, by tap id. Taps without a receipt are left out."""
    rows = run(sa.select(taps).where(taps.c.group_id == group_id, taps.c.id.in_([*tap_ids])))
    return {it.id: Receipt(_read(it.refusal), it.kept_in and PlayedTo(*it.kept_in)) for it in rows}


def find(group_id: int, tap_id: str | None) -> Receipt | None:
    return of(group_id, [tap_id]).get(tap_id) if tap_id else None


def replace(group_id: int, tap_id: str | None, receipt: Receipt) -> None:
    """Store this receipt in place of any that the tap had. Call it inside a transaction."""
    run(taps.delete().filter_by(group_id=group_id, id=tap_id))
    refusal = receipt.refusal and _written(receipt.refusal)
    run(taps.insert(), group_id=group_id, id=tap_id, refusal=refusal, kept_in=receipt.kept_in)


def refuse(group_id: int, tap_id: str | None, why: Refusal) -> bool:
    """Store a tap's refusal in a transaction of its own, so that a late copy is refused too.

    Return False if a copy of the tap has been accepted meanwhile.
    """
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
