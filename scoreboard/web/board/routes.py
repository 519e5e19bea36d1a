"""The board's page, and the taps on it."""

from flask import Blueprint, Response, flash, make_response, render_template, request, session
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.rules import Action
from scoreboard.store import board, current
from scoreboard.values.errors import BadInput, NeedsConfirming, Rejected
from scoreboard.web import recent, simple_board
from scoreboard.web.access import GROUP, watchable
from scoreboard.web.assets import BOARD_MODULES
from scoreboard.web.board.fragments import board_html, board_reply, menus_html
from scoreboard.web.board.share import is_local, share_link
from scoreboard.web.context import group, typed, visit
from scoreboard.web.replies import see
from scoreboard.web.submissions import submission
from scoreboard.web.verbs import overruling, read_tap
from scoreboard.wording.errors import explain

blueprint = Blueprint("board", __name__)

_KEPT_LENGTH = 100


@blueprint.get(GROUP)
@watchable
def show() -> ResponseReturnValue:
    if "simple" in request.args:  # back without it, so that a copied address imposes nothing
        return simple_board.remembered(see(".show"))
    recent.remember(visit())
    game, kept = current.game(group()), session.pop("kept", {})
    html = render_template(
        "board/page.html",
        game=game,
        board=board_html(game),
        menus=menus_html(game, kept),
        shows_result=game.over and "scores" not in request.args,
        anyway=kept.get("anyway"),
        modules=BOARD_MODULES,
        link=share_link,
        only_here=is_local(share_link(watching=True)),
    )
    return simple_board.remembered(make_response(html))


@blueprint.get(f"{GROUP}/menus")
@watchable
def menus() -> str:
    return menus_html(current.game(group()), {})


@blueprint.post(GROUP)
def tap() -> ResponseReturnValue:
    by_script = "HX-Request" in request.headers
    try:
        game = board.tap(group(), read_tap(request.form, None if by_script else submission()))
    except BadInput as refusal:
        return _tell_script(refusal) if by_script else _tell_page(refusal)
    if by_script:
        return board_reply(game)
    # When a + ends the game, the next + must still find its button in the same place.
    counting = game.over and typed("tap").startswith(("plus", "minus"))
    return see(".show", scores=1 if counting else None)


def _tell_script(refusal: BadInput) -> Response:
    headers = {"Scoreboard-Confirm": "1"} if isinstance(refusal, NeedsConfirming) else {}
    headers |= {"Scoreboard-Anyway": "1"} if _overrulable(refusal) else {}
    return Response(explain(refusal), 409, headers, mimetype="text/plain")


def _tell_page(refusal: BadInput) -> ResponseReturnValue:
    """The page loads again, so what was typed goes along in the cookie."""
    flash(f"{_('Not counted:')} {explain(refusal)}")
    if action := _overrulable(refusal):
        session["kept"] = {"anyway": overruling(action)}
    elif (field := _field_of(typed("tap"))) in request.form:
        session["kept"] = {field: typed(field)[:_KEPT_LENGTH]}
    return see(".show")


def _field_of(value: str) -> str:
    return "newcomer" if value.startswith("join") else value.replace(" ", "-")[:_KEPT_LENGTH]


def _overrulable(refusal: BadInput) -> Action | None:
    if isinstance(refusal, Rejected) and refusal.facts.get("can_overrule"):
        return Action(**refusal.facts["action"])
    return None
