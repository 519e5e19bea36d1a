"""What the text of one cell can be: an amount, a date, or words."""

import re
from contextlib import suppress
from functools import lru_cache

from scoreboard.model.errors import Refusal
from scoreboard.parsing.amounts import read_euros
from scoreboard.parsing.dates import date_parts

_REMEMBERED = 2**15  # a sheet repeats its cells, and each step asks again
_EURO = re.compile(r"€|euro?s?", re.IGNORECASE)
_DASHES = str.maketrans("−–—\u2010\u2011", "-----")
_NUMBER = re.compile(r"\W*+\d(?:[^\w:]|\d)*+([eE]-\d+)?")  # with a colon, it is a time
_MISTYPED = re.compile(r"\D{0,5}\d{1,5}[.,]\d\w?\D{0,2}")  # "f 2,50", "2,5o"
_THOUSANDS_SPACE = re.compile(r"(?<=\d) (?=\d{3}\b)")
_FLOAT = re.compile(r"\d{1,9}([.,]\d{4,20}|([.,]\d{1,20})?e-\d\d)", re.IGNORECASE)
_DIGIT_OR_ERROR = re.compile(r"\d|^#")  # "#REF!"
_LETTER = re.compile(r"[^\W\d_]")


@lru_cache(_REMEMBERED)
def cents_of(typed: str) -> int | None:
    """Return the cents that a cell holds, or None if it is no clear amount."""
    text = _EURO.sub("", typed, count=1).translate(_DASHES).strip()
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    sign, digits = 1, text.removeprefix("+")
    if text.startswith("-"):
        sign, digits = -1, text[1:]
    elif text.endswith("-") and not text.endswith((",-", ".-")):  # "2,-" is two euros
        sign, digits = -1, text[:-1]
    digits = _THOUSANDS_SPACE.sub("", digits).strip()
    if _FLOAT.fullmatch(digits):  # a formula leaves noise, as in 0.30000000000000004
        cents = float(digits.replace(",", ".")) * 100
        if abs(cents - round(cents)) < 1e-6:
            return sign * round(cents)
    with suppress(Refusal):
        return sign * read_euros(digits, range(10**14))
    return None


@lru_cache(_REMEMBERED)
def is_number(text: str) -> bool:
    """Whether a cell is meant as a number, be it a clear amount or not."""
    looks_so = _NUMBER.fullmatch(_EURO.sub("", text)) or _MISTYPED.fullmatch(text)
    return bool(looks_so) and not date_parts(text)


def is_negative(text: str) -> bool:
    return "-" in text.translate(_DASHES)


def is_absence(text: str) -> bool:
    """Whether a player's cell says that they did not play, as "x", "–" and "afwezig" do.

    Any words may, since the others' amounts must still add up to 0.
    """
    return not _DIGIT_OR_ERROR.search(text)


def is_words(text: str) -> bool:
    """Whether a cell could be a name or a label."""
    return bool(_LETTER.search(text)) and not is_number(text) and not date_parts(text)


def is_blank(text: str) -> bool:
    """Whether a cell holds nothing but a dash, ditto marks or the like."""
    return not any(map(str.isalnum, text))
