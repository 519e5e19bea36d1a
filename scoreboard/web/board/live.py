"""Live boards: the board as it is now, and ringing for the phones that `LongPoll` holds."""

from functools import partial
from time import monotonic
from typing import Any

from flask import Blueprint, Flask, Response, after_this_request, current_app, request

from scoreboard.store import board, notices
from scoreboard.store.games import StoredGame
from scoreboard.web.access import TABLE, watchable
from scoreboard.web.board.fragment import fragment
from scoreboard.web.board.long_poll import LongPoll
from scoreboard.web.board.waiting import WaitingRoom
from scoreboard.web.context import table

blueprint = Blueprint("live", __name__)


def init_app(app: Flask) -> None:
    places = app.config["SCOREBOARD"].waiting_phones
    room = app.extensions["waiting_room"] = WaitingRoom(places)
    app.extensions["long_poll"] = LongPoll(app.wsgi_app, room, audiences=places + 1)
    app.wsgi_app = app.extensions["long_poll"]  # type: ignore[method-assign]
    notices.committed.connect(_ring_after_the_reply)
    with app.app_context():
        notices.listen(room.ring, room.ring_all, room.closed)


def waiting_room(app: Flask) -> WaitingRoom:
    room: WaitingRoom = app.extensions["waiting_room"]
    return room


def board_reply(game: StoredGame) -> Response:
    response = Response(fragment(game))
    response.set_etag(f"{table().id}-{game.table_version}", weak=True)
    return response


@blueprint.get(f"{TABLE}/live")
@watchable
def poll() -> Response:
    return board_reply(board.current_game(table()))


def _ring_after_the_reply(sender: None, table_id: int, version: int) -> None:
    """The phone that tapped should not queue behind the phones that it wakes."""
    long_poll, room = current_app.extensions["long_poll"], waiting_room(current_app)
    environ, committed_at = request.environ, monotonic()

    def when_sent(response: Response) -> None:
        long_poll.pass_on(environ, response, committed_at)
        room.ring(table_id, version)

    @after_this_request
    def arrange(response: Any) -> Any:
        response.call_on_close(partial(when_sent, response))
        return response
