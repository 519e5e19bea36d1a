"""A group as plain data: friends or a club, with their players and payments."""

from dataclasses import dataclass
from datetime import datetime

from scoreboard.model.errors import Code, Refusal


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    secret: str
    watch_secret: str
    name: str  # empty until someone names it
    zone: str
    created_at: datetime
    version: int  # rises with every change
    ranking_version: int  # the version of the last change that was more than a tap in play
    tournament: int | None  # the number of the one that is running
    house_rules: str  # in the group's own words: what the app cannot referee


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    iban: str | None
    archived: bool
    balance_cents: int
    pay_link: str | None


@dataclass(frozen=True, slots=True)
class Payment:
    payer: str
    payee: str
    cents: int
    paid_at: datetime
    id: int | None = None  # once it is stored
    written_off: bool = False  # the payee let it go, and no money moved


def check_parties(payer: object, payee: object) -> None:
    """Of a payment, by name or by id."""
    if payer == payee:
        raise Refusal(Code.SAME_PLAYER_TWICE)
