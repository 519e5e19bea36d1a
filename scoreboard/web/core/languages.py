"""Chooses a request's language: that of the switch, else the browser's, else Dutch."""

from collections.abc import Mapping
from datetime import timedelta
from functools import lru_cache
from urllib.parse import quote, urlencode

from flask import Flask, current_app, g, redirect, request, url_for
from werkzeug import Response
from werkzeug.http import parse_accept_header

from scoreboard import language
from scoreboard.language import DEFAULT_LANGUAGE, LANGUAGES

COOKIE = "language"


def init_app(app: Flask) -> None:
    app.before_request(_choose)
    app.teardown_request(_forget)


def language_for(cookies: Mapping[str, str], accept_language: str) -> str:
    chosen = cookies.get(COOKIE, "")
    return chosen if chosen in LANGUAGES else _preferred(accept_language)


@lru_cache(maxsize=64)
def _preferred(header: str) -> str:
    # Not `best_match`: for "nl-BE, en" it prefers the exact match, English.
    wanted = (tag[:2].lower() for tag, quality in parse_accept_header(header) if quality)
    return next((code for code in wanted if code in LANGUAGES), DEFAULT_LANGUAGE)


def _choose() -> Response | None:
    spoken = language_for(request.cookies, request.headers.get("Accept-Language", ""))
    g.language_token = language.current.set(spoken)
    if request.method == "GET" and request.args.get("language") in LANGUAGES:
        return _switch(request.args["language"])
    return None


def _switch(chosen: str) -> Response:
    """Put the chosen language in a cookie, and redirect to the same page without `?language`.

    A copied address then imposes no language.
    """
    query = urlencode(_other_arguments())
    response = redirect(quote(request.path) + (f"?{query}" if query else ""), 303)
    response.set_cookie(COOKIE, chosen, timedelta(days=400), samesite="Lax", httponly=True)
    return response


def switch_address(code: str) -> str:
    """Return the address of this page in another language."""
    if not current_app.url_map.bind("").test(request.path, "GET"):
        # The page that answers a form may have no address of its own to come back to.
        return url_for("board.show" if "visit" in g else "start.show", language=code)
    return "?" + urlencode([*_other_arguments(), ("language", code)])


def _other_arguments() -> list[tuple[str, str]]:
    return [pair for pair in request.args.items(multi=True) if pair[0] != "language"]


def _forget(error: BaseException | None) -> None:
    if token := g.pop("language_token", None):
        language.current.reset(token)
