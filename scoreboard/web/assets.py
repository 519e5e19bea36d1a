"""Static files. Their address holds a hash of the release, so a phone may keep them for ever."""

import hashlib
import re
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, abort

_STATIC = Path(str(files("scoreboard.static")))
_TEMPLATES = Path(str(files("scoreboard.templates")))
# Our own table: on Windows, `mimetypes` asks the registry, which can call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_COMMENT_LINES = re.compile(rb"^ *(//.*|/\*.*\*/)\n", re.MULTILINE)


def _content(path: Path) -> bytes:
    """Our comments are for whoever reads the source. They would be 2 kB of a first load."""
    ours = path.suffix in (".css", ".js") and path.parent.name != "vendor"
    return _COMMENT_LINES.sub(b"", path.read_bytes()) if ours else path.read_bytes()


FILES = {
    path.relative_to(_STATIC).as_posix(): _content(path)
    for path in sorted(_STATIC.rglob("*"))
    if path.suffix in _TYPES
}
BOARD_MODULES = [name for name in FILES if name.startswith(("js/board/", "js/common/"))]
_PAGES = [path.read_bytes() for path in sorted(_TEMPLATES.rglob("*.html"))]
RELEASE = hashlib.sha256(b"".join([*FILES.values(), *_PAGES])).hexdigest()[:8]

blueprint = Blueprint("assets", __name__)


@blueprint.get(f"/static/{RELEASE}/<path:name>")
def file(name: str) -> Response:
    if name not in FILES:
        abort(404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(FILES[name], mimetype=_TYPES[Path(name).suffix], headers=headers)
