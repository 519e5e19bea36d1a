"""The board's HTML: the same for the page, a tap's reply and a live update."""

from collections.abc import Mapping

from flask import Response, render_template, url_for
from markupsafe import Markup

from scoreboard import rules
from scoreboard.reports.chart import score_chart
from scoreboard.store import roster
from scoreboard.store.games import StoredGame
from scoreboard.values.games import FINISH
from scoreboard.web.board import buttons, menus, view
from scoreboard.web.context import Visit, group, visit

_TAPS_LISTED = 4  # a phone that lost a reply finds its tap among the latest


def board_reply(game: StoredGame) -> Response:
    return Response(board_html(game), headers={"Scoreboard-Version": str(game.group_version)})


def board_html(game: StoredGame) -> Markup:
    watching, latest = visit().watching, game.log.since(game.log.number - _TAPS_LISTED)
    html = render_template(
        "board/_board.html",
        game=game,
        state=game.state,
        watch_address=url_for("board.show", **Visit(group(), watching=True).link),
        title=visit().title,
        watching=watching,
        seats=view.seats(game, watching),
        taken=[entry.origin.tap for entry in latest if entry.origin.tap],
        menus_key=menus.key(game),
        last_event=view.last_event(game),
        why_no_finish=buttons.why_not(game, FINISH),
        play_on=None if watching else view.play_on(game),
        why_no_undo=view.why_no_undo(game),
        chart=score_chart(rules.lines(game.state), game.names) if game.over else None,
    )
    return Markup(html)


def menus_html(game: StoredGame, kept: Mapping[str, str]) -> Markup:
    """They come with the page, and after that only when a phone asks. `kept` fills in fields."""
    html = render_template(
        "board/_menus.html",
        game=game,
        key=menus.key(game),
        players=menus.of_players(game),
        places=menus.places_to_join(game),
        regulars=menus.who_could_join(game, list(roster.members(group()).values())),
        settings=menus.settings(game),
        kept=kept,
    )
    return Markup(html)
