"""A table, where one game at a time is played, and the number that says which table it is."""

from dataclasses import dataclass
from typing import NamedTuple

from scoreboard.model.groups import Group

NUMBERS_A_TOURNAMENT = 100


class TableNumber(int):
    """The number of a table in its group. Tables are numbered like hotel rooms.

    1, 2, 3... are the group's own, and 203 is the third table of its second tournament. There, a
    game's number is that of its round. 0 is no table: it holds the results from paper.
    `store.db.schema` makes the same distinctions in SQL.
    """

    __slots__ = ()

    @classmethod
    def in_tournament(cls, tournament: int, label: int) -> "TableNumber":
        return cls(tournament * NUMBERS_A_TOURNAMENT + label)

    @property
    def tournament(self) -> int:
        """The number of the table's tournament, or 0 if it belongs to none."""
        return self // NUMBERS_A_TOURNAMENT

    @property
    def label(self) -> int:
        """The number that people call the table by: 3 for table 203."""
        return self % NUMBERS_A_TOURNAMENT


ON_PAPER = TableNumber(0)
FIRST_TABLE = TableNumber(1)
LABELS = range(1, NUMBERS_A_TOURNAMENT)


@dataclass(frozen=True, slots=True)
class Table:
    group: Group
    number: TableNumber = FIRST_TABLE

    @property
    def tournament(self) -> int:
        return self.number.tournament


class GameKey(NamedTuple):
    """What identifies a game within its group: its table, and its number there.

    A version or an extra game is set aside: its number is below zero, so it is never on a board,
    and no number that a phone knows ever shifts.
    """

    table: TableNumber
    number: int
