"""Times are kept in UTC and shown in the group's time zone."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

DEFAULT_ZONE = "Europe/Amsterdam"
_EVENING_ENDS = timedelta(hours=6)
_USUAL_HOUR = time(21)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def now_ms() -> int:
    """As a phone's `Date.now()`."""
    return round(datetime.now(UTC).timestamp() * 1000)


def ago(span: timedelta, not_before: datetime) -> datetime:
    """So long before now, but never in the future."""
    moment = now()
    return moment - max(min(span, moment - not_before), timedelta())


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones())


def local(moment: datetime, zone: str) -> datetime:
    return moment.astimezone(ZoneInfo(zone))


def evening_of(moment: datetime, zone: str) -> date:
    """An evening runs until 06:00 on the wall clock, also on the night that the clocks change."""
    return (local(moment, zone).replace(tzinfo=None) - _EVENING_ENDS).date()


def tonight(zone: str) -> date:
    return evening_of(now(), zone)


def during(evening: date, zone: str) -> datetime:
    """A moment for a game of which only the evening is known."""
    return (
        now()
        if evening == tonight(zone)
        else datetime.combine(evening, _USUAL_HOUR, ZoneInfo(zone))
    )


def shift_to(moment: datetime, evening: date, zone: str) -> timedelta:
    """What takes a moment to the same time on the clock of another evening, or else to now."""
    moved = local(moment, zone) + (evening - evening_of(moment, zone))
    return min(moved.astimezone(UTC), now()) - moment
