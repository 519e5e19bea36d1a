"""The board's page, and what it fetches later: live updates, the menus and the facts."""

from typing import Any

from flask import Blueprint, Response, make_response, render_template, request, session
from flask.typing import ResponseReturnValue

from scoreboard.store.games import current, tables
from scoreboard.web.board import facts
from scoreboard.web.board.fragments import board_html, menus_html
from scoreboard.web.board.share import share_link
from scoreboard.web.core import phone_cookie, simple_board
from scoreboard.web.core.access import GROUP, for_guests, watchable
from scoreboard.web.core.addresses import is_local, qr_data_uri
from scoreboard.web.core.context import table, visit
from scoreboard.web.core.polling import long_poll
from scoreboard.web.core.replies import see

blueprint = Blueprint("board", __name__)


@blueprint.get(GROUP)
@watchable
@for_guests
def show() -> ResponseReturnValue:
    """Show the table's board. While a tournament runs, the watching link leads to the wall."""
    if "simple" in request.args:  # redirect without it, so that a copied address imposes no board
        return simple_board.with_cookie(see(".show"))
    phone_cookie.remember(visit())
    if visit().watching and visit().follows_a_tournament:
        return see("wall.show")
    if table().tournament and tables.is_empty(table()):
        return render_template("board/empty.html", version=tables.version(table())), 404
    game, kept = current.game(table()), session.pop("kept", {})
    html = render_template(
        "board/page.html",
        game=game,
        board=board_html(game),
        menus=menus_html(game, kept),
        shows_result=game.shows_result and "scores" not in request.args,
        anyway=kept.get("anyway"),
        link=share_link,
        qr_data_uri=qr_data_uri,
        only_here=is_local(share_link(watching=True)),
    )
    return simple_board.with_cookie(make_response(html))


@blueprint.get(f"{GROUP}/live")
@watchable
@for_guests
def poll() -> Response:
    """Return the board once it has changed.

    `Scoreboard-Moved` has a watcher reload, to the wall.
    """
    reply = long_poll(lambda: tables.version(table()), lambda: board_html(current.game(table())))
    if visit().watching and visit().follows_a_tournament:
        reply.headers["Scoreboard-Moved"] = "1"
    return reply


@blueprint.get(f"{GROUP}/menus")
@watchable
@for_guests
def menus() -> str:
    return menus_html(current.game(table()), {})


@blueprint.get(f"{GROUP}/state")
@for_guests
def state() -> dict[str, Any]:
    """Return the facts that a phone plays on from, and the board unless it has that version."""
    game = current.game(table())
    has_the_board = request.args.get("known", type=int) == game.version
    return {
        "html": None if has_the_board else board_html(game),
        "facts": facts.of_table(game),
    }
