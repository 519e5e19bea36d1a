"""The board's page, and the taps on it."""

from flask import Blueprint, Response, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.store import board, current
from scoreboard.values.errors import BadInput, NeedsConfirming
from scoreboard.web import recent
from scoreboard.web.access import GROUP, watchable
from scoreboard.web.assets import BOARD_MODULES
from scoreboard.web.board.fragments import board_html, board_reply, menus_html
from scoreboard.web.board.share import is_local, share_link
from scoreboard.web.context import group, visit
from scoreboard.web.replies import see
from scoreboard.web.submissions import submission
from scoreboard.web.verbs import read_tap
from scoreboard.wording.errors import explain

blueprint = Blueprint("board", __name__)


@blueprint.get(GROUP)
@watchable
def show() -> str:
    recent.remember(visit())
    game = current.game(group())
    return render_template(
        "board/page.html",
        game=game,
        board=board_html(game),
        menus="" if visit().watching else menus_html(game),
        modules=BOARD_MODULES,
        link=share_link,
        only_here=is_local(share_link(watching=True)),
    )


@blueprint.get(f"{GROUP}/menus")
def menus() -> str:
    return menus_html(current.game(group()))


@blueprint.post(GROUP)
def tap() -> ResponseReturnValue:
    by_script = "HX-Request" in request.headers
    try:
        game = board.tap(group(), read_tap(request.form, None if by_script else submission()))
    except BadInput as refusal:
        if by_script:
            headers = {"Scoreboard-Confirm": "1"} if isinstance(refusal, NeedsConfirming) else {}
            return Response(explain(refusal), 409, headers, mimetype="text/plain")
        flash(f"{_('Not counted:')} {explain(refusal)}")
        return see(".show")
    return board_reply(game) if by_script else see(".show")
