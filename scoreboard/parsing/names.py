"""Names of players and groups, notes, and a group's own house rules."""

import re
import unicodedata
from collections.abc import Iterable

from scoreboard.model.errors import Code, Forbidden, Malformed
from scoreboard.model.limits import (
    HOUSE_RULES_LENGTH,
    HOUSE_RULES_LINES,
    NAME_LENGTH,
    NOTE_LENGTH,
    PLAYERS_A_GROUP,
    TYPED_LENGTH,
)

# Marks that come along when a name is pasted. Some would reverse the text around it.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_JOINERS = "\u200c\u200d"  # part of emoji and of Persian, but nothing on their own
_PLAIN_MARKS = str.maketrans("‘’\u02bc\u00b4`“”„–—", "'''''\"\"\"--")


def _tidy(typed: str) -> str:
    words = _INVISIBLE.sub("", typed[:TYPED_LENGTH]).split()
    return unicodedata.normalize("NFC", " ".join(words).strip(_JOINERS + " "))


def clean_name(typed: str, longest: int = NAME_LENGTH) -> str:
    """The name as it is stored; empty if nothing was typed."""
    name = _tidy(typed)
    if len(name) > longest or len(typed) > TYPED_LENGTH:
        raise Malformed(Code.NAME_TOO_LONG, most=longest)
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise Malformed(Code.NAME_UNPRINTABLE)
    return name


def _one_line(typed: str) -> str:
    """Without what cannot be shown."""
    return "".join(each for each in _tidy(typed) if unicodedata.category(each) not in ("Cc", "Cs"))


def clean_note(typed: str) -> str:
    note = _one_line(typed)
    if len(note) > NOTE_LENGTH or len(typed) > TYPED_LENGTH:
        raise Malformed(Code.NOTE_TOO_LONG, most=NOTE_LENGTH)
    return note


def clean_house_rules(typed: str) -> str:
    """They keep their lines, but for the empty ones."""
    lines = [*filter(None, map(_one_line, typed[:TYPED_LENGTH].splitlines()))]
    text = "\n".join(lines)
    if len(text) > HOUSE_RULES_LENGTH or len(lines) > HOUSE_RULES_LINES or typed[TYPED_LENGTH:]:
        raise Malformed(Code.HOUSE_RULES_TOO_LONG, most=HOUSE_RULES_LENGTH, lines=HOUSE_RULES_LINES)
    return text


def name_key(name: str) -> str:
    """Equal for names that mean the same player, such as "Jan" and "jan "."""
    return unicodedata.normalize("NFKC", _tidy(name)).casefold()


def better_spelling(known: str, typed: str) -> str:
    """Of one name. "Anna" corrects "anna", but "anna" and "ANNA" are only hasty typing."""
    return known if typed.islower() or typed.isupper() else typed


def confirms(typed: str, name: str) -> bool:
    """Whether someone has typed this name over. Keyboards differ in their quotes and dashes."""
    return name_key(typed.translate(_PLAIN_MARKS)) == name_key(name.translate(_PLAIN_MARKS))


def new_name(typed: str, taken: Iterable[str]) -> str:
    """A player's name that is not empty and clashes with none of `taken`."""
    name = clean_name(typed)
    if not name:
        raise Malformed(Code.NAME_EMPTY)
    key = name_key(name)
    for other in taken:
        if name_key(other) == key:
            raise Forbidden(Code.NAME_TAKEN, name=other)
    return name


def check_roster_size(players: int) -> None:
    if players > PLAYERS_A_GROUP:
        raise Forbidden(Code.TOO_MANY_PLAYERS, most=PLAYERS_A_GROUP)
