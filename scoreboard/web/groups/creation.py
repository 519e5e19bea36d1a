"""Who may make a new group: whoever knows the server's code, if it has one, within a quota."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, current_app, request
from limits import RateLimitItemPerHour
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from scoreboard.language import _
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.names import name_key
from scoreboard.web.core.context import config

_WRONG_CODES = RateLimitItemPerHour(30, namespace="wrong codes")


def init_app(app: Flask) -> None:
    app.extensions["quota"] = FixedWindowRateLimiter(MemoryStorage())


def check_code(typed: str) -> None:
    """Refuse unless this is the server's code for making a group, if it has one.

    Capitals and stray spaces do not matter, as in a name.
    """
    if not (code := config().creation_code):
        return
    if not typed.strip():
        raise Refusal(Code.CODE_EMPTY)
    if not _limiter().test(_WRONG_CODES, _address()):
        raise Refusal(Code.TOO_MANY_WRONG_CODES)
    if not secrets.compare_digest(name_key(typed).encode(), name_key(code).encode()):
        _limiter().hit(_WRONG_CODES, _address())
        raise Refusal(Code.WRONG_CODE)


@contextmanager
def new_group() -> Iterator[None]:
    """Hold the making of a group, in the `with` block, to the quota of the visitor's IP address.

    Raise `TooManyRequests` up front, but count only a group that was really made.
    """
    quota = RateLimitItemPerHour(config().groups_per_hour)
    if not _limiter().test(quota, _address()):
        raise TooManyRequests(
            _("Too many groups were made from this address in the past hour. Try again later.")
        )
    yield
    _limiter().hit(quota, _address())


def _limiter() -> FixedWindowRateLimiter:
    limiter: FixedWindowRateLimiter = current_app.extensions["quota"]
    return limiter


def _address() -> str:
    return request.remote_addr or ""
