"""Reading a pasted list of players, from a chat, a note or a spreadsheet.

The reading goes by the list's shape. It is a proposal, which is shown before anything is stored:
so it keeps what it leaves out, with the reason, and does not judge the names.
"""

import re
from collections.abc import Collection, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import LIST_LENGTH, LIST_PIECES, NAME_LENGTH
from scoreboard.model.names import name_key, tidy, visible
from scoreboard.model.tournaments import PLAYERS
from scoreboard.parsing import name_columns
from scoreboard.parsing.name_columns import Column, has_prefix, most

_EMOJI = "\u200d\u20e3\u2190-\u2bff\ufe0f\U0001f000-\U0001faff"  # with arrows, boxes and ticks
# What stands before a name: a number, a bullet, a box to tick, the time of a message.
_MARK = re.compile(rf"(?:\[[^\]]*\]|\(?\d{{1,3}}(?!\w)|[a-z]\)|[-–—*•·‣\u2043>~@#_.):\s{_EMOJI}])*")
_FLOURISH = re.compile(rf"[*_!?,;\s{_EMOJI}]*")  # what stands behind one
_SEPARATOR = re.compile(r"[,;\t]|\s\d{1,3}[.)]\s")
_AND = re.compile(r"(?:^| )(?:en|and|&|\+) (?=\D)")
_REMARK = re.compile(r" ?\(| [-–—] |: | \+ ?\d")


class LeftOut(StrEnum):
    """Why a piece of a list is taken for no player."""

    HEADING = auto()
    REMARK = auto()
    STRUCK_OUT = auto()
    NO_NAME = auto()


class Commas(StrEnum):
    """What the commas in a list stand for."""

    BETWEEN_PLAYERS = auto()
    AFTER_SURNAME = auto()


class Piece(NamedTuple):
    text: str
    left_out: LeftOut | None = None


class Line(NamedTuple):
    number: int
    given: str
    pieces: list[Piece]

    @property
    def mark(self) -> str:
        """The number or bullet that the line begins with."""
        return self.given.removesuffix(_unmarked(self.given)).strip()

    @property
    def says_more(self) -> bool:
        """Whether the line is more than its mark and one piece."""
        return [piece.text for piece in self.pieces] not in ([self.given], [_unmarked(self.given)])


class Reading(NamedTuple):
    lines: list[Line]
    commas: Commas | None  # None if the list can only be read in one way
    columns: list[Column]  # empty unless the list is a table


class _Habits(NamedTuple):
    """How a list is written as a whole, which tells what a part of a line is."""

    commas: Commas | None
    has_capitals: bool
    is_tall: bool  # it has more than two lines

    def is_remark(self, part: str) -> bool:
        """Whether what follows a comma is like "iets later", and not like a hasty "bram"."""
        return self.has_capitals and part.islower() and (" " in part or self.is_tall)


def read_list(pasted: str, known: Collection[str] = (), layout: str = "") -> Reading:
    """Read a pasted list. A name that is `known` is never taken apart.

    `layout` overrules what the commas or the columns seem to be: it is one of `Commas`, or a `Role`
    for each column. Raises `Refusal` if the list is too long.
    """
    numbered = enumerate(visible(pasted).splitlines(), 1)
    given = {number: line.strip(" ") for number, line in numbered if line.strip()}
    if len(pasted) > LIST_LENGTH or len(given) > LIST_PIECES:
        raise Refusal(Code.LIST_TOO_LONG, num=PLAYERS[-1])
    reading = _as_table(given, layout) or _as_text(given, {*map(name_key, known)}, layout)
    if sum(len(line.pieces) for line in reading.lines) > LIST_PIECES:
        raise Refusal(Code.LIST_TOO_LONG, num=PLAYERS[-1])
    return reading


def _as_table(given: dict[int, str], layout: str) -> Reading | None:
    """Read the lines as rows of cells. Return None if they are not."""
    if not (delimiter := name_columns.delimiter([*map(_unmarked, given.values())])):
        return None
    rows = name_columns.cells(given.values(), delimiter)
    headings = name_columns.count_headings(rows)
    columns = name_columns.columns(rows, headings, layout)
    lines = []
    for index, (number, row) in enumerate(zip(given, rows, strict=True)):
        whole = " · ".join(filter(None, row))
        names = [_piece(each) for each in name_columns.names(row, columns)]
        if index < headings or whole.endswith(":"):
            names = [Piece(each.text, LeftOut.HEADING) for each in names]
        if whole:
            lines.append(Line(number, whole, names or [Piece(whole, LeftOut.NO_NAME)]))
    return Reading(lines, None, columns)


def _as_text(given: dict[int, str], known: set[str], layout: str) -> Reading:
    aside = {
        number: why
        for number, line in given.items()
        if name_key(_unmarked(line)) not in known and (why := _why_aside(number, given))
    }
    parts = [_parts(_unmarked(line)) for number, line in given.items() if number not in aside]
    has_capitals = most(not part.islower() for line in parts for part in line)
    habits = _Habits(_commas(parts, known, layout), has_capitals, is_tall=len(parts) > 2)
    lines = []
    for number, line in given.items():
        why = aside.get(number)
        pieces = [Piece(tidy(line), why)] if why else [*_pieces(line, habits, known)]
        lines.append(Line(number, line, pieces))
    return Reading(lines, habits.commas, [])


