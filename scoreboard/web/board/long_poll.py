"""Holds a request for <link>/live?after=N until the board is no longer at version N.

This sits in front of Flask. Polls far outnumber taps, and one that only has to wait needs no
request context and no database. The phones that a change wakes share one answer of the app,
which is usually the very reply that the tap got.
"""

import re
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cachetools import LRUCache
from werkzeug import Request, Response

from scoreboard.web.board.waiting import WaitingRoom
from scoreboard.web.languages import language_of
from scoreboard.web.security import HEADERS

WAIT_SECONDS = 25  # under the half minute after which proxies and mobile networks hang up
NO_ROOM_SECONDS = 5
_TRUST_SECONDS = 120  # after which a change that rang no bell is noticed all the same

_LIVE = "/live"
_AFTER = re.compile(r"after=([0-9]{1,10})")
_TAG = re.compile(r'W/"(\d+)-(\d+)"')  # on a board: its table's id, and its version


class _Answer(NamedTuple):
    table_id: int  # 0 if this is no board, like the version
    version: int
    read_at: float
    status: str
    headers: list[tuple[str, str]]
    body: bytes


@dataclass(slots=True)
class _Audience:
    """The phones under one link that want the same language and encoding."""

    answer: _Answer
    asking: threading.Lock = field(default_factory=threading.Lock)


class LongPoll:
    def __init__(self, app: WSGIApplication, room: WaitingRoom, audiences: int) -> None:
        self._app, self._room = app, room
        self._audiences: LRUCache[tuple[str, ...], _Audience] = LRUCache(audiences)
        self._lock = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_poll = environ["REQUEST_METHOD"] == "GET" and environ["PATH_INFO"].endswith(_LIVE)
        if not is_poll or not (query := _AFTER.fullmatch(environ.get("QUERY_STRING", ""))):
            return self._app(environ, start_response)
        after, deadline = int(query[1]), monotonic() + WAIT_SECONDS
        audience, answer = self._first_look(environ, after)
        while answer.table_id and answer.version == after:
            if not self._room.wait(answer.table_id, after, answer.read_at, deadline):
                return _no_news(start_response, ("Retry-After", str(NO_ROOM_SECONDS)))
            if self._room.closed.is_set() or not self._is_outdated(answer):
                return _no_news(start_response)
            with audience.asking:
                if (answer := audience.answer).version < after or self._is_outdated(answer):
                    answer = audience.answer = self._ask(environ)
            if answer.version == after and self._is_outdated(answer):
                # The bell knew of a version that the database does not have. Do not spin on it.
                return _no_news(start_response, ("Retry-After", str(NO_ROOM_SECONDS)))
        start_response(answer.status, list(answer.headers))
        return [answer.body]

    def pass_on(self, environ: WSGIEnvironment, reply: Response, read_at: float) -> None:
        """Keep the board that a tap got, for the phones that the tap is about to wake."""
        if (answer := _answer(reply, read_at)).table_id and (audience := self._find(environ)):
            audience.answer = answer

    def _first_look(self, environ: WSGIEnvironment, after: int) -> tuple[_Audience, _Answer]:
        """A recent answer is trusted to say "wait". To show a board, the app is asked."""
        if audience := self._find(environ):
            answer = audience.answer
            if answer.version == after > 0 and monotonic() - answer.read_at < _TRUST_SECONDS:
                return audience, answer
        answer = self._ask(environ)
        audience = audience or _Audience(answer)
        if answer.table_id:
            with self._lock:
                audience = self._audiences.setdefault(_key(environ), audience)
            audience.answer = answer
        return audience, answer

    def _find(self, environ: WSGIEnvironment) -> _Audience | None:
        key = _key(environ)
        with self._lock:
            return self._audiences.get(key)

    def _is_outdated(self, answer: _Answer) -> bool:
        return self._room.has_news(answer.table_id, answer.version, answer.read_at)

    def _ask(self, environ: WSGIEnvironment) -> _Answer:
        read_at = monotonic()
        return _answer(Response.from_app(self._app, environ, buffered=True), read_at)


def _key(environ: WSGIEnvironment) -> tuple[str, ...]:
    link = environ["PATH_INFO"].removesuffix(_LIVE)
    return link, language_of(Request(environ, False)), environ.get("HTTP_ACCEPT_ENCODING", "")


def _answer(reply: Response, read_at: float) -> _Answer:
    tag = _TAG.fullmatch(reply.headers.get("ETag", ""))
    table_id, version = map(int, tag.groups()) if tag else (0, 0)
    headers = [header for header in reply.headers if header[0] != "Set-Cookie"]  # it is shared
    return _Answer(table_id, version, read_at, reply.status, headers, reply.get_data())


def _no_news(start_response: StartResponse, *headers: tuple[str, str]) -> Iterable[bytes]:
    start_response("204 No Content", [*HEADERS.items(), *headers])
    return []
