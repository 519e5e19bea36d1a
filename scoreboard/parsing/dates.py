"""Reading dates as people type them: the day first, unless a year of four digits leads."""

import re
from contextlib import suppress
from datetime import date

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
    )
]


def as_date(typed: str) -> date | None:
    """Return the date that this text is, or None if it is no date."""
    if len(typed) > _LONGEST:
        return None
    text = " ".join(typed.lower().replace("–", "-").split())
    for form in _FORMS:
        if found := form.fullmatch(text):
            year = int(found["year"])
            if len(found["year"]) == 2:
                year += 1900 if 1900 + year >= FIRST_YEAR else 2000
            with suppress(ValueError):
                month = _MONTHS.get(found["month"]) or int(found["month"])
                return date(year, month, int(found["day"]))
    return None


def read_date(typed: str) -> date:
    """Read a date such as "6-3-2025", "06/03/25", "2025-03-06 20:15" or "do 6 mrt. 2025"."""
    if day := as_date(typed):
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