def _pieces(line: str, habits: _Habits, known: set[str]) -> Iterator[Piece]:
    """Yield the names on a line, and any heading before them and remarks behind them."""
    if whole := next((it for it in (line, _unmarked(line)) if name_key(it) in known), None):
        yield Piece(tidy(whole))
        return
    heading, colon, rest = _unmarked(line).partition(": ")
    if colon and not _SEPARATOR.search(heading) and len(_parts(rest)) > 2:
        yield Piece(tidy(heading), LeftOut.HEADING)
        line = rest
    first, *others = _parts(_unmarked(line)) or [line]
    if habits.commas is Commas.AFTER_SURNAME and others and not habits.is_remark(others[0]):
        first_name, *remark = _name_and_remark(others.pop(0))
        first = " - ".join([f"{first_name} {first}", *remark])
    yield from _named_in(first, known)
    for part in others:
        yield from (
            [Piece(part, LeftOut.REMARK)] if habits.is_remark(part) else _named_in(part, known)
        )


def _why_aside(number: int, given: dict[int, str]) -> LeftOut | None:
    """Return why this whole line names no player, or None if it may."""
    line = given[number]
    if _plain_end(line).endswith(":") or (
        line.endswith("?") and not _is_marked(line) and _is_sentence(line)
    ):
        return LeftOut.HEADING
    if line.endswith("~") and line.count("~") > 1:
        return LeftOut.STRUCK_OUT
    others = [each for at, each in given.items() if at != number]
    if len(others) < 3:
        return None
    if not _is_marked(line) and most(map(_is_marked, others)):
        if not any(_is_marked(each) for at, each in given.items() if at < number):
            return LeftOut.HEADING
        return LeftOut.REMARK if _is_sentence(line) else None
    return LeftOut.HEADING if number == min(given) and _stands_out(number, given) else None


def _stands_out(first: int, given: dict[int, str]) -> bool:
    """Whether only the first line is bold, has a date in it, or has an empty line below it."""
    line, *others = given.values()
    if len(_parts(line)) > 2:
        return False
    looks = (lambda it: it.endswith(("*", "_")), lambda it: re.search(r"\d\D", _unmarked(it)))
    is_apart = first + 1 not in given and all(at + 1 in given for at in [*given][1:-1])
    return is_apart or any(look(line) and not any(map(look, others)) for look in looks)


def _commas(parts: list[list[str]], known: set[str], layout: str) -> Commas | None:
    """Return what the commas stand for, given the parts between them on each line."""
    pairs = [line for line in parts if len(line) == 2]
    pairs = [it for it in pairs if it[0].islower() or not it[1].islower()]  # without remarks
    if not pairs:
        return None
    if layout in [*Commas]:
        return Commas(layout)
    are_two = any(_AND.search(it[1]) or {*map(name_key, it)} <= known for it in pairs)
    is_habit = len(parts) > 2 and 2 * len(pairs) > len(parts)
    are_one = not are_two and (is_habit or most(has_prefix(last) for last, _first in pairs))
    return Commas.AFTER_SURNAME if are_one else Commas.BETWEEN_PLAYERS


def _parts(line: str) -> list[str]:
    """Split a line at its commas, but for those between brackets."""
    parts: list[str] = []
    for part in filter(None, map(tidy, _SEPARATOR.split(line))):
        if parts and parts[-1].count("(") > parts[-1].count(")") and ")" in line:
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def _named_in(part: str, known: set[str]) -> Iterator[Piece]:
    """Yield the names in what stands between two commas, and any remark behind them."""
    if name_key(part) in known:
        yield Piece(part)
        return
    names, *remark = _name_and_remark(_unmarked(part) or part)
    yield from map(_piece, filter(None, _AND.split(names)))
    yield from (Piece(each, LeftOut.REMARK) for each in remark)


def _name_and_remark(part: str) -> list[str]:
    """Split off a remark that stands in brackets or behind a dash, if there is one."""
    found = _REMARK.search(part, 1)
    return (
        [part[: found.start()], part[found.start() :].strip(" -–—:()") or part] if found else [part]
    )


def _piece(text: str) -> Piece:
    """Return a name without what stands around it."""
    name = _plain_end(_unmarked(text))
    name = re.sub(r"(?<=\w{3})\.+$", "", name)  # a full stop, but not that of "Jan B."
    return Piece(name) if any(map(str.isalpha, name)) else Piece(text, LeftOut.NO_NAME)


def _unmarked(line: str) -> str:
    return _MARK.sub("", line, count=1)


def _plain_end(text: str) -> str:
    return _FLOURISH.sub("", text[::-1], count=1)[::-1]


def _is_marked(line: str) -> bool:
    return _unmarked(line) != line


def _is_sentence(line: str) -> bool:
    """Whether these words end without a capital, and with a stop or past the length of a name."""
    *start, last_word = line.split()
    is_no_name = len(line) > NAME_LENGTH or line.endswith(("!", "?", "."))
    return bool(start) and last_word.islower() and is_no_name and len(_parts(line)) == 1
