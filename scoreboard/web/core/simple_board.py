"""Whether this phone shows the simple board. Every phone gets the same HTML; styles do the rest."""

from datetime import timedelta
from typing import TypeVar

from flask import request
from werkzeug import Response

_COOKIE = "simple"  # also set by static/js/board/layout.js

_Reply = TypeVar("_Reply", bound=Response)


def is_chosen() -> bool:
    """By this request's form or address, or else earlier."""
    chosen = request.form.getlist("simple") or request.args.getlist("simple")
    return (chosen[-1] if chosen else request.cookies.get(_COOKIE)) == "on"


def remembered(reply: _Reply) -> _Reply:
    """Set anew with every board, because Safari keeps a script's cookie for only a week."""
    if is_chosen():
        reply.set_cookie(_COOKIE, "on", timedelta(days=400), samesite="Lax")
    elif _COOKIE in request.cookies:
        reply.delete_cookie(_COOKIE)
    return reply
