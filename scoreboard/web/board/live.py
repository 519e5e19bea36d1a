"""Live boards: the board as it is now, and ringing for the phones that `LongPoll` holds."""

from functools import partial

from flask import Blueprint, Flask, Response, current_app, g, request

from scoreboard.store import board, notices
from scoreboard.web.access import TABLE, watchable
from scoreboard.web.board.fragment import fragment
from scoreboard.web.board.long_poll import LongPoll
from scoreboard.web.board.waiting import WaitingRoom
from scoreboard.web.context import table

blueprint = Blueprint("live", __name__)


def init_app(app: Flask) -> None:
    places = app.config["SCOREBOARD"].waiting_phones
    room = app.extensions["waiting_room"] = WaitingRoom(places)
    app.wsgi_app = LongPoll(app.wsgi_app, room, links=places + 1)  # type: ignore[method-assign]
    app.after_request(_ring_after_a_change)
    with app.app_context():
        notices.listen(room.ring, room.closed)


def waiting_room(app: Flask) -> WaitingRoom:
    room: WaitingRoom = app.extensions["waiting_room"]
    return room


@blueprint.get(f"{TABLE}/live")
@watchable
def poll() -> Response:
    game = board.current_game(table())
    response = Response(fragment(game))
    response.set_etag(f"{table().id}-{game.table_version}", weak=True)
    return response


def _ring_after_a_change(response: Response) -> Response:
    """Only once the reply is sent: the phone that tapped should not queue behind the others."""
    if request.method == "POST" and "visit" in g:
        response.call_on_close(partial(waiting_room(current_app).ring, table().id))
    return response
