"""The board's page, and the taps on it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, flash, make_response, render_template, request, session
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.rules import Action
from scoreboard.store import board, current, tables
from scoreboard.values.errors import BadInput, NeedsConfirming, Rejected
from scoreboard.values.taps import Tap
from scoreboard.web import recent, sheet_fields, simple_board
from scoreboard.web.access import GROUP, for_guests, watchable
from scoreboard.web.addresses import is_local
from scoreboard.web.board import facts, older_taps
from scoreboard.web.board.fragments import board_html, board_reply, menus_html
from scoreboard.web.board.share import share_link
from scoreboard.web.context import table, visit
from scoreboard.web.forms import not_understood
from scoreboard.web.polling import long_poll
from scoreboard.web.replies import see
from scoreboard.web.submissions import submission
from scoreboard.web.verbs import overruling, read_tap
from scoreboard.wording.errors import explain

blueprint = Blueprint("board", __name__)


@blueprint.get(GROUP)
@watchable
@for_guests
def show() -> ResponseReturnValue:
    if "simple" in request.args:  # back without it, so that a copied address imposes nothing
        return simple_board.remembered(see(".show"))
    recent.remember(visit())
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
    since = request.args.get("since", game.number, type=int)
    has_the_board = request.args.get("known", type=int) == game.version
    return {
        "html": None if has_the_board else board_html(game),
        "facts": facts.of_table(game, since),
    }


@blueprint.post(GROUP)
@for_guests
def tap() -> ResponseReturnValue:
    if request.is_json:
        return _take_in_order(older_taps.with_rounds(_outbox()))
    by_script = "HX-Request" in request.headers
    try:
        game = board.tap(table(), _read(request.form, None if by_script else submission()))
    except BadInput as refusal:
        return _tell_script(refusal) if by_script else _tell_page(refusal)
    return board_reply(game) if by_script else see(".show")


def _read(form: Mapping[str, str], submitted: str | None) -> Tap:
    return replace(read_tap(form, submitted), by_guest=visit().is_guest)


def _outbox() -> list[dict[str, str]]:
    """A list of taps, each with the fields that a form would have."""
    forms = request.get_json()
    if not (forms and isinstance(forms, list) and all(isinstance(it, dict) for it in forms)):
        raise not_understood()
    return [
        {name: str(value) for name, value in form.items() if value is not None} for form in forms
    ]


def _take_in_order(forms: list[dict[str, str]]) -> Response:
    """Up to the first that is refused. `Scoreboard-Taken` says how many came before that one."""
    with suppress(BadInput):  # together if they can: a commit costs far more than a tap
        return board_reply(board.all_or_none(table(), [_read(form, None) for form in forms]))
    for taken, form in enumerate(forms):
        try:
            game = board.tap(table(), _read(form, None))
        except BadInput as refusal:
            reply = _tell_script(refusal)
            reply.headers["Scoreboard-Taken"] = str(taken)
            return reply
    return board_reply(game)


def _tell_script(refusal: BadInput) -> Response:
    headers = {"Scoreboard-Confirm": "1"} if isinstance(refusal, NeedsConfirming) else {}
    headers |= {"Scoreboard-Anyway": "1"} if _overrulable(refusal) else {}
    return Response(explain(refusal), 409, headers, mimetype="text/plain")


def _tell_page(refusal: BadInput) -> ResponseReturnValue:
    """The page loads again, so what was typed goes along in the cookie."""
    flash(f"{_('Not counted:')} {explain(refusal)}")
    if action := _overrulable(refusal):
        session["kept"] = {"anyway": overruling(action)}
    else:
        session["kept"] = sheet_fields.to_keep(request.form)
    return see(".show")


def _overrulable(refusal: BadInput) -> Action | None:
    if isinstance(refusal, Rejected) and refusal.facts.get("can_overrule"):
        return Action(**refusal.facts["action"])
    return None
