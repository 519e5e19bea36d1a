"""Uploads on a full disk: reading one needs no file, and one that found no room gets a 503."""

from io import BytesIO
from typing import IO

from flask import Flask, Request, current_app, request
from werkzeug.exceptions import ServiceUnavailable

# Under this key of the ASGI scope, our own server says why it could not keep a request's body.
NOT_KEPT = "scoreboard.not_kept"


class _InMemory(Request):
    """A request whose files stay in memory, where `security` has put its whole body already."""

    def _get_file_stream(self, *_about: object, **_more: object) -> IO[bytes]:
        return BytesIO()


def init_app(app: Flask) -> None:
    app.request_class = _InMemory
    app.before_request(_refuse_if_not_kept)


def _refuse_if_not_kept() -> None:
    if cause := request.environ.get("asgi.scope", {}).get(NOT_KEPT):
        current_app.logger.warning("Cannot take in an upload: %s", cause)
        raise ServiceUnavailable(retry_after=2)
