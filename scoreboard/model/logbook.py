"""The logbook as plain data: every change to the past, the money or the people is one line.

A line holds JSON values only, and names players as they were called then. So it can still be read
when its game or player is gone, and a backup holds it as it is. docs/formats.md lists the values.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto
from typing import Any, NamedTuple

from scoreboard.model.names import name_key


class Kind(StrEnum):
    """What a line changes. These are stored, so never rename one."""

    # A game
    SCORES = auto()
    VOIDED = auto()
    EVENING = auto()
    NOTE = auto()
    PLACES = auto()
    CHOICE = auto()
    PAPER = auto()
    # The money
    PAYMENT = auto()
    IMPORT = auto()
    # A player
    NAME = auto()
    IBAN = auto()
    PAY_LINK = auto()
    ARCHIVED = auto()
    MERGED = auto()
    # The group
    GROUP_NAME = auto()
    HOUSE_RULES = auto()
    LINK_REPLACED = auto()
    TOURNAMENT_CANCELLED = auto()
    GROUP_DELETED = auto()


RENAMES = (Kind.NAME, Kind.MERGED)  # after these, a name no longer means whom it did


class Change(NamedTuple):
    """One value that changed. `about` says whose it is: which game's, or which player's."""

    kind: Kind
    about: dict[str, Any]
    before: Any
    after: Any


@dataclass(frozen=True, slots=True)
class Line:
    at: datetime
    phone_number: int | None  # phones count from 1, in the order of their first change in a group
    change: Change
    balances: dict[str, int]  # by name: the cents by which a balance rose
    is_undo: bool
    undone_at: datetime | None


def called_now(name: str, later: Iterable[Change]) -> str | None:
    """Return a player's name after these later changes, or None if they were merged into another.

    While they are merged, someone else can take their name.
    """
    is_merged = False
    for kind, about, before, after in later:
        if kind is Kind.MERGED and name_key(about["name"]) == name_key(name):
            is_merged = after
        elif kind is Kind.NAME and not is_merged and name_key(before) == name_key(name):
            name = after
    return None if is_merged else name
