"""Live boards by long poll: a phone asks for the version after its own, and waits for it."""

from functools import partial
from time import monotonic

from flask import Blueprint, Flask, Response, current_app, g, request

from scoreboard.store import board, database, notices, tables
from scoreboard.values.tables import Table
from scoreboard.web.access import TABLE, watchable
from scoreboard.web.board.fragment import fragment
from scoreboard.web.board.waiting import WaitingRoom
from scoreboard.web.context import Visit, table, visit

WAIT_SECONDS = 25  # under the half minute after which proxies and mobile networks hang up
NO_ROOM_SECONDS = 5

blueprint = Blueprint("live", __name__)


def init_app(app: Flask) -> None:
    room = app.extensions["waiting_room"] = WaitingRoom(app.config["SCOREBOARD"].waiting_phones)
    app.after_request(_ring_after_a_change)
    with app.app_context():
        notices.listen(room.ring, room.closed)


def waiting_room(app: Flask) -> WaitingRoom:
    room: WaitingRoom = app.extensions["waiting_room"]
    return room


@blueprint.get(f"{TABLE}/live")
@watchable
def poll() -> Response:
    after = request.args.get("after", type=int)
    if table().version == after:
        with waiting_room(current_app).place(table().id) as bell:
            if bell is None:
                return Response(status=204, headers={"Retry-After": str(NO_ROOM_SECONDS)})
            deadline = monotonic() + WAIT_SECONDS
            # Look once more first: a change just before the bell was hung up rang nothing.
            while _look_again().version == after:
                database.release()
                if (
                    not bell.wait(deadline - monotonic())
                    or waiting_room(current_app).closed.is_set()
                ):
                    return Response(status=204)
                bell.clear()
    return Response(fragment(board.current_game(table())))


def _look_again() -> Table:
    """By the secret, so that a link which was replaced meanwhile sees no more."""
    here = visit()
    g.visit = Visit(tables.find(here.link["secret"], here.watching), here.watching)
    return table()


def _ring_after_a_change(response: Response) -> Response:
    """Only once the reply is sent: the phone that tapped should not queue behind the others."""
    if request.method == "POST" and "visit" in g:
        response.call_on_close(partial(waiting_room(current_app).ring, table().id))
    return response
