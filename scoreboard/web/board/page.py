"""The board's page, and the taps on it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, flash, make_response, render_template, request, session
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.model.errors import BadInput
from scoreboard.model.taps import Tap
from scoreboard.parsing import tap_fields
from scoreboard.parsing.taps import read_tap
from scoreboard.store.games import current, tables
from scoreboard.store.play import board
from scoreboard.web.board import facts
from scoreboard.web.board.fragments import board_html, board_reply, menus_html
from scoreboard.web.board.share import share_link
from scoreboard.web.core import recent_groups, simple_board
from scoreboard.web.core.access import GROUP, for_guests, watchable
from scoreboard.web.core.addresses import inline_code, is_local
from scoreboard.web.core.context import table, visit
from scoreboard.web.core.forms import not_understood, read_token
from scoreboard.web.core.polling import long_poll
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import submission
from scoreboard.web.play import verdict
from scoreboard.wording.errors import explain

blueprint = Blueprint("board", __name__)


@blueprint.get(GROUP)
@watchable
@for_guests
def show() -> ResponseReturnValue:
    if "simple" in request.args:  # back without it, so that a copied address imposes nothing
        return simple_board.remembered(see(".show"))
    recent_groups.remember(visit())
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
        inline_code=inline_code,
        only_here=is_local(share_link(watching=True)),
    )
    return simple_board.remembered(make_response(html))


@blueprint.get(f"{GROUP}/live")
@watchable
@for_guests
def poll() -> Response:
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
    """What a phone needs to play on, with the board unless it has that version already."""
    game = current.game(table())
    has_the_board = request.args.get("known", type=int) == game.version
    return {
        "html": None if has_the_board else board_html(game),
        "facts": facts.of_table(game),
    }


@blueprint.post(GROUP)
@for_guests
def tap() -> ResponseReturnValue:
    """The board's script sends its outbox as a list. Without a script, a form sends one tap."""
    if request.is_json:
        return _take(_outbox())
    try:
        board.tap(table(), _read(request.form, submission()))
    except BadInput as refusal:
        _keep_for_the_page(refusal)
    return see(".show")


def _read(form: Mapping[str, str], submitted: str | None = None) -> Tap:
    return replace(read_tap(form, submitted), by_guest=visit().is_guest)


def _outbox() -> list[dict[str, str]]:
    """A list of taps, each with an id and the fields that a form would have."""
    forms = request.get_json()
    if not (forms and isinstance(forms, list)):
        raise not_understood()
    if not all(isinstance(form, dict) and read_token(str(form.get("id") or "")) for form in forms):
        raise not_understood()
    return [
        {name: str(value) for name, value in form.items() if value is not None} for form in forms
    ]


def _take(forms: list[dict[str, str]]) -> ResponseReturnValue:
    """Every tap is dealt with. The reply is the board if all simply count, and else a verdict."""
    if not all("round" in form or "confirmed" in form for form in forms):
        # From a board of an earlier release. It loads this one, which converts its taps.
        return not_understood().args[0], 409
    taps, unreadable = [], {}
    for form in forms:
        try:
            taps.append(_read(form))
        except BadInput as refusal:
            unreadable[form["id"]] = refusal
    taken = board.take(table(), taps) if taps else {}
    if isinstance(taken, dict):
        return verdict.of_taps(taken, unreadable), 409
    return (verdict.of_taps({}, unreadable), 409) if unreadable else board_reply(taken)


def _keep_for_the_page(refusal: BadInput) -> None:
    """The page loads again, so what was typed goes along in the cookie."""
    flash(f"{_('Not counted:')} {explain(refusal)}")
    changes = verdict.anyway(refusal)
    if changes and "confirmed" not in changes:
        session["kept"] = {"anyway": changes.get("tap", request.form["tap"])}
    else:
        session["kept"] = tap_fields.to_keep(request.form)
