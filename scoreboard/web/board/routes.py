"""The board's page, and the taps on it."""

from flask import Blueprint, Response, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.store import board
from scoreboard.values.errors import BadInput, NeedsConfirming
from scoreboard.web import recent
from scoreboard.web.access import TABLE, watchable
from scoreboard.web.assets import BOARD_MODULES
from scoreboard.web.board.fragment import fragment
from scoreboard.web.board.live import board_reply
from scoreboard.web.board.verbs import read_tap
from scoreboard.web.context import table, visit
from scoreboard.web.pages.share import is_local, share_link
from scoreboard.web.replies import see
from scoreboard.web.submissions import submission

blueprint = Blueprint("board", __name__)


@blueprint.get(TABLE)
@watchable
def show() -> str:
    recent.remember(visit())
    game = board.current_game(table())
    return render_template(
        "board/page.html",
        game=game,
        board=fragment(game),
        modules=BOARD_MODULES,
        link=share_link,
        only_here=is_local(share_link(watching=True)),
    )


@blueprint.post(TABLE)
def tap() -> ResponseReturnValue:
    by_script = "HX-Request" in request.headers
    try:
        game = board.tap(table(), read_tap(request.form, None if by_script else submission()))
    except BadInput as refusal:
        if by_script:
            headers = {"Scoreboard-Confirm": "1"} if isinstance(refusal, NeedsConfirming) else {}
            return Response(str(refusal), 409, headers, mimetype="text/plain")
        flash(f"{_('Not counted:')} {refusal}")
        return see(".show")
    return board_reply(game) if by_script else see(".show")
