"""Reading and writing a backup's logbook.

A line's values are stored as the file has them, and an undo puts them back. So each is checked as
if it had been typed.
"""

from collections.abc import Callable
from datetime import date, datetime
from functools import cache, partial
from typing import Annotated, Any

from pydantic import AfterValidator, Field, TypeAdapter, create_model

from scoreboard import rules
from scoreboard.files import books
from scoreboard.files.games import if_set
from scoreboard.files.json_shapes import Shape, Time, item, shaped
from scoreboard.files.versions import GameKeyShape
from scoreboard.model import limits
from scoreboard.model.backups import BackupLine
from scoreboard.model.errors import at
from scoreboard.model.logbook import Change, Kind, Line
from scoreboard.model.versions import Choice
from scoreboard.parsing.bank_accounts import read_iban
from scoreboard.parsing.dates import FIRST_YEAR
from scoreboard.parsing.names import clean_name, new_name
from scoreboard.parsing.notes import clean_house_rules, clean_note
from scoreboard.parsing.pay_links import read_pay_link

_NOT_AS_WRITTEN = "it is not as the scoreboard writes it"


def _as_read_by(reader: Callable[[str], object]) -> AfterValidator:
    """Return a check that this reader accepts a text, and would store it as it is."""

    def check(text: str) -> str:
        if reader(text) != text:
            raise ValueError(_NOT_AS_WRITTEN)
        return text

    return AfterValidator(check)


def _day(text: str) -> str | None:
    day = date.fromisoformat(text)
    return str(day) if FIRST_YEAR - 1 <= day.year < 3000 else None


def _time(text: str) -> str:
    moment: datetime = _times().validate_python(text)
    return moment.isoformat()


@cache
def _times() -> TypeAdapter[datetime]:
    return TypeAdapter(Time)


_Name = Annotated[str, _as_read_by(lambda typed: new_name(typed, ()))]
_GroupName = Annotated[str, _as_read_by(partial(clean_name, longest=limits.GROUP_NAME_LENGTH))]
_Iban = Annotated[str, _as_read_by(read_iban)] | None
_PayLink = Annotated[str, _as_read_by(read_pay_link)] | None
_Note = Annotated[str, _as_read_by(clean_note)]
_Day = Annotated[str, _as_read_by(_day)]
_Time = Annotated[str, _as_read_by(_time)]
_Number = Annotated[int, Field(gt=-(10**9), lt=10**9)]
_Cents = Annotated[int, Field(ge=-limits.PAYMENT_CENTS, le=limits.PAYMENT_CENTS)]
_Sum = Annotated[int, Field(gt=-(10**18), lt=10**18)]
_Place = Annotated[int, Field(ge=1, le=rules.PLAYERS[-1])] | None
_Fingerprint = Annotated[str, Field(pattern="^[0-9a-f]+$")]


class _OfPlayer(Shape, frozen=True):
    name: _Name


class _OfGame(Shape, frozen=True):
    table: _Number
    number: _Number


class _OfRound(_OfGame, frozen=True):
    round: _Number | None


class _OfSeats(_OfGame, frozen=True):
    names: list[_Name] = Field(fail_fast=True)


class _OfPayment(Shape, frozen=True):
    payer: _Name = Field(alias="from")
    payee: _Name = Field(alias="to")
    paid_at: _Time


class _OfImport(Shape, frozen=True):
    name: _Note
    rows: _Number
    fingerprint: _Fingerprint


class _OfMerge(_OfPlayer, frozen=True):
    into: _Name
    games: _Number


class _OfLink(Shape, frozen=True):
    watching: bool


class _OfTournament(Shape, frozen=True):
    name: _GroupName


class _Scores(Shape, frozen=True):
    length: int = Field(ge=0, le=limits.ACTIONS_A_GAME)
    scores: dict[_Name, _Number]
    winner: _Name | None
    finished: bool
    stopped: bool


class _Paper(books.ResultShape, frozen=True):
    evening: _Day
    note: _Note


class _Amounts(Shape, frozen=True):
    paid: _Cents = Field(ge=0)
    written_off: _Cents


class _Entry(Shape, frozen=True):
    number: _Number
    present: bool


class _Details(Shape, frozen=True):
    iban: _Iban
    pay_link: _PayLink
    archived: bool
    tournaments: list[_Entry] = Field(fail_fast=True)


