"""The server's clock, which stands still until a test moves it."""

from datetime import UTC, datetime, timedelta

from scoreboard.model import times


def stopped_clock(monkeypatch):
    class Clock(datetime):
        moment = datetime(2026, 3, 6, 20, tzinfo=UTC)

        @classmethod
        def now(cls, tz=None):
            return cls.moment

        @classmethod
        def run(cls, **time):
            cls.moment += timedelta(**time)

    monkeypatch.setattr(times, "datetime", Clock)
    return Clock
