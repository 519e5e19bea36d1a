"""The board's HTML: the same for the page, a tap's reply and a live update."""

from flask import Response, render_template, url_for
from markupsafe import Markup

from scoreboard import rules
from scoreboard.reports.chart import score_chart
from scoreboard.store.games import StoredGame
from scoreboard.values.games import UNDO
from scoreboard.web.board import view
from scoreboard.web.context import Visit, group, visit

_TAPS_LISTED = 4  # a phone that lost a reply finds its tap among the latest


def board_reply(game: StoredGame) -> Response:
    return Response(board_html(game), headers={"Scoreboard-Version": str(game.group_version)})


def board_html(game: StoredGame) -> Markup:
    watching = visit().watching
    html = render_template(
        "board/_board.html",
        game=game,
        state=game.state,
        watch_address=url_for("board.show", **Visit(group(), watching=True).link),
        title=visit().title,
        watching=watching,
        seats=view.seats(game, watching),
        taken=[entry.tap for entry in game.log.since(game.log.number - _TAPS_LISTED) if entry.tap],
        undone=game.log.action == UNDO,
        why_no_undo=view.why_no_undo(game),
        chart=score_chart(rules.lines(game.state), game.names) if game.over else None,
    )
    return Markup(html)


def menus_html(game: StoredGame) -> Markup:
    """The players' menus. They come with the page, and after that only when a phone asks."""
    return Markup(render_template("board/_menus.html", game=game, menus=view.menus(game)))
