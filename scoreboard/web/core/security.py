"""The checks that every request must pass, and the security headers of every reply."""

from urllib.parse import urlsplit

from flask import Flask, Response, abort, request
from werkzeug.exceptions import BadHost

from scoreboard.config import Config
from scoreboard.model.limits import MEGABYTE, REQUEST_BYTES, SHEET_MB
from scoreboard.web.core.assets import RELEASE
from scoreboard.web.core.context import config

_LONGEST_HOST = 253 + len(":65535")
POLICY = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'; img-src 'self' data:"
    ),
    # Not "no-referrer": that turns Origin into "null", which is all that plain http has.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# The release tells the board when to reload, and that a reply is ours: a wifi portal answers 200
# too, but without this header.
HEADERS = {**POLICY, "Scoreboard-Release": RELEASE}


def init_app(app: Flask) -> None:
    app.before_request(_check_request)
    app.after_request(_add_headers)


def most_bytes(path: str, settings: Config) -> int:
    """Return the size that the body of a request to this path must stay below."""
    if path.endswith(("/import", "/import/store")):
        return 2 * SHEET_MB * MEGABYTE  # the sheet comes back as text, with the answers
    return REQUEST_BYTES + (settings.backup_mb * MEGABYTE if path == "/restore" else 0)


def _check_request() -> None:
    if len(request.host) > _LONGEST_HOST or isinstance(request.routing_exception, BadHost):
        abort(400)
    request.max_content_length = request.max_form_memory_size = most_bytes(request.path, config())
    _check_whole_body(request.max_content_length)
    if request.method not in ("GET", "HEAD", "OPTIONS") and _from_another_site():
        abort(403)


def _check_whole_body(limit: int) -> None:
    """Refuse a body that is too large or cut off.

    Under some WSGI servers, Werkzeug takes a body that is cut off for a whole one.
    """
    stated = request.content_length
    if (stated or 0) >= limit or len(request.get_data()) >= limit:
        abort(413)
    if stated is not None and len(request.get_data()) != stated:
        abort(400)


def _from_another_site() -> bool:
    """Whether another site sent this request, by `Sec-Fetch-Site` or, over plain http, `Origin`.

    A form token could expire: a board stays open all evening, and a tap can wait longer still.
    """
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("Origin")
    ours = (request.host, urlsplit(config().public_url or request.host_url).netloc)
    return origin is not None and origin.partition("://")[2] not in ours


def _add_headers(response: Response) -> Response:
    if request.blueprint == "assets" and response.status_code < 400:
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response
    response.headers.extend(HEADERS)
    if response.mimetype == "application/pdf":
        # WebKit applies the policy to its own viewer, which then shrinks to a stamp.
        response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    if request.path.startswith(("/t/", "/w/")):
        response.headers["X-Robots-Tag"] = "noindex"
    return response
