"""Remembers whether a phone shows the simple board. All get the same HTML; styles do the rest."""

from datetime import timedelta
from typing import TypeVar

from flask import request
from werkzeug import Response

_COOKIE = "simple"  # also set by static/js/board/layout.js

_Reply = TypeVar("_Reply", bound=Response)


def is_chosen() -> bool:
    """Whether the simple board is chosen: by this request's form or address, else by the cookie."""
    chosen = request.form.getlist("simple") or request.args.getlist("simple")
    return (chosen[-1] if chosen else request.cookies.get(_COOKIE)) == "on"


def with_cookie(reply: _Reply) -> _Reply:
    """Set or delete the cookie for the simple board on this reply, and return the reply.

    It is set anew with every board, because Safari keeps a script's cookie for only a week.
    """
    if is_chosen():
        reply.set_cookie(_COOKIE, "on", timedelta(days=400), samesite="Lax")
    elif _COOKIE in request.cookies:
        reply.delete_cookie(_COOKIE)
    return reply
