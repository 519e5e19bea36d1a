"""The board's HTML: the same fragment for the page, a tap's reply and a live update."""

from functools import lru_cache

from flask import current_app, url_for
from markupsafe import Markup

from scoreboard import language, rules
from scoreboard.reports.chart import score_chart
from scoreboard.store.games import StoredGame
from scoreboard.values.games import UNDO
from scoreboard.web.board import view
from scoreboard.web.context import Visit, table, visit
from scoreboard.wording.refusals import why_refused

_TAPS_LISTED = 4  # a phone that lost a reply finds its tap among the latest


def fragment(game: StoredGame) -> Markup:
    watching, settings, spoken = visit().watching, game.state.settings, language.current.get()
    parts = [_part("card", card, settings, spoken) for card in view.cards(game, watching)]
    menus = [] if watching or game.over else view.menus(game)
    return _render(
        "board/_board.html",
        game=game,
        state=game.state,
        address=url_for("board.show"),
        watch_address=url_for("board.show", **Visit(table(), watching=True).link),
        title=visit().title,
        watching=watching,
        cards=parts,
        menus=[_part("menu", menu, settings, spoken) for menu in menus],
        taken=[entry.tap for entry in game.log.since(game.log.number - _TAPS_LISTED) if entry.tap],
        undone=game.log.action == UNDO,
        why_no_undo=_why_no_undo(game),
        chart=score_chart(rules.lines(game.state), game.names) if game.over else None,
    )


def _why_no_undo(game: StoredGame) -> str:
    """In a stopped game the button resumes it, which is always possible."""
    reason = None if game.stopped else rules.refusal(game.state, UNDO)
    return why_refused(reason, UNDO, game.state.players[0], game.names) if reason else ""


# Each cache is keyed by all that its template reads.
@lru_cache(maxsize=4096)
def _part(name: str, shown: view.Card | view.Menu, settings: rules.Settings, spoken: str) -> Markup:
    """Most taps leave most players as they were."""
    buttons = {button.verb: _button(button, spoken) for button in view.buttons(shown)}
    values = {**shown._asdict(), "buttons": buttons, "answers": view.ANSWERS, "settings": settings}
    return _render(f"board/_{name}.html", **values)


@lru_cache(maxsize=32_768)
def _button(button: view.Button, spoken: str) -> Markup:
    return _render("board/_button.html", **button._asdict(), text=view.captions().get(button.verb))


def _render(template: str, **values: object) -> Markup:
    return Markup(current_app.jinja_env.get_template(template).render(values))
