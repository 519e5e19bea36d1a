"""Reading dates as people type them: the day first, unless a year of four digits leads."""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from scoreboard.model.errors import Code, Refusal, quoted
from scoreboard.model.times import local, now, tonight

FIRST_YEAR = 1971
_LONGEST = 60
_MONTH_NAMES = (
    "januari january jan",
    "februari february feb febr",
    "maart march mrt mar",
    "april apr",
    "mei may",
    "juni june jun",
    "juli july jul",
    "augustus august aug",
    "september sep sept",
    "oktober october okt oct",
    "november nov",
    "december dec",
)
_MONTHS = {name: month for month, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}
_WEEKDAY = r"(?:(?:[a-z]+da[gy]|ma|di|wo|do|vr|za|zo|mon|tue|wed|thu|fri|sat|sun)[., ]+)?"
_TIME = r"(?:(?:t|,? (?:om |at )?)\d\d?[:.]\d\d[\d:.]* ?(?:[ap]m|u|uur|z|[+-]\d\d:?\d\d)?)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|e)?"
_MONTH = r"(?P<month>\d\d?|[a-z]+)"
_YEAR = r"'?(?P<year>\d{4}|\d\d)"
_GAP = r"[-/., ]{1,3}"
_FORMS = [
    re.compile(_WEEKDAY + form + _TIME, re.ASCII)
    for form in (
        # The same mark twice, or an amount such as "1.10,25" would be a date.
        rf"{_DAY}(?P<mark> ?[-/.] ?| ){_MONTH}(?P=mark){_YEAR}",
        rf"{_DAY}{_GAP}(?P<month>[a-z]+){_GAP}{_YEAR}",
        rf"(?P<month>[a-z]+){_GAP}{_DAY}{_GAP}{_YEAR}",
        rf"(?P<year>\d{{4}})[-/.]{_MONTH}[-/.]{_DAY}",
        # Without a year. With a point, "6.3" is an amount.
        rf"{_DAY}[-/](?P<month>\d\d?)",
        rf"{_DAY}{_GAP}(?P<month>[a-z]+)\.?",
        rf"(?P<month>[a-z]+){_GAP}{_DAY}",
    )
]


class DateParts(NamedTuple):
    """A date as it is written, which may lack its year or have its month first."""

    year: int | None
    month: int
    day: int
    could_be_swapped: bool  # day and month are two numbers, before any year

    def in_order(self, month_first: bool) -> "DateParts":
        is_swapped = month_first and self.could_be_swapped
        return self._replace(month=self.day, day=self.month) if is_swapped else self

    def as_date(self) -> date | None:
        """Return the date, or None if it has no year or does not exist."""
        with suppress(ValueError):
            return date(self.year or 0, self.month, self.day)
        return None


def date_parts(typed: str) -> DateParts | None:
    """Return the parts of what is written as a date, or None if it is anything else."""
    return _parts(typed) if 2 < len(typed) <= _LONGEST else None


@lru_cache(2**15)  # a sheet asks several times for each of its cells
def _parts(typed: str) -> DateParts | None:
    text = " ".join(typed.lower().replace("–", "-").split())
    for found in filter(None, (form.fullmatch(text) for form in _FORMS)):
        is_named = not found["month"].isdigit()
        if is_named and found["month"] not in _MONTHS:
            continue
        written = found.groupdict().get("year", "")
        year = int(written) if written else None
        if len(written) == 2:
            year = int(written) + (1900 if 1900 + int(written) >= FIRST_YEAR else 2000)
        month = _MONTHS[found["month"]] if is_named else int(found["month"])
        is_day_first = found.start("day") < found.start("month")
        return DateParts(year, month, int(found["day"]), is_day_first and not is_named)
    return None


def read_date(typed: str) -> date:
    """Read a date such as "6-3-2025", "06/03/25", "2025-03-06 20:15" or "do 6 mrt. 2025"."""
    if (parts := date_parts(typed)) and (day := parts.as_date()):
        return day
    raise Refusal(Code.BAD_DATE, value=quoted(typed))


def read_evening(typed: str, zone: str) -> date:
    """Read the evening on which a game was played. After midnight, today's date means tonight."""
    day = read_date(typed)
    if day > local(now(), zone).date():
        raise Refusal(Code.DATE_IN_THE_FUTURE)
    if day.year < FIRST_YEAR:
        raise Refusal(Code.DATE_TOO_EARLY)
    return min(day, tonight(zone))
