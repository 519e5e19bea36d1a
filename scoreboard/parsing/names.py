"""Reading the names of players, groups and tournaments as people type or paste them."""

import re
import unicodedata
from collections.abc import Iterable

from scoreboard.model.errors import Code, Refusal, at, quoted
from scoreboard.model.limits import NAME_LENGTH, TYPED_LENGTH
from scoreboard.model.names import name_key, tidy
from scoreboard.model.tournaments import PLAYERS

_PLAIN_MARKS = str.maketrans("‘’\u02bc\u00b4`“”„–—", "'''''\"\"\"--")
_LIST_MARK = re.compile(r"^\s*(?:[0-9]+[.)\t]|[-–*•]\s)")


def clean_name(typed: str, longest: int = NAME_LENGTH) -> str:
    """Return the name as it is stored, which is empty if nothing was typed."""
    name = tidy(typed)
    if len(name) > longest or len(typed) > TYPED_LENGTH:
        raise Refusal(Code.NAME_TOO_LONG, most=longest)
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise Refusal(Code.NAME_UNPRINTABLE)
    return name


def confirms(typed: str, name: str) -> bool:
    """Whether the typed text repeats this name, whichever quotes and dashes the keyboard gave."""
    return name_key(typed.translate(_PLAIN_MARKS)) == name_key(name.translate(_PLAIN_MARKS))


def new_name(typed: str, taken: Iterable[str]) -> str:
    """Return a player's cleaned name. Raises `Refusal` if it is empty or among `taken`."""
    name = clean_name(typed)
    if not name:
        raise Refusal(Code.NAME_EMPTY)
    key = name_key(name)
    for other in taken:
        if name_key(other) == key:
            raise Refusal(Code.NAME_TAKEN, name=other)
    return name


def read_names(pasted: str) -> list[str]:
    """Read a tournament's pasted names: one a line, or between commas. A repeat is refused."""
    # In a paste of several lines, a tab only separates a spreadsheet's first and last names.
    between = r"[\r\n,;]+" if "\n" in pasted.strip() else r"[\r\t,;]+"
    names: dict[str, str] = {}
    for typed in re.split(between, pasted):
        with at(quoted(typed.strip())):
            name = clean_name(_LIST_MARK.sub("", typed))
        if name_key(name) in names:
            raise Refusal(Code.NAME_LISTED_TWICE, name=name)
        if name:
            names[name_key(name)] = name
        if len(names) > PLAYERS[-1]:
            raise Refusal(Code.TOO_MANY_ENTRANTS, num=PLAYERS[-1])
    return list(names.values())
