"""When two names mean the same player, and how many names a group can hold."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import PLAYERS_A_GROUP, TYPED_LENGTH

# Marks that come along when a name is pasted. Some would reverse the text around it.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_JOINERS = "\u200c\u200d"  # part of emoji and of Persian, but nothing on their own
_ACCENTS = re.compile("[\u0300-\u036f]")
_LONG_WORD = 6  # below this, one letter makes another name: Jan and Han, Anne and Sanne


def tidy(typed: str) -> str:
    """Return typed text in NFC, without invisible marks and without extra white space."""
    words = _INVISIBLE.sub("", typed[:TYPED_LENGTH]).split()
    return unicodedata.normalize("NFC", " ".join(words).strip(_JOINERS + " "))


def name_key(name: str) -> str:
    """Return a key that is equal for names that mean the same player, such as "Jan" and "jan "."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def better_spelling(known: str, typed: str) -> str:
    """Return the spelling to keep when a known name is typed again.

    "Anna" corrects "anna", but "anna" and "ANNA" are only hasty typing.
    """
    return known if typed.islower() or typed.isupper() else typed


def near_match(name: str, known: Iterable[str]) -> str | None:
    """Return the known name that `name` may be another spelling of, to ask whether it is.

    That is one with other accents, punctuation or order of words, or else with one slip in a long
    word. Return None if `name` is itself known.
    """
    others = {name_key(other): other for other in known}
    words = _bare_words(name_key(name))
    if name_key(name) in others or not words:
        return None
    for is_near in (_same_letters, _one_slip):
        for key, other in others.items():
            if is_near(words, _bare_words(key)):
                return other
    return None


def check_roster_size(players: int) -> None:
    if players > PLAYERS_A_GROUP:
        raise Refusal(Code.TOO_MANY_PLAYERS, most=PLAYERS_A_GROUP)


@lru_cache(maxsize=2 * PLAYERS_A_GROUP)
def _bare_words(key: str) -> tuple[str, ...]:
    """Return the words of a name's key, without accents, punctuation and emoji."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", key))
    kept = (it if unicodedata.category(it)[0] in "LMN" else " " for it in letters)
    return tuple(word for word in "".join(kept).split() if any(map(str.isalnum, word)))


def _same_letters(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    return "".join(one) == "".join(other) or sorted(one) == sorted(other)


def _one_slip(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether one long word has a letter more, less, wrong or swapped, and the rest is equal."""
    if len(one) != len(other):
        return False
    differing = [pair for pair in zip(one, other, strict=True) if pair[0] != pair[1]]
    if len(differing) != 1:
        return False
    short, long = sorted(differing[0], key=len)
    # Beside other words that are equal, a shorter one will do: "Jan de Vris".
    if len(long) < _LONG_WORD - (len(one) > 1) or not (short + long).isalpha():
        return False
    while short and short[0] == long[0]:
        short, long = short[1:], long[1:]
    return long[1:] in (short, short[1:]) or long == short[1::-1] + short[2:]
