"""Static files. Their address holds a hash of the release, so a phone may keep them for ever."""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path

import brotli
import rcssmin
import rjsmin
from flask import Blueprint, Response, abort, request

_STATIC = Path(str(files("scoreboard.static")))
_TEMPLATES = Path(str(files("scoreboard.templates")))
# Our own table: on Windows, `mimetypes` asks the registry, which can call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_MINIFIERS = {".css": rcssmin.cssmin, ".js": rjsmin.jsmin}
# The stylesheets that are served, each joined from these in this order.
_COMMON = ("common/base", "common/controls", "common/players", "common/result")
_STYLES = {
    "board": (
        *(*_COMMON, "board/stage", "board/seating", "board/card", "board/rows", "board/simple"),
        *("board/end", "board/sheets", "board/menu"),
    ),
    "watching": ("board/watching",),
    "pages": (
        *(*_COMMON, "pages/frame", "pages/lists", "pages/forms", "pages/start", "pages/history"),
        *("pages/money", "pages/rules"),
    ),
}


def _content(path: Path) -> bytes:
    """Our comments and indentation are for whoever reads the source, not for slow wifi."""
    minify = None if path.parent.name == "vendor" else _MINIFIERS.get(path.suffix)
    return minify(path.read_bytes()) if minify else path.read_bytes()


def _stylesheet(kind: str) -> bytes:
    return b"".join(_content(_STATIC / f"css/{name}.css") for name in _STYLES[kind])


FILES = {
    path.relative_to(_STATIC).as_posix(): _content(path)
    for path in sorted(_STATIC.rglob("*"))
    if path.suffix in _TYPES and path.suffix != ".css"
} | {f"css/{kind}.css": _stylesheet(kind) for kind in _STYLES}
BOARD_MODULES = [name for name in FILES if name.startswith(("js/board/", "js/common/"))]
_PAGES = [path.read_bytes() for path in sorted(_TEMPLATES.rglob("*.html"))]
RELEASE = hashlib.sha256(b"".join([*FILES.values(), *_PAGES])).hexdigest()[:8]

blueprint = Blueprint("assets", __name__)


@blueprint.get(f"/static/{RELEASE}/<path:name>")
def file(name: str) -> Response:
    if name not in FILES:
        abort(404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    response = Response(FILES[name], mimetype=_TYPES[Path(name).suffix], headers=headers)
    if request.accept_encodings["br"]:  # over plain http, browsers take only gzip
        response.data, response.content_encoding = _packed(name), "br"
    return response


@cache
def _packed(name: str) -> bytes:
    """Too slow to do for every reply, but these files never change."""
    return bytes(brotli.compress(FILES[name]))
