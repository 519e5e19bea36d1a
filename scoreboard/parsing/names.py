"""Reading the names of players, groups and tournaments as people type or paste them."""

import unicodedata
from collections.abc import Iterable

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import NAME_LENGTH, TYPED_LENGTH
from scoreboard.model.names import name_key, tidy

_PLAIN_MARKS = str.maketrans("‘’\u02bc\u00b4`“”„–—", "'''''\"\"\"--")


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
