"""The reading of a sheet of old scores: what each table, column and row was taken for, and why.

Each of those has a *place*, written as in a spreadsheet: "7" is a row, "F3" the column under that
heading, and "1:9" a table. In a workbook of several sheets, "2025!" comes before it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from scoreboard.model.errors import Refusal
from scoreboard.model.old_scores import OldScores


class Role(StrEnum):
    """What a part of a sheet is taken for. `scoreboard import --take` has these words."""

    DATE = auto()
    PLAYER = auto()
    NAMES = auto()
    SCORES = auto()
    OUT = auto()


COLUMN_ROLES = (Role.DATE, Role.PLAYER, Role.OUT)
ROW_ROLES = (Role.SCORES, Role.NAMES, Role.OUT)
TABLE_ROLES = (Role.SCORES, Role.OUT)


class Why(StrEnum):
    """Why a part is left out, or perhaps should be."""

    CHOSEN = auto()  # a person said what it is
    NO_AMOUNTS = auto()
    ZEROS = auto()
    RUNNING_SUM = auto()
    # A column
    ROW_SUM = auto()
    COUNT = auto()
    NOT_MONEY = auto()
    # A row or a table
    TOTALS = auto()
    COPY = auto()
    OTHER_VERSION = auto()
    NO_DATES = auto()


class Verdict(NamedTuple):
    role: Role
    why: Why | None = None
    source: str = ""  # what it repeats: a column's heading, or a table's title
    in_doubt: bool = False  # the numbers allow either, so a person should look

    @property
    def is_chosen(self) -> bool:
        return self.why is Why.CHOSEN


@dataclass(frozen=True, slots=True)
class Answers:
    """What a person has said about a sheet. It goes before anything that the numbers suggest."""

    roles: Mapping[str, str] = field(default_factory=dict)  # by place
    years: Mapping[str, str] = field(default_factory=dict)  # by a table's place; "" is every table
    month_first: bool | None = None
    names: Mapping[str, str] = field(default_factory=dict)  # by `Column.key`
    same: Mapping[str, bool] = field(default_factory=dict)  # as `Player.near`, by `Column.key`

    def verdict(self, place: str, roles: tuple[Role, ...], otherwise: Role) -> Verdict:
        """Return the role that was chosen for this place, if it is one of `roles`."""
        chosen = self.roles.get(place)
        return Verdict(Role(chosen), Why.CHOSEN) if chosen in roles else Verdict(otherwise)


@dataclass(slots=True, eq=False)
class Column:
    index: int  # from 0
    place: str
    heading: str
    key: str  # whose it is: the heading's `name_key`, or the place if that is empty or taken
    verdict: Verdict


@dataclass(slots=True, eq=False)
class Row:
    number: int  # as in the spreadsheet
    place: str
    cells: dict[int, str]  # only the filled ones, by column
    amounts: dict[int, int]  # the cents of every cell that holds a clear amount
    verdict: Verdict
    evening: date | None = None
    problem: Refusal | None = None
    bad_cell: int | None = None  # the column of the problem, if it has one


@dataclass(slots=True, eq=False)
class Table:
    """A row of names with the rows below it, and the titles above it. A sheet may have several."""

    sheet: str  # its title in a workbook
    where: list[str]  # its sheet as a refusal names it, if the workbook has several
    title: str  # of its sheet, or else its rows
    place: str
    above: list[Row]
    header: Row | None
    body: list[Row]
    columns: dict[int, Column]
    verdict: Verdict
    lacks_year: bool = False
    year: int | None = None  # of its first date, if that lacks one

    @property
    def rows(self) -> list[Row]:
        return [*self.above, *filter(None, [self.header]), *self.body]

    @property
    def games(self) -> list[Row]:
        return [row for row in self.body if row.verdict.role is Role.SCORES]

    @property
    def counts(self) -> bool:
        return self.verdict.role is Role.SCORES

    @property
    def dates(self) -> int:
        """The column of the dates, or -1 if it has none."""
        return next((it.index for it in self.columns_of(Role.DATE)), -1)

    def columns_of(self, role: Role) -> list[Column]:
        return [column for column in self.columns.values() if column.verdict.role is role]


@dataclass(slots=True)
class Player:
    """A name in the sheet, with what became of it."""

    key: str  # see `Column.key`
    written_as: str  # its heading, or its place if it is known by that
    as_read: str
    typed: str  # as a person corrected it
    name: str = ""  # as it will be stored
    near: str | None = None  # a known name that it may be another spelling of
    looks_wrong: bool = False
    problem: Refusal | None = None


class Order(NamedTuple):
    """How dates such as "1/3/2025" are read."""

    month_first: bool
    either: str = ""  # a date that can be read both ways, unless other dates rule one out
    in_doubt: bool = False  # nothing in the sheet speaks for day first


@dataclass(slots=True)
class Reading:
    tables: list[Table]
    players: list[Player]
    scores: OldScores  # of the rows that have no problem
    order: Order

    @property
    def counting(self) -> list[Table]:
        return [table for table in self.tables if table.counts]

    def problems(self) -> Iterator[Refusal]:
        """Yield what must be put right before anything is stored."""
        rows = (row for table in self.counting for row in table.games)
        yield from filter(None, (row.problem for row in rows))
        yield from filter(None, (player.problem for player in self.players))


def column_letters(index: int) -> str:
    """Return a column's name in a spreadsheet: "A" for 0, and "AA" for 26."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)
