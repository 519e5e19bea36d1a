"""Finding the names in a list that was pasted from a spreadsheet, by what its columns hold."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import LIST_COLUMNS
from scoreboard.model.names import name_key, tidy

_HEADING_ROWS = 3  # at most: a title or two, and the names of the columns
_SHARED_ENDING = 4  # letters, as in Voornaam and Achternaam

Row = list[str]


class Role(StrEnum):
    """What a column is taken for. A layout is one of these letters for each column."""

    PLAYER = "p"
    SURNAME = "s"
    LEFT_OUT = "x"


class Column(NamedTuple):
    heading: str
    values: list[str]
    role: Role


def most(facts: Iterable[object]) -> bool:
    """Whether there are facts, and at least half of them hold."""
    held = [*map(bool, facts)]
    return bool(held) and 2 * sum(held) >= len(held)


def has_prefix(name: str) -> bool:
    """Whether this begins as only a surname does: "de Vries"."""
    return name[:1].islower() and not name.islower()


def delimiter(lines: list[str]) -> str | None:
    """Return what stands between the cells of these lines, or None if they are no table."""
    if len(lines) > 1 and ("\t" in lines[0] or most("\t" in line for line in lines)):
        return "\t"
    for sign in ";,":  # as a program writes them, without a space
        if len(lines) > 3 and most(re.search(f"{sign}[^ ]", line) for line in lines):
            return sign
    return None


def cells(lines: Iterable[str], between: str) -> list[Row]:
    """Split these lines into rows of one length, without the columns that are empty."""
    rows = [[*map(tidy, next(csv.reader([line], delimiter=between)))] for line in lines]
    filled = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    if len(filled) > LIST_COLUMNS:
        raise Refusal(Code.LIST_TOO_WIDE, num=LIST_COLUMNS)
    return [[row[at] if at < len(row) else "" for at in filled] for row in rows]


def count_headings(rows: list[Row]) -> int:
    """Return how many rows on top are no players: the names of the columns, and a title above."""
    for index, row in enumerate(rows[:_HEADING_ROWS]):
        if sum(map(bool, row)) > 1:
            return index + 1 if _names_columns(row, rows[index + 1 :]) else 0
    return 0


def columns(rows: list[Row], headings: int, layout: str) -> list[Column]:
    """Return the columns, with the roles in `layout`, or else those that they seem to have."""
    values = [[cell for cell in column[headings:] if cell] for column in zip(*rows, strict=True)]
    is_chosen = len(layout) == len(values) and {*layout} <= {*Role}
    roles = [*map(Role, layout)] if is_chosen else _roles(values)
    titles = rows[headings - 1] if headings else [""] * len(values)
    return [*map(Column, titles, values, roles)]


def names(row: Row, of: list[Column]) -> list[str]:
    """Return the names in a row. A surname goes with the player before it, or else the first."""
    players: list[list[str]] = []
    leading: list[str] = []
    for cell, column in zip(row, of, strict=True):
        if column.role is Role.PLAYER:
            players.append([cell] if players else [cell, *leading])
        elif column.role is Role.SURNAME:
            (players[-1] if players else leading).append(cell)
    # A prefix such as "van der" comes before the surname, wherever its column is.
    in_order = ([first, *sorted(rest, key=lambda it: not it.islower())] for first, *rest in players)
    return [name for parts in in_order if (name := tidy(" ".join(parts)))]


def _names_columns(row: Row, below: list[Row]) -> bool:
    """Whether this row has a word above a column of numbers or of a few recurring answers, or
    alone has words that end alike."""
    words = [cell for cell in row if _is_word(cell)]
    if _end_alike(words) and not any(map(_end_alike, below)):
        return True
    if len({each.islower() for each in words}) > 1:  # a name, and a remark
        return False
    for cell, *column in zip(row, *below, strict=True):
        filled = [each for each in column if each]
        is_new = _is_word(cell) and name_key(cell) not in map(name_key, filled)
        are_answers = not _are_names(filled) or ("".join(filled).islower() and cell.istitle())
        if is_new and len(column) > 1 and are_answers:
            return True
    return False


def _end_alike(row: Row) -> bool:
    endings = [name_key(cell)[-_SHARED_ENDING:] for cell in row if len(cell) >= _SHARED_ENDING]
    return len({*endings}) < len(endings)


def _roles(values: list[list[str]]) -> list[Role]:
    """Take the first column of names for the players, and one beside it for their surnames."""
    roles = [Role.LEFT_OUT] * len(values)
    of_names = [at for at, column in enumerate(values) if _are_names(column)]
    if not of_names:
        return roles
    longest = max(len(values[at]) for at in of_names)
    first = next(at for at in of_names if 2 * len(values[at]) > longest)
    if first + 1 in of_names and any(map(has_prefix, values[first])):
        roles[first : first + 2] = Role.SURNAME, Role.PLAYER
        return roles
    roles[first] = Role.PLAYER
    if most(" " in name for name in values[first]):
        return roles
    has_capitals = not most(map(str.islower, values[first]))
    for at in range(first + 1, min(first + 3, len(values))):
        is_lower = most(map(str.islower, values[at]))
        if at in of_names and not (has_capitals and is_lower):
            roles[first + 1 : at + 1] = [Role.SURNAME] * (at - first)
            break
        if not is_lower or len(values[at]) == len(values[first]):  # so no column of prefixes
            break
    return roles


def _are_names(values: list[str]) -> bool:
    """Whether these are words that mostly differ, unlike "yes" and "no"."""
    counts = Counter(map(name_key, values))
    has_usual = any(count > 1 and 2 * count >= len(values) for count in counts.values())
    return most(map(_is_word, values)) and 2 * len(counts) > len(values) and not has_usual


def _is_word(cell: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", cell)) and not re.search(r"\w@|^\W*\d+\W\d", cell)
