"""New tables an hour per address. Nothing else is rationed: a whole pub shares one address."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, current_app, request
from limits import RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from scoreboard.language import _
from scoreboard.web.context import config


def init_app(app: Flask) -> None:
    app.extensions["quota"] = FixedWindowRateLimiter(MemoryStorage())


@contextmanager
def new_table() -> Iterator[None]:
    """Refuses up front, but counts only a table that was really made."""
    limiter: FixedWindowRateLimiter = current_app.extensions["quota"]
    quota = RateLimitItemPerHour(config().tables_per_hour), request.remote_addr or ""
    if not limiter.test(*quota):
        raise TooManyRequests(
            _("Too many tables were made from this address in the past hour. Try again later.")
        )
    yield
    limiter.hit(*quota)
