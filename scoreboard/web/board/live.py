"""`<link>/live?after=N`: the board, once it is no longer at version N.

Our own server holds these requests itself, and only comes here for the answer. Under any other
WSGI server a phone waits here, which costs a thread.
"""

from flask import Blueprint, Response, current_app, request

from scoreboard.store import current, database, notices
from scoreboard.web.access import GROUP, reopen, watchable
from scoreboard.web.board.fragments import board_reply
from scoreboard.web.context import config, group, visit

WAIT_SECONDS = 25  # under the half minute after which proxies and mobile networks hang up
NO_ROOM_SECONDS = 5
_WAITING_THREADS = 200

blueprint = Blueprint("live", __name__)


@blueprint.get(f"{GROUP}/live")
@watchable
def poll() -> Response:
    live, after = notices.live(), request.args.get("after", type=int)
    live.publish(visit().path, group().version)
    if after == group().version and not current_app.config["SERVER_HOLDS_POLLS"]:
        database.release()
        if not live.wait(visit().path, after, WAIT_SECONDS, config().places(_WAITING_THREADS)):
            return Response(status=204, headers={"Retry-After": str(NO_ROOM_SECONDS)})
        reopen()
    if after == group().version:
        return Response(status=204)
    return board_reply(current.game(group()))