class _OldLines(Shape, frozen=True):
    fingerprint: _Fingerprint
    lines: list[_Number] = Field(max_length=limits.SHEET_ROWS, fail_fast=True)


class _Payment(_OfPayment, frozen=True):
    cents: _Cents = Field(ge=1)
    written_off: bool
    rest: bool


class _Belongings(Shape, frozen=True):
    player: _Details
    into: _Details
    games: list[Annotated[list[int], Field(min_length=2, max_length=2)]] = Field(fail_fast=True)
    imports: list[_OldLines] = Field(fail_fast=True)
    payments: list[_Payment] = Field(fail_fast=True)


def _checked_paper(found: _Paper) -> _Paper:
    result = books.read_result(found, [new_name(each.name, ()) for each in found.players])
    is_tidy = result.names == tuple(each.name for each in found.players)
    if not (is_tidy and found.rules.items() <= result.as_json()["rules"].items()):
        raise ValueError(_NOT_AS_WRITTEN)
    return found


# For each kind of line: the shape of `about`, and that of `before` and `after`.
_SHAPES: dict[Kind, tuple[type[Shape], Any]] = {
    Kind.SCORES: (_OfRound, _Scores),
    Kind.VOIDED: (_OfGame, bool),
    Kind.EVENING: (_OfGame, _Day),
    Kind.NOTE: (_OfGame, _Note),
    Kind.PLACES: (_OfSeats, Annotated[list[_Place], Field(fail_fast=True)] | None),
    Kind.CHOICE: (_OfGame, Annotated[Choice, Field(strict=False)] | None),
    Kind.PAPER: (_OfGame, Annotated[_Paper, AfterValidator(_checked_paper)] | None),
    Kind.PAYMENT: (_OfPayment, _Amounts | None),
    Kind.IMPORT: (_OfImport, bool),
    Kind.NAME: (Shape, _Name),
    Kind.IBAN: (_OfPlayer, _Iban),
    Kind.PAY_LINK: (_OfPlayer, _PayLink),
    Kind.ARCHIVED: (_OfPlayer, bool),
    Kind.MERGED: (_OfMerge, bool),
    Kind.GROUP_NAME: (Shape, _GroupName),
    Kind.HOUSE_RULES: (Shape, Annotated[str, _as_read_by(clean_house_rules)]),
    Kind.LINK_REPLACED: (_OfLink, bool),
    Kind.TOURNAMENT_CANCELLED: (_OfTournament, bool),
    Kind.GROUP_DELETED: (Shape, bool),
}


class LineShape(Shape, frozen=True):
    at: Time
    phone: int | None = Field(ge=1, lt=10**9)
    kind: Kind = Field(strict=False)
    about: Any
    before: Any
    after: Any
    balances: dict[_Name, _Sum] = Field({})
    undo: bool = False
    undone_at: Time | None = None
    game: GameKeyShape | None = None
    way_back: Any = None


def read_lines(found: list[LineShape]) -> list[BackupLine]:
    lines = []
    for index, each in enumerate(found):
        with at(item("logbook", index)):
            values = {"about": each.about, "before": each.before, "after": each.after}
            shaped(_shape_of(each.kind), values)
            change = Change(each.kind, **values)
            line = Line(each.at, each.phone, change, each.balances, each.undo, each.undone_at)
            with at("way_back"):
                lines.append(
                    BackupLine(line, each.game.key if each.game else None, _way_back(each))
                )
    return lines


def line_document(saved: BackupLine) -> dict[str, Any]:
    line, game, way_back = saved
    return {
        "at": line.at,
        "phone": line.phone_number,
        **line.change._asdict(),
        **if_set(balances=line.balances, undo=line.is_undo, undone_at=line.undone_at),
        **if_set(game=game and game._asdict(), way_back=way_back),
    }


@cache
def _shape_of(kind: Kind) -> type[Shape]:
    about, value = _SHAPES[kind]
    return create_model(kind, __base__=Shape, about=about, before=value, after=value)


def _way_back(found: LineShape) -> Any:
    """Return the line's way back, checked. Only a merge and an import have one."""
    if found.way_back is not None and found.kind is Kind.MERGED:
        shaped(_Belongings, found.way_back)
        return found.way_back
    if found.way_back is not None and found.kind is Kind.IMPORT:
        sheet = shaped(books.ImportShape, found.way_back)
        written = dict.fromkeys(name for row in sheet.rows for name in row.cents)
        return books.read_import(sheet, [new_name(name, ()) for name in written]).as_json()
    return None
