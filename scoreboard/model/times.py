"""The clock, time zones and evenings. Times are kept in UTC and shown in the group's zone."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

DEFAULT_ZONE = "Europe/Amsterdam"
_EVENING_ENDS = timedelta(hours=6)
_USUAL_HOUR = time(21)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def now_ms() -> int:
    """Return the time in milliseconds since 1970, like a phone's `Date.now()`."""
    return round(datetime.now(UTC).timestamp() * 1000)


def ago(span: timedelta, not_before: datetime) -> datetime:
    """Return the moment `span` ago, but no earlier than `not_before` and never in the future."""
    moment = now()
    return moment - max(min(span, moment - not_before), timedelta())


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones())


def local(moment: datetime, zone: str) -> datetime:
    return moment.astimezone(ZoneInfo(zone))


def evening_of(moment: datetime, zone: str) -> date:
    """Return the date of the evening that this moment belongs to.

    An evening runs until 06:00 on the wall clock, also on the night that the clocks change.
    """
    return (local(moment, zone).replace(tzinfo=None) - _EVENING_ENDS).date()


def tonight(zone: str) -> date:
    return evening_of(now(), zone)


def during(evening: date, zone: str) -> datetime:
    """Return a moment for a game of which only the evening is known: 21:00, or now if tonight."""
    return (
        now()
        if evening == tonight(zone)
        else datetime.combine(evening, _USUAL_HOUR, ZoneInfo(zone))
    )


def shift_to(moment: datetime, evening: date, zone: str) -> timedelta:
    """Return the shift that takes a moment to the same clock time on another evening.

    If that time has not come yet, the shift takes it to now.
    """
    moved = local(moment, zone) + (evening - evening_of(moment, zone))
    return min(moved.astimezone(UTC), now()) - moment
