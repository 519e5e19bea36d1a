"""Shortening names so that those which differ stay different."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_ALWAYS_SEEN = 4  # letters at the start of a name, however little room it has
_TELLING_LENGTH = 5


class Parts(NamedTuple):
    """A name around the letters that tell it from its namesakes, which are never cut off."""

    before: str
    telling: str = ""
    after: str = ""


def in_parts(name: str, others: Sequence[str]) -> Parts:
    """Without namesakes, or without letters of its own, all of it is `before`."""
    namesakes = _namesakes(name, others)
    for start, end in _pieces(name) if namesakes else ():
        if not any(name[start:end] in other for other in namesakes):
            return Parts(name[:start], name[start:end], name[end:])
    return Parts(name)


def shortened(names: Sequence[str], longest: int) -> list[str]:
    """Each in at most `longest` characters, of which there must be eight or more."""
    labels = [_cut(name, names, longest) for name in names]
    return [
        label if label == name or labels.count(label) == 1 else f"{name[: longest - 3]}…{number}"
        for number, (name, label) in enumerate(zip(names, labels, strict=True), 1)
    ]


def _namesakes(name: str, others: Sequence[str]) -> list[str]:
    return [other for other in others if other != name and other.startswith(name[:_ALWAYS_SEEN])]


def _pieces(name: str) -> Iterator[tuple[int, int]]:
    """Where to look: at the words from the last one back, and then anywhere."""
    words = [word.start() for word in re.finditer(r"(?<=[ -])\S", name)]
    for start in (*reversed(words), *range(_ALWAYS_SEEN - 1, len(name))):
        end = start + len(name[start : start + _TELLING_LENGTH].rstrip())
        if name[start] != " " and _can_break(name, start) and _can_break(name, end):
            yield start, end


def _can_break(name: str, at: int) -> bool:
    """Not before an accent or a joiner, which belongs to the letter in front of it."""
    return at == len(name) or unicodedata.category(name[at])[0] not in "MC"


def _cut(name: str, others: Sequence[str], longest: int) -> str:
    if len(name) <= longest:
        return name
    first_name = name.split()[0]
    if _ALWAYS_SEEN <= len(first_name) <= longest and not _namesakes(name, others):
        return first_name
    before, telling, _after = in_parts(name, others)
    if telling and len(before + telling) >= longest:
        return f"{before[: longest - len(telling) - 1].rstrip(' -')}…{telling}"
    return f"{name[: longest - 1].rstrip(' -')}…"
