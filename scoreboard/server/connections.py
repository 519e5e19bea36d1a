"""Sockets: listening, having enough of them, and hanging up on those that have gone silent."""

import asyncio
import socket
import sys
from contextlib import suppress

from httptools import HttpParserError
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from scoreboard.config import BadConfig

SILENT_SECONDS = 30
HUNG_UP = "scoreboard.hung_up"  # in the ASGI scope: a future that is done once the phone has gone
_HEAD_BYTES = 64_000
_HEAD_TOO_LARGE = "The request's headers are too large."
_OPEN_FILES = (65_536, 10_240)  # macOS may refuse more than the second, whatever its limit says


def listen(host: str, port: int) -> socket.socket:
    """Return a socket that listens at this address, or raise `BadConfig` with the reason."""
    try:
        family, *_, address = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)[0]
    except (socket.gaierror, UnicodeError):
        raise BadConfig(
            f"Cannot listen on {host!r:.60}: give an address of this computer, such as 127.0.0.1."
        ) from None
    try:
        return socket.create_server(address, family=family, dualstack_ipv6=address[0] == "::")
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]  # the rest repeats the address
        raise BadConfig(
            f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host."
        ) from None


def raise_open_file_limit() -> int:
    """Raise this process's limit on open files, and return it. Each phone needs one file."""
    if sys.platform == "win32":
        return _OPEN_FILES[0]  # Windows has no such limit on sockets
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _OPEN_FILES:
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))
            return max(soft, limit)
    return soft


class Connection(HttpToolsProtocol):
    """A connection that hangs up on a request that stalls, and refuses oversized headers.

    uvicorn alone would wait for ever, and read headers of any size.
    """

    _owes_a_request = True  # the phone has yet to send a request, or the rest of one
    _head_bytes = 0  # of the headers that are coming in: those before a body, or after it
    _silence: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._hung_up = self.loop.create_future()
        tcp = transport.get_extra_info("socket")
        tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if sys.platform == "linux":  # for a phone that stops reading its reply
            tcp.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 2 * SILENT_SECONDS * 1000)
        self._time_the_silence()

    def data_received(self, data: bytes) -> None:
        self._owes_a_request = True
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > _HEAD_BYTES:
            self.send_400_response(_HEAD_TOO_LARGE)
        self._time_the_silence()

    def on_headers_complete(self) -> None:
        # Headers can begin and end within one read, so `data_received` alone would miss them.
        size = len(self.url) + sum(len(name) + len(value) for name, value in self.headers)
        if size > _HEAD_BYTES:
            self.send_400_response(_HEAD_TOO_LARGE)
            raise HttpParserError  # stops the parser, which would go on to the body
        self._head_bytes = 0
        # ASGI's own way to tell, `receive`, would cost each waiting phone a second task.
        self.scope[HUNG_UP] = self._hung_up  # type: ignore[literal-required]
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._owes_a_request, self._head_bytes = False, 0
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        if not self.transport.is_closing():  # a request gets only its first refusal
            super().send_400_response(msg)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._hung_up.set_result(None)
        self._owes_a_request = False
        self._time_the_silence()

    def shutdown(self) -> None:
        if self._owes_a_request:
            self.transport.close()
        else:
            super().shutdown()

    def _time_the_silence(self) -> None:
        """Restart the timer that hangs up, or stop it if the phone owes no request."""
        if self._silence:
            self._silence.cancel()
        self._silence = None
        if self._owes_a_request:
            self._silence = self.loop.call_later(SILENT_SECONDS, self.transport.close)
