"""What goes on a scoresheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.parsing.names import clean_name

BLANK_COLUMNS = 4


class AtTable(NamedTuple):
    """A tournament's table."""

    name: str
    round: str
    link: str


@dataclass(frozen=True, slots=True)
class Sheet:
    settings: rules.Settings
    names: Sequence[str]  # an empty one is a line to write on
    title: str = ""
    date: str = ""
    game: rules.Game | None = None  # to fill it in with
    note: str = ""  # why that game counts for no money
    table: AtTable | None = None
    house_rules: str = ""  # the group's own


def sheet_names(typed: Sequence[str], columns: int | None = None) -> list[str]:
    """These names, with blank ones up to the number of columns."""
    names = [name for name in map(clean_name, typed) if name]
    if len(names) > rules.PLAYERS[-1]:
        raise Refusal(Code.TOO_MANY_SEATS, num=rules.PLAYERS[-1])
    if columns is None:
        columns = max(len(typed), rules.PLAYERS[0]) if typed else BLANK_COLUMNS
    return names + [""] * (min(columns, rules.PLAYERS[-1]) - len(names))
