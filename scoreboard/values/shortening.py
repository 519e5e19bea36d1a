"""Shortening names so that those which differ stay different."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_ALWAYS_SEEN = 4  # letters at the start of a name, however little room it has
_SHORT_WORD = 5


class Parts(NamedTuple):
    """A name around the letters that tell it from its namesakes, which are never cut off."""

    before: str
    telling: str = ""
    after: str = ""


def in_parts(name: str, others: Sequence[str]) -> Parts:
    """Without namesakes, or without letters of its own, all of it is `before`."""
    if not (namesakes := _namesakes(name, others)):
        return Parts(name)
    everyone = [other for other in others if other != name]
    # A word crowds out the start of the name, so nobody at all may have it. A few letters do not.
    short_words = [(start, end) for start, end in _words(name) if end - start <= _SHORT_WORD]
    for pieces, rivals in ((short_words, everyone), (_few_letters(name), namesakes)):
        for start, end in pieces:
            is_own = not any(name[start:end] in other for other in rivals)
            if is_own and _can_break(name, start) and _can_break(name, end):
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


def _words(name: str) -> list[tuple[int, int]]:
    """Each but the first, from the last one back."""
    return [word.span() for word in re.finditer(r"(?<=[ -])[^ -]+", name)][::-1]


def _few_letters(name: str) -> Iterator[tuple[int, int]]:
    """Best first: how a word begins, how the name ends, and then anywhere."""
    for start, end in _words(name):
        yield from ((start, until) for until in range(start + 1, min(start + 3, end) + 1))
    for length in range(2, 5):
        if len(name) - length >= _ALWAYS_SEEN:
            yield len(name) - length, len(name)
    for length in range(1, 6):
        yield from ((at, at + length) for at in range(_ALWAYS_SEEN, len(name) - length + 1))


def _can_break(name: str, at: int) -> bool:
    """Not before an accent or a joiner, nor inside an Arabic word: those letters hang together."""
    if at == len(name):
        return True
    joined = {unicodedata.bidirectional(letter) for letter in name[at - 1 : at + 1]} == {"AL"}
    return not joined and unicodedata.category(name[at])[0] not in "MC"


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
