"""Holds `<link>/live?after=N` until the link is published at a newer version.

Waiting needs no thread and no database. The phones that a change wakes share one answer of Flask.
"""

import asyncio
import random
import re
from functools import partial

from scoreboard.live import Live
from scoreboard.server.audience import Audience
from scoreboard.server.connections import HUNG_UP
from scoreboard.server.workers import Reply, Scope, Workers
from scoreboard.web.core.polling import LIVE, NO_ROOM_SECONDS, WAIT_SECONDS
from scoreboard.web.core.security import HEADERS

_NO_NEWS = 204
_AFTER = re.compile(rb"(?:^|&)after=([0-9]{1,10})(?:&|$)")
_HEADERS = [(name.encode(), text.encode()) for name, text in HEADERS.items()]


class Polls:
    """The phones that wait for a change. At most `most_waiting` of them wait at once."""

    def __init__(self, live: Live, workers: Workers, most_waiting: int) -> None:
        self._live, self._workers, self._most_waiting = live, workers, most_waiting
        self._taps: dict[Audience, asyncio.Future[Reply]] = {}  # those that Flask is working on
        # The polls that Flask is working on, by audience, `after` and latest published version.
        self._questions: dict[tuple[Audience, int, int | None], asyncio.Future[Reply]] = {}
        self._closed = False

    async def answer(self, scope: Scope) -> Reply:
        """Answer a poll: at once if there is news, else after a change or when the time is up."""
        audience, after = Audience.of(scope), _after(scope)
        scope["headers"].clear()  # a browser's take 3 kB, for as long as its phone waits
        if self._may_have_news(audience, after):
            reply = await self._ask(audience, after)  # Flask publishes the version that it finds
            if reply.status != _NO_NEWS:
                return reply
        if self._closed or self._live.waiting >= self._most_waiting:
            return _no_news(("Retry-After", str(NO_ROOM_SECONDS)), ("Connection", "close"))
        await self._wait(audience.link, after, scope[HUNG_UP])
        if self._closed or not self._may_have_news(audience, after):
            return _no_news()
        return await self._news(audience, after)

    async def share(self, scope: Scope, tap: asyncio.Future[Reply]) -> Reply:
        """Await Flask's reply to a request, and meanwhile offer it to the polls of its audience.

        A tap's reply is the new board, so the phones that the tap wakes need not ask for it.
        """
        audience = Audience.of(scope)
        self._taps[audience] = tap
        try:
            return await tap
        finally:
            if self._taps.get(audience) is tap:
                del self._taps[audience]

    def close(self) -> None:
        """Send everyone away, so that the server can stop at once."""
        self._closed = True
        self._live.forget()

    def _may_have_news(self, audience: Audience, after: int) -> bool:
        return self._live.latest(audience.link) != after

    async def _wait(self, link: str, after: int, hung_up: asyncio.Future[None]) -> None:
        """Wait until there may be news, the time is up, or the phone hangs up."""
        loop = asyncio.get_running_loop()
        woken = loop.create_future()
        wake = partial(_end, woken)
        # Phones that came together, as after a restart, should not keep coming back together.
        timer = loop.call_later(WAIT_SECONDS * random.uniform(0.8, 1), wake)
        hung_up.add_done_callback(wake)
        with self._live.watching(link, after, partial(loop.call_soon_threadsafe, wake)):
            await woken
        hung_up.remove_done_callback(wake)
        timer.cancel()

    async def _news(self, audience: Audience, after: int) -> Reply:
        """Return the reply for a phone that was woken: the tap's if possible, else a new one."""
        if (tap := self._taps.get(audience)) and (await tap).board_version > after:
            return tap.result()
        reply = await self._ask(audience, after)
        if reply.status == _NO_NEWS and self._may_have_news(audience, after):
            # The database was put back to before the published version. Without a pause, the
            # phone would ask again and again.
            return _no_news(("Retry-After", "1"))
        return reply

    async def _ask(self, audience: Audience, after: int) -> Reply:
        """Return Flask's answer to a poll. Phones that ask the same meanwhile share that answer."""
        # An answer that was begun before a change will not do after it.
        key = audience, after, self._live.latest(audience.link)
        if key not in self._questions:
            self._questions[key] = self._workers.answer(audience.poll(after))
            self._questions[key].add_done_callback(lambda _answer: self._questions.pop(key))
        return await self._questions[key]


def is_poll(scope: Scope) -> bool:
    return bool(scope["method"] == "GET" and scope["path"].endswith(LIVE))


def _after(scope: Scope) -> int:
    """Return the version that the phone has, or else 0: no board has that, so it does not wait."""
    found = _AFTER.search(scope["query_string"])
    return int(found[1]) if found else 0


def _end(wait: asyncio.Future[None], *_cause: object) -> None:
    if not wait.done():
        wait.set_result(None)


def _no_news(*more: tuple[str, str]) -> Reply:
    return Reply(_NO_NEWS, _HEADERS + [(name.encode(), text.encode()) for name, text in more])
