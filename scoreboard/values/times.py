"""Times are kept in UTC and shown in the group's time zone."""

from datetime import UTC, date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

DEFAULT_ZONE = "Europe/Amsterdam"
_EVENING_ENDS = timedelta(hours=6)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def now_ms() -> int:
    """As a phone's `Date.now()`."""
    return round(datetime.now(UTC).timestamp() * 1000)


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones())


def local(moment: datetime, zone: str) -> datetime:
    return moment.astimezone(ZoneInfo(zone))


def evening_of(moment: datetime, zone: str) -> date:
    """An evening runs until 06:00 on the wall clock, also on the night that the clocks change."""
    return (local(moment, zone).replace(tzinfo=None) - _EVENING_ENDS).date()
