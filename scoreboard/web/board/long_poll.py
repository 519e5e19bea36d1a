"""Holds a request for /live?after=N until the board is no longer at version N.

This sits in front of Flask. Polls far outnumber taps, and one that only has to wait needs no
request context and no database. The phones that a change wakes share one answer from the app.
"""

import re
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from time import monotonic
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cachetools import LRUCache
from werkzeug import Request
from werkzeug.test import run_wsgi_app

from scoreboard.web.board.waiting import WaitingRoom
from scoreboard.web.languages import language_of
from scoreboard.web.security import HEADERS

WAIT_SECONDS = 25  # under the half minute after which proxies and mobile networks hang up
NO_ROOM_SECONDS = 5

_AFTER = re.compile(r"after=([0-9]{1,10})")
_TAG = re.compile(r'W/"(\d+)-(\d+)"')  # the table's id and its version


@dataclass(frozen=True, slots=True)
class _Answer:
    asked_at: float
    status: str
    headers: list[tuple[str, str]]
    body: bytes
    table_id: int  # 0 in an error, like the version
    version: int


@dataclass(slots=True)
class _Latest:
    """The app's last answer under one link, in one language and encoding."""

    answer: _Answer
    asking: threading.Lock = field(default_factory=threading.Lock)


class LongPoll:
    def __init__(self, app: WSGIApplication, room: WaitingRoom, links: int) -> None:
        self._app, self._room = app, room
        self._latest: LRUCache[tuple[str, ...], _Latest] = LRUCache(links)
        self._lock = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        is_poll = environ["REQUEST_METHOD"] == "GET" and environ["PATH_INFO"].endswith("/live")
        if not is_poll or not (query := _AFTER.fullmatch(environ.get("QUERY_STRING", ""))):
            return self._app(environ, start_response)
        after, deadline = int(query[1]), monotonic() + WAIT_SECONDS
        latest, answer = self._first_look(environ, after)
        while answer.table_id and answer.version == after:
            if not self._room.wait(answer.table_id, answer.asked_at, deadline):
                return _no_news(start_response, ("Retry-After", str(NO_ROOM_SECONDS)))
            if self._room.closed.is_set() or not self._is_outdated(answer):
                return _no_news(start_response)
            with latest.asking:
                if latest.answer is answer or self._is_outdated(latest.answer):
                    latest.answer = self._ask(environ)
                answer = latest.answer
        start_response(answer.status, list(answer.headers))
        return [answer.body]

    def _first_look(self, environ: WSGIEnvironment, after: int) -> tuple[_Latest, _Answer]:
        """A recent answer is trusted to say "wait". To show a board, the app is asked."""
        encoding = environ.get("HTTP_ACCEPT_ENCODING", "")
        key = environ["PATH_INFO"], language_of(Request(environ, False)), encoding
        with self._lock:
            latest = self._latest.get(key)
        if latest:
            answer = latest.answer
            if answer.version == after > 0 and monotonic() - answer.asked_at < WAIT_SECONDS:
                return latest, answer
        answer = self._ask(environ)
        latest = latest or _Latest(answer)
        if answer.table_id:
            with self._lock:
                latest = self._latest.setdefault(key, latest)
            latest.answer = answer
        return latest, answer

    def _is_outdated(self, answer: _Answer) -> bool:
        return not answer.table_id or self._room.rung_since(answer.table_id, answer.asked_at)

    def _ask(self, environ: WSGIEnvironment) -> _Answer:
        asked_at = monotonic()
        body, status, headers = run_wsgi_app(self._app, environ, buffered=True)
        tag = _TAG.fullmatch(headers.get("ETag", ""))
        table_id, version = map(int, tag.groups()) if tag else (0, 0)
        del headers["Set-Cookie"]  # other phones get this answer too
        return _Answer(asked_at, status, list(headers), b"".join(body), table_id, version)


def _no_news(start_response: StartResponse, *headers: tuple[str, str]) -> Iterable[bytes]:
    start_response("204 No Content", [*HEADERS.items(), *headers])
    return []
