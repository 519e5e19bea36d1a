"""Long polling: `<path>/live?after=N` gives what is at that path, once it is not at version N.

It passes any proxy, and asking every second would cost 10,000 requests a second at full size.

Our own server holds these requests itself, and only comes here for the answer. Under any other WSGI
server a phone waits here, which costs a thread.
"""

from collections.abc import Callable

from flask import Response, current_app, request

from scoreboard.store.db import notices, transactions
from scoreboard.web.core.access import reopen
from scoreboard.web.core.context import config

LIVE = "/live"
WAIT_SECONDS = 25  # under the half minute after which proxies and mobile networks hang up
NO_ROOM_SECONDS = 5  # until a phone asks again, if too many were waiting
_WAITING_THREADS = 200


def long_poll(version: Callable[[], int], html: Callable[[], str]) -> Response:
    """Answer a poll: with `html()` if `version()` is not the phone's, and else with a 204."""
    live, topic = notices.live(), request.path.removesuffix(LIVE)
    after, found = request.args.get("after", type=int), version()
    live.publish(topic, found)
    if after == found and not current_app.config["SERVER_HOLDS_POLLS"]:
        transactions.release()
        if not live.wait(topic, found, WAIT_SECONDS, config().most_waiting(_WAITING_THREADS)):
            return Response(status=204, headers={"Retry-After": str(NO_ROOM_SECONDS)})
        reopen()
        found = version()
    return Response(status=204) if after == found else at_version(html(), found)


def at_version(html: str, version: int) -> Response:
    """Return a reply with this HTML, and its version in a header."""
    return Response(html, headers={"Scoreboard-Version": str(version)})
