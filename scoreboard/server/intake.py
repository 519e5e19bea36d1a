"""The ASGI app, which takes each request in whole before anything acts on it."""

from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Flask

from scoreboard.model.limits import REQUEST_BYTES
from scoreboard.server.polls import Polls, is_poll
from scoreboard.server.workers import Receive, Reply, Scope, Send, Workers
from scoreboard.web.core.security import most_bytes
from scoreboard.web.core.uploads import NOT_KEPT

_THREADS = 8  # Python runs one at a time: more would only wait for the database


class Intake:
    """The app that uvicorn calls. It hands polls to `Polls`, and all other requests to Flask.

    `most_waiting` is how many phones may wait at once.
    """

    def __init__(self, app: Flask, most_waiting: int) -> None:
        self._config = app.config["SCOREBOARD"]
        self._workers = Workers(app, _THREADS)
        self._for_large_files = Workers(app, 1)  # one at a time, to bound their memory
        self.polls = Polls(app.extensions["live"], self._workers, most_waiting)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answering = self.polls.answer(scope) if is_poll(scope) else self._answer(scope, receive)
        if reply := await answering:
            await reply.send(send)

    async def _answer(self, scope: Scope, receive: Receive) -> Reply | None:
        """Return Flask's reply, which is a refusal if the disk has no room for the body."""
        try:
            return await self._answer_with_body(scope, receive)
        except OSError as error:
            return await self._workers.answer(_with_size(scope, 0) | {NOT_KEPT: str(error)})

    async def _answer_with_body(self, scope: Scope, receive: Receive) -> Reply | None:
        """Read the request's body, and return Flask's reply. Return None if the phone hung up."""
        limit = most_bytes(scope["path"], self._config)
        with SpooledTemporaryFile(REQUEST_BYTES) as body:
            size = _stated_size(scope)
            if size < limit:
                if not await _take_in(receive, body, limit):
                    return None
                size = body.tell()
            # A body that is too large is not read in whole: Flask refuses it by its size.
            # Every upload counts as large, because a small file can unpack to much.
            is_file = limit > REQUEST_BYTES and 0 < size < limit
            workers = self._for_large_files if is_file else self._workers
            body.seek(0)
            return await self.polls.share(scope, workers.answer(_with_size(scope, size), body))


async def _take_in(receive: Receive, body: IO[bytes], limit: int) -> bool:
    """Write the request's body to `body`, up to the limit. Return False if the phone hung up."""
    while body.tell() < limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return False
        body.write(message["body"])
        if not message["more_body"]:
            break
    return True


def _stated_size(scope: Scope) -> int:
    return int(dict(scope["headers"]).get(b"content-length", 0))


def _with_size(scope: Scope, size: int) -> Scope:
    """Return the request with this Content-Length, and without headers that have "_" in the name.

    WSGI cannot tell "x_y" from "x-y", so the first could pose as a proxy's header.
    """
    headers = [
        (name, value)
        for name, value in scope["headers"]
        if name not in (b"content-length", b"transfer-encoding") and b"_" not in name
    ]
    return scope | {"headers": [*headers, (b"content-length", b"%d" % size)]}
