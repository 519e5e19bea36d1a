"""A table: where one game at a time is played.

Tables are numbered like hotel rooms. A group's own are 1, 2, 3..., and 203 is the third table of
its second tournament. There, a game's number is that of its round.
"""

from dataclasses import dataclass
from typing import NamedTuple

from scoreboard.model.groups import Group

ON_PAPER = 0  # in place of a table's number
FIRST_TABLE = 1
TABLES_A_FLOOR = 100


def table_number(tournament: int, label: int) -> int:
    return tournament * TABLES_A_FLOOR + label


def tournament_of(table: int) -> int:
    """0 for a group's own table."""
    return table // TABLES_A_FLOOR


def label_of(table: int) -> int:
    """What people call it."""
    return table % TABLES_A_FLOOR


@dataclass(frozen=True, slots=True)
class Table:
    group: Group
    number: int = FIRST_TABLE

    @property
    def tournament(self) -> int:
        return tournament_of(self.number)


class Which(NamedTuple):
    """One of a group's games."""

    table: int
    number: int
