"""Serves the static files, which are joined and minified at the start: there is no build step.

Their addresses hold a hash of the release, so phones keep them for ever and never run old code.
"""

import hashlib
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import brotli
import rcssmin
from flask import Blueprint, Response, abort, request

from scoreboard.language import LANGUAGES, _, speaking
from scoreboard.web.core import scripts

_STATIC = Path(str(files("scoreboard.static")))
_TEMPLATES = Path(str(files("scoreboard.templates")))
# Our own table: on Windows, `mimetypes` asks the registry, which can call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
# The stylesheets that are served, each joined from these in this order.
_COMMON = ("common/base", "common/controls", "common/players", "games/result", "games/rounds")
_STYLES = {
    "board": (
        *(*_COMMON, "board/stage", "board/clockwise", "board/card", "board/tight", "board/rows"),
        *("board/simple", "board/end", "board/sheets", "board/waiting"),
    ),
    "watching": ("board/watching",),
    "pages": (
        *(*_COMMON, "common/frame", "common/lists", "common/forms", "site/start", "games/history"),
        *(
            "books/settle",
            "books/sheet_check",
            "books/standings",
            "books/statement",
            "site/rules",
            "games/tables",
            "tournaments/tournaments",
            "tournaments/name_check",
        ),
        *("versions/choices", "logbook/changes", "groups/keep"),
    ),
    "wall": ("wall/phone", "wall/tv"),
    "me": ("groups/me",),  # see `marks`
}


def script_name(kind: str, language: str) -> str:
    """Return the name under which one of our scripts is served in this language."""
    return f"js/{kind}.{language}.js"


def _stylesheet(kind: str) -> bytes:
    """Join and minify one stylesheet, because comments and indentation cost time on slow wifi.

    Under `@container`, the minifier drops a space before a ":" in a selector, as in ".a :is(b)".
    tests/web/core/test_assets.py catches that.
    """
    sheets = (_STATIC / f"css/{name}.css" for name in _STYLES[kind])
    return b"".join(rcssmin.cssmin(sheet.read_bytes()) for sheet in sheets)


def _scripts(language: str) -> dict[str, bytes]:
    return {
        script_name(kind, language): scripts.joined(_STATIC / f"js/{kind}/main.js", language)
        for kind in ("board", "twin", "extras", "older", "pages")
    }


FILES = {
    **{
        path.relative_to(_STATIC).as_posix(): path.read_bytes()
        for path in sorted([*_STATIC.glob("icons/*"), *_STATIC.glob("vendor/*.js")])
    },
    **{f"css/{kind}.css": _stylesheet(kind) for kind in _STYLES},
    **{name: script for language in LANGUAGES for name, script in _scripts(language).items()},
    "js/bounce.js": scripts.minified(_STATIC / "js/bounce.js").encode(),
}
_PAGES = [path.read_bytes() for path in sorted(_TEMPLATES.rglob("*.html"))]
RELEASE = hashlib.sha256(b"".join([*FILES.values(), *_PAGES])).hexdigest()[:8]

blueprint = Blueprint("assets", __name__)


@blueprint.get(f"/static/{RELEASE}/<path:name>")
def file(name: str) -> Response:
    if name not in FILES:
        abort(404)
    response = Response(FILES[name], mimetype=_TYPES[Path(name).suffix], headers=_FOR_EVER)
    # Over plain http, browsers take only gzip.
    if encoding := request.accept_encodings.best_match(("br", "gzip")):
        response.data, response.content_encoding = _packed(name, encoding), encoding
    return response


@blueprint.get(f"/static/{RELEASE}/me/<language>/<letters>.css")
def marks(language: str, letters: str) -> Response:
    """Return the stylesheet that marks one player. `letters` are the code points of their name.

    So the board's HTML stays the same for every phone, and the marks last without a connection.
    """
    if language not in LANGUAGES or not re.fullmatch(r"[0-9a-f]{1,6}(-[0-9a-f]{1,6})*", letters):
        abort(404)
    name = "".join(f"\\{letter} " for letter in letters.split("-"))
    with speaking(language):
        word = _("me")
    css = FILES["css/me.css"].decode().replace('"me"', f'"{word}"')
    css = css.replace(".me", f':is([data-player="{name}"],[data-of="{name}"])')
    return Response(css, mimetype="text/css", headers=_FOR_EVER)


@cache
def _packed(name: str, encoding: str) -> bytes:
    """Return a file as small as this encoding can make it. That is slow, so it is done once."""
    if encoding == "br":
        return bytes(brotli.compress(FILES[name]))
    import zopfli.gzip  # 2 MB of memory that a server behind https never needs

    return bytes(zopfli.gzip.compress(FILES[name], numiterations=3))
