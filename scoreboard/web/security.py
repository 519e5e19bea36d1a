"""What every request must pass, and what every reply says."""

from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from scoreboard.values.limits import MEGABYTE, REQUEST_BYTES
from scoreboard.web.assets import RELEASE
from scoreboard.web.context import config

POLICY = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    # Not "no-referrer": that turns Origin into "null", which is all that plain http has.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# The release tells the board that a reply is ours rather than a wifi portal's, and when to reload.
HEADERS = {**POLICY, "Scoreboard-Release": RELEASE}


def init_app(app: Flask) -> None:
    app.before_request(_check_request)
    app.after_request(_add_headers)


def _check_request() -> None:
    if request.endpoint == "restore.upload":
        request.max_content_length = config().backup_mb * MEGABYTE + REQUEST_BYTES
    # A chunked body has no stated length, and Werkzeug would cut it off at the limit in silence.
    chunked = "Transfer-Encoding" in request.headers
    size = len(request.get_data()) if chunked else request.content_length or 0
    if size >= (request.max_content_length or 0):
        abort(413)
    if request.method not in ("GET", "HEAD", "OPTIONS") and _from_another_site():
        abort(403)


def _from_another_site() -> bool:
    """Told by the browser's own headers: unlike a token, they cannot expire during an evening."""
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
