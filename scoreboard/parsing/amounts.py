"""Reading numbers, money and tournament points as people type them. Money is whole cents."""

import re

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import TYPED_LENGTH
from scoreboard.model.tournaments import checked_points

_EURO_SIGN = re.compile(r"^\s*(€|euro?s?)|(€|euro?s?)\s*$", re.IGNORECASE)
_CENT_SIGN = re.compile(r"(ct|cents?|c)\s*$", re.IGNORECASE)
_AMOUNT = re.compile(r"(\d{0,12})(?:[.,](?:(\d{1,2})|-)?)?", re.ASCII)
# A thousands mark is certain only before the other mark: "1.000" alone could be one euro.
_THOUSANDS = re.compile(r"^(\d{1,3})(?:\.(\d{3})(?=,)|,(\d{3})(?=\.))", re.ASCII)
_DASHED = re.compile(r"[0-9]+(?:(?:-| - )[0-9]+)+")


def read_number(typed: str, allowed: range) -> int:
    digits = typed.strip()
    if not re.fullmatch(r"\d{1,9}", digits) or int(digits) not in allowed:
        raise Refusal(Code.BAD_NUMBER, low=allowed[0], high=allowed[-1])
    return int(digits)


def read_euros(typed: str, allowed: range) -> int:
    """Read an amount in euros, such as "2,50", "2.50", "€ 2,5" or "2,-", and return its cents."""
    text = _THOUSANDS.sub(r"\1\2\3", _EURO_SIGN.sub("", typed, count=1).strip())
    amount = _AMOUNT.fullmatch(text)
    if not amount or not any(amount.groups()):
        raise Refusal(Code.BAD_AMOUNT)
    cents = int(amount[1] or 0) * 100 + int((amount[2] or "").ljust(2, "0"))
    if cents not in allowed:
        raise Refusal(Code.AMOUNT_OUT_OF_RANGE, low=allowed[0], high=allowed[-1])
    return cents


def read_cents(typed: str, allowed: range) -> int:
    """Read cents from "5" or "5 ct", or from what can only be euros: "€ 0,05" or "0,05"."""
    if _EURO_SIGN.search(typed) or re.fullmatch(r"\s*0?[.,]\d\d\s*", typed):
        return read_euros(typed, allowed)
    return read_number(_CENT_SIGN.sub("", typed), allowed)


def read_points_by_place(typed: str) -> tuple[int, ...]:
    """Read a tournament's points by place, such as "5, 3, 2", "3 1 −1" or "5-3-2"."""
    text = re.sub("[−–]", "-", typed[:TYPED_LENGTH]).strip()
    between = "-" if _DASHED.fullmatch(text) else r"[\s,;/]+"
    numbers = [each.strip() for each in re.split(between, text) if each]
    readable = all(re.fullmatch(r"[+-]?[0-9]{1,9}", each) for each in numbers)
    return checked_points(tuple(map(int, numbers)) if readable else ())
