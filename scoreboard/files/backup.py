"""Reading and writing a backup: a whole group as a JSON file, without its secret links."""

import json
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from scoreboard.files import books, games, tournaments, versions
from scoreboard.files.games import GameShape, TableShape, if_set
from scoreboard.files.json_shapes import Shape, Time, check_format, item, shaped
from scoreboard.files.record import find_player
from scoreboard.files.tournaments import TournamentShape
from scoreboard.files.versions import AsideShape, VersionShape
from scoreboard.model import limits
from scoreboard.model.backups import Backup, BackupPlayer, BackupTable
from scoreboard.model.errors import FileCode, Refusal, at, quoted
from scoreboard.model.groups import Payment, check_parties
from scoreboard.model.times import known_zones
from scoreboard.parsing.bank_accounts import read_iban
from scoreboard.parsing.names import clean_name, new_name
from scoreboard.parsing.notes import clean_house_rules
from scoreboard.parsing.pay_links import read_pay_link

KIND = "toepen-backup"
FORMAT = 6  # every format is read, and only this one is written


class _Player(Shape, frozen=True):
    name: str
    iban: str | None
    archived: bool
    pay_link: str = ""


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
    games: list[GameShape] = Field(min_length=1, max_length=limits.GAMES_AN_IMPORT, fail_fast=True)
    payments: list[_Payment] = Field(fail_fast=True)
    paper: list[books.PaperShape] = Field([], max_length=limits.GAMES_AN_IMPORT, fail_fast=True)
    imports: list[books.ImportShape] = Field([], fail_fast=True)
    tables: list[TableShape] = Field([], max_length=limits.TABLES_A_GROUP - 1, fail_fast=True)
    tournaments: list[TournamentShape] = Field(
        [], max_length=limits.TOURNAMENTS_AN_IMPORT, fail_fast=True
    )
    house_rules: str = ""
    aside: list[AsideShape] = Field([], max_length=limits.GAMES_AN_IMPORT, fail_fast=True)
    versions: list[VersionShape] = Field([], max_length=limits.GAMES_AN_IMPORT, fail_fast=True)


def is_backup(document: Any) -> bool:
    """Whether parsed JSON looks like a backup, and not like a game record."""
    return isinstance(document, dict) and ("kind" in document or "games" in document)


def read_backup(document: Any) -> Backup:
    """Read a backup from parsed JSON, replaying every game. Raises `Refusal` if it is invalid."""
    check_format(document, FORMAT)
    found = shaped(_Backup, document)
    with at("name"):
        name = clean_name(found.name, limits.GROUP_NAME_LENGTH)
    with at("house_rules"):
        house_rules = clean_house_rules(found.house_rules)
    if found.time_zone not in known_zones():
        raise Refusal(FileCode.NO_SUCH_ZONE, name=quoted(found.time_zone))
    players: list[BackupPlayer] = []
    names: list[str] = []
    for index, player in enumerate(found.players):
        with at(item("players", index)):
            names.append(new_name(player.name, names))
            iban, pay_link = read_iban(player.iban or ""), read_pay_link(player.pay_link)
            players.append(BackupPlayer(names[-1], iban, player.archived, pay_link))
    first_table = games.read_games(found.games, names)
    payments = []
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
    tables = []
    for index, table in enumerate(found.tables):
        with at(item("tables", index)):
            tables.append(BackupTable(table.closed, games.read_games(table.games, names)))
    backup = Backup(
        name,
        found.time_zone,
        found.created_at,
        players,
        first_table,
        payments,
        paper,
        imports,
        tables,
        tournaments.read_tournaments(found.tournaments, names),
        house_rules,
        versions.read_aside(found.aside, names, tables=len(tables) + 1),
    )
    return replace(backup, versions=versions.read_versions(found.versions, backup))


def write_backup(backup: Backup) -> bytes:
    document = {
        "kind": KIND,
        "format": FORMAT,
        "name": backup.name,
        "time_zone": backup.zone,
        "created_at": backup.created_at,
        "players": [
            {"name": player.name, "iban": player.iban, "archived": player.archived}
            | if_set(pay_link=player.pay_link)
            for player in backup.players
        ],
        "games": [games.game_document(game) for game in backup.games],
        "payments": [
            {"from": paid.payer, "to": paid.payee, "cents": paid.cents, "paid_at": paid.paid_at}
            | if_set(written_off=paid.written_off)
            for paid in backup.payments
        ],
        **if_set(paper=[books.paper_document(entry) for entry in backup.paper]),
        **if_set(imports=[books.import_document(each) for each in backup.imports]),
        **if_set(tables=[games.table_document(table) for table in backup.tables]),
        **if_set(tournaments=[*map(tournaments.tournament_document, backup.tournaments)]),
        **if_set(house_rules=backup.house_rules),
        **if_set(aside=[versions.aside_document(*each) for each in backup.aside.items()]),
        **if_set(versions=[*map(versions.version_document, backup.versions)]),
    }
    text = json.dumps(
        document, ensure_ascii=False, separators=(",", ":"), default=datetime.isoformat
    )
    return text.encode() + b"\n"


def _payment(found: _Payment, names: list[str]) -> Payment:
    payer, payee = (names[find_player(name, names)] for name in (found.payer, found.payee))
    check_parties(payer, payee)
    return Payment(payer, payee, found.cents, found.paid_at, written_off=found.written_off)
