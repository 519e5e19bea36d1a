"""Runs Flask in threads. Each gets a whole request and gives a whole reply, so awaits no phone."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import IO, Any, NamedTuple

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
    """A pool of threads that run the Flask app.

    A request goes to its thread once and comes back once. An adapter that streams, such as a2wsgi,
    makes that trip five times, and each time waits for a loop that is busy with polls.
    """

    def __init__(self, app: Flask, threads: int) -> None:
        self._app, self._threads = app, ThreadPoolExecutor(threads, "flask")

    def answer(self, scope: Scope, body: IO[bytes] | None = None) -> asyncio.Future[Reply]:
        """Start one request on its way through Flask, and return the whole reply to come."""
        environ = _environ(scope, body or BytesIO())
        return asyncio.get_running_loop().run_in_executor(self._threads, self._run, environ)

    def _run(self, environ: dict[str, Any]) -> Reply:
        started: list[Any] = []

        def start_response(status: str, headers: object, _error: object = None) -> Any:
            started[:] = status, headers

        parts = self._app(environ, start_response)
        try:
            body = b"".join(parts)
        finally:
            if hasattr(parts, "close"):
                parts.close()
        status, headers = started
        encoded = [(name.lower().encode(), text.encode("latin-1")) for name, text in headers]
        return Reply(int(status[:3]), encoded, body)


def _environ(scope: Scope, body: IO[bytes]) -> dict[str, Any]:
    """Return an ASGI request as WSGI has it."""
    host, port = scope.get("server") or ("localhost", 80)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or [""])[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": "http",
        "wsgi.input": body,
        "wsgi.errors": sys.stdout,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
        "asgi.scope": scope,
    }
    for name, value in scope["headers"]:
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            key = f"HTTP_{key}"
        if key in environ:
            text = environ[key] + ("; " if key == "HTTP_COOKIE" else ",") + text
        environ[key] = text
    return environ
