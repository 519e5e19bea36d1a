"""A group as plain data: a group of friends with their games and payments."""

from dataclasses import dataclass, field
from datetime import datetime

from scoreboard.rules import Settings
from scoreboard.values.errors import Code, Malformed
from scoreboard.values.games import Outcome, PaperResult, Record
from scoreboard.values.old_scores import OldImport


@dataclass(frozen=True, slots=True)
class Group:
    id: int
    secret: str
    watch_secret: str
    name: str  # empty until someone names it
    zone: str
    created_at: datetime
    version: int  # rises with every change


def link_path(secret: str, watching: bool) -> str:
    return f"/w/{secret}" if watching else f"/t/{secret}"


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
        raise Malformed(Code.SAME_PLAYER_TWICE)


@dataclass(frozen=True, slots=True)
class BackupPlayer:
    name: str
    iban: str | None = None
    archived: bool = False
    pay_link: str | None = None


@dataclass(frozen=True, slots=True)
class BackupGame:
    record: Record
    outcome: Outcome | None
    started_at: datetime
    ended_at: datetime | None = None
    stopped: bool = False
    voided: bool = False
    last_settings: Settings | None = None  # like the outcome, known only once it is replayed
    note: str = ""


@dataclass(frozen=True, slots=True)
class BackupPaper:
    result: PaperResult
    played_at: datetime
    voided: bool = False
    note: str = ""


@dataclass(frozen=True, slots=True)
class Backup:
    """A whole group without its links: what a backup holds. Players are known by name."""

    name: str
    zone: str
    created_at: datetime
    players: list[BackupPlayer]
    games: list[BackupGame]
    payments: list[Payment]
    paper: list[BackupPaper] = field(default_factory=list)
    imports: list[OldImport] = field(default_factory=list)
