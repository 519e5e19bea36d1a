"""The backup: a whole group as a file, without its secret links."""

import json
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, Field

from scoreboard.files.reading import Shape, check_format, item, shaped
from scoreboard.files.record import find_player, read_record, record_document, replay
from scoreboard.language import _
from scoreboard.values import limits
from scoreboard.values.amounts import read_iban
from scoreboard.values.errors import BadInput, quoted
from scoreboard.values.games import outcome_of
from scoreboard.values.groups import Backup, BackupGame, BackupPlayer, Payment, check_parties
from scoreboard.values.names import clean_name, new_name
from scoreboard.values.times import known_zones
from scoreboard.wording.errors import at

KIND = "toepen-backup"
FORMAT = 2

_Time = Annotated[
    AwareDatetime,
    Field(strict=False, ge=datetime(1971, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC)),
]


class _Player(Shape, frozen=True):
    name: str
    iban: str | None
    archived: bool


class _Game(Shape, frozen=True):
    started_at: _Time
    ended_at: _Time | None
    stopped: bool
    voided: bool
    record: Any


class _Payment(Shape, frozen=True):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    cents: int = Field(ge=1, le=limits.PAYMENT_CENTS)
    paid_at: _Time


class _Backup(Shape, frozen=True):
    kind: Literal["toepen-backup"]
    format: int
    name: str
    time_zone: str
    created_at: _Time
    players: list[_Player] = Field(max_length=limits.PLAYERS_A_GROUP, fail_fast=True)
    games: list[_Game] = Field(min_length=1, max_length=limits.GAMES_AN_IMPORT, fail_fast=True)
    payments: list[_Payment] = Field(fail_fast=True)


def is_backup(document: Any) -> bool:
    return isinstance(document, dict) and ("kind" in document or "games" in document)


def read_backup(document: Any) -> Backup:
    """From parsed JSON, with every game replayed. Raises `BadInput`."""
    check_format(document, FORMAT)
    found = shaped(_Backup, document)
    with at("name"):
        name = clean_name(found.name, limits.GROUP_NAME_LENGTH)
    if found.time_zone not in known_zones():
        raise BadInput(_("There is no time zone %(name)s.", name=quoted(found.time_zone)))
    players: list[BackupPlayer] = []
    names: list[str] = []
    for index, player in enumerate(found.players):
        with at(item("players", index)):
            names.append(new_name(player.name, names))
            players.append(BackupPlayer(names[-1], read_iban(player.iban or ""), player.archived))
    games, payments = [], []
    for index, game in enumerate(found.games):
        with at(item("games", index)):
            games.append(_game(game, names))
    for index, payment in enumerate(found.payments):
        with at(item("payments", index)):
            payments.append(_payment(payment, names))
    return Backup(name, found.time_zone, found.created_at, players, games, payments)


def write_backup(backup: Backup) -> bytes:
    records = [record_document(game.record) for game in backup.games]
    document = {
        "kind": KIND,
        "format": max((record["format"] for record in records), default=1),
        "name": backup.name,
        "time_zone": backup.zone,
        "created_at": backup.created_at,
        "players": [asdict(player) for player in backup.players],
        "games": [
            {
                "started_at": game.started_at,
                "ended_at": game.ended_at,
                "stopped": game.stopped,
                "voided": game.voided,
                "record": record,
            }
            for game, record in zip(backup.games, records, strict=True)
        ],
        "payments": [
            {"from": paid.payer, "to": paid.payee, "cents": paid.cents, "paid_at": paid.paid_at}
            for paid in backup.payments
        ],
    }
    text = json.dumps(
        document, ensure_ascii=False, separators=(",", ":"), default=datetime.isoformat
    )
    return text.encode() + b"\n"


def _game(found: _Game, names: list[str]) -> BackupGame:
    record = read_record(found.record).renamed(lambda name: names[find_player(name, names)])
    game = replay(record, judge=False)
    outcome = outcome_of(game)
    if outcome and found.stopped:
        raise BadInput(_("A finished game cannot be a stopped one."))
    return BackupGame(
        record,
        outcome,
        found.started_at,
        found.ended_at,
        found.stopped,
        found.voided,
        game.settings,
    )


def _payment(found: _Payment, names: list[str]) -> Payment:
    payer, payee = (names[find_player(name, names)] for name in (found.payer, found.payee))
    check_parties(payer, payee)
    return Payment(payer, payee, found.cents, found.paid_at)
