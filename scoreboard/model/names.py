"""When two names mean the same player, and how many names a group can hold."""

import re
import unicodedata

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import PLAYERS_A_GROUP, TYPED_LENGTH

# Marks that come along when a name is pasted. Some would reverse the text around it.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_JOINERS = "\u200c\u200d"  # part of emoji and of Persian, but nothing on their own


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


def check_roster_size(players: int) -> None:
    if players > PLAYERS_A_GROUP:
        raise Refusal(Code.TOO_MANY_PLAYERS, most=PLAYERS_A_GROUP)
