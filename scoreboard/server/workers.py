"""Runs Flask in threads. Each gets a whole request and gives a whole reply, so awaits no phone."""

from collections.abc import Awaitable, Callable
from typing import IO, Any, NamedTuple, cast

from a2wsgi import WSGIMiddleware
from flask import Flask

# ASGI's own terms.
Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes = b""

    @property
    def board_version(self) -> int:
        """The version of the board in this reply, or 0 if it is no board that phones may share."""
        headers = dict(self.headers)
        return 0 if b"set-cookie" in headers else int(headers.get(b"scoreboard-version", 0))

    async def send(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body})


class Workers:
    """A pool of threads that run the Flask app."""

    def __init__(self, app: Flask, threads: int) -> None:
        self._app: Callable[..., Awaitable[None]] = WSGIMiddleware(cast(Any, app), threads)

    async def answer(self, scope: Scope, body: IO[bytes] | None = None) -> Reply:
        """Run one request through Flask, and return the whole reply."""
        messages: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body.read() if body else b""}

        async def collect(message: Message) -> None:
            messages.append(message)

        await self._app(scope, receive, collect)
        start, *parts = messages
        return Reply(start["status"], start["headers"], b"".join(part["body"] for part in parts))
