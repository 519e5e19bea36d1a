"""The backup: a whole group as a file, without its secret links."""

import json
from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from scoreboard.files import books
from scoreboard.files.reading import Shape, Time, check_format, item, shaped
from scoreboard.files.record import find_player, read_record, record_document, replay
from scoreboard.language import _
from scoreboard.values import limits
from scoreboard.values.amounts import read_iban
from scoreboard.values.errors import BadInput, quoted
from scoreboard.values.games import outcome_of
from scoreboard.values.groups import Backup, BackupGame, BackupPlayer, Payment, check_parties
from scoreboard.values.names import clean_name, clean_note, new_name
from scoreboard.values.pay_links import read_pay_link
from scoreboard.values.times import known_zones
from scoreboard.wording.errors import at

KIND = "toepen-backup"
FORMAT = 3


class _Player(Shape, frozen=True):
    name: str
    iban: str | None
    archived: bool
    pay_link: str = ""


class _Game(Shape, frozen=True):
    started_at: Time
    ended_at: Time | None
    stopped: bool
    voided: bool
    record: Any
    note: str = ""


class _Payment(Shape, frozen=True):
    payer: str = Field(alias="from")
    payee: str = Field(alias="to")
    cents: int = Field(ge=1, le=limits.PAYMENT_CENTS)
    paid_at: Time
    written_off: bool = False


class _Backup(Shape, frozen=True):
    kind: Literal["toepen-backup"]
    format: int
    name: str
    time_zone: str
    created_at: Time
    players: list[_Player] = Field(max_length=limits.PLAYERS_A_GROUP, fail_fast=True)
    games: list[_Game] = Field(min_length=1, max_length=limits.GAMES_AN_IMPORT, fail_fast=True)
    payments: list[_Payment] = Field(fail_fast=True)
    paper: list[books.PaperShape] = Field([], max_length=limits.GAMES_AN_IMPORT, fail_fast=True)
    imports: list[books.ImportShape] = Field([], fail_fast=True)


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
            iban, pay_link = read_iban(player.iban or ""), read_pay_link(player.pay_link)
            players.append(BackupPlayer(names[-1], iban, player.archived, pay_link))
    games, payments = [], []
    for index, game in enumerate(found.games):
        with at(item("games", index)):
            games.append(_game(game, names))
    for index, payment in enumerate(found.payments):
        with at(item("payments", index)):
            payments.append(_payment(payment, names))
    paper, imports = [], []
    for index, entry in enumerate(found.paper):
        with at(item("paper", index)):
            paper.append(books.read_paper(entry, names))
    for index, imported in enumerate(found.imports):
        with at(item("imports", index)):
            imports.append(books.read_import(imported, names))
    backup = Backup(
        name, found.time_zone, found.created_at, players, games, payments, paper, imports
    )
    if found.format < 3 and _needs_format_3(backup):
        raise BadInput(_("This backup holds what needs format %(num)d.", num=3))
    return backup


def write_backup(backup: Backup) -> bytes:
    records = [record_document(game.record) for game in backup.games]
    of_records = max((record["format"] for record in records), default=1)
    document = {
        "kind": KIND,
        "format": 3 if _needs_format_3(backup) else of_records,
        "name": backup.name,
        "time_zone": backup.zone,
        "created_at": backup.created_at,
        "players": [
            {"name": player.name, "iban": player.iban, "archived": player.archived}
            | _if_set(pay_link=player.pay_link)
            for player in backup.players
        ],
        "games": [
            {
                "started_at": game.started_at,
                "ended_at": game.ended_at,
                "stopped": game.stopped,
                "voided": game.voided,
                "record": record,
                **_if_set(note=game.note),
            }
            for game, record in zip(backup.games, records, strict=True)
        ],
        "payments": [
            {"from": paid.payer, "to": paid.payee, "cents": paid.cents, "paid_at": paid.paid_at}
            | _if_set(written_off=paid.written_off)
            for paid in backup.payments
        ],
        **_if_set(paper=[books.paper_document(entry) for entry in backup.paper]),
        **_if_set(imports=[books.import_document(each) for each in backup.imports]),
    }
    text = json.dumps(
        document, ensure_ascii=False, separators=(",", ":"), default=datetime.isoformat
    )
    return text.encode() + b"\n"


def _if_set(**fields: object) -> dict[str, object]:
    """An older version refuses a field that it does not know, even an empty one."""
    return {name: value for name, value in fields.items() if value}


def _needs_format_3(backup: Backup) -> bool:
    return (
        bool(backup.paper or backup.imports)
        or any(player.pay_link for player in backup.players)
        or any(game.note for game in backup.games)
        or any(paid.written_off for paid in backup.payments)
    )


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
        clean_note(found.note),
    )


def _payment(found: _Payment, names: list[str]) -> Payment:
    payer, payee = (names[find_player(name, names)] for name in (found.payer, found.payee))
    check_parties(payer, payee)
    return Payment(payer, payee, found.cents, found.paid_at, written_off=found.written_off)
