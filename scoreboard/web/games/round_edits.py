"""Changing an earlier round: say what happened, see what that does, and confirm it.

An address names the round by its *anchor*: the number of its first entry in the log.
"""

from functools import partial

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.model.errors import Code, Refusal
from scoreboard.rules.round_edits import Revision
from scoreboard.store.games import games, round_edits
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import table, typed
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent
from scoreboard.web.games.round_form import RoundForm
from scoreboard.wording.errors import explain

blueprint = Blueprint(
    "round_edits", __name__, url_prefix=f"{GROUP}/games/<game:number>/rounds/<id:anchor>"
)


@blueprint.get("")
def show(number: int, anchor: int) -> ResponseReturnValue:
    """Show the round with the changes so far, and what they would do to the game."""
    game = games.load(table(), number)
    try:
        return _page(game, anchor, RoundForm(game, round_edits.find(game, anchor), request.args))
    except Refusal as refusal:
        if refusal.code is not Code.GAME_CHANGED:  # that code comes with Back, after the edit
            raise
        flash(_("That round has been changed. This is how the game stands now."))
        return see("history.game", number=number, _anchor="rounds")


@blueprint.post("")
def confirm(number: int, anchor: int) -> ResponseReturnValue:
    """Store the changed round. If the game has changed meanwhile, show the effect again."""
    try:
        round_edits.store(table(), number, partial(_revision, anchor), sent())
    except Refusal as refusal:
        if refusal.code not in (Code.GAME_CHANGED, Code.CHANGED_MEANWHILE):
            raise
        flash(explain(refusal))
        draft = {name: typed(name) for name in ("new", "actions", "winner")}
        return see(".show", number=number, anchor=anchor, _anchor="effect", **draft)
    if number == games.last_number(table()):
        return see("board.show")
    flash(_("The round has been changed."))
    return see("history.game", number=number)


def _revision(anchor: int, game: StoredGame) -> Revision:
    form = RoundForm(game, round_edits.find(game, anchor), request.form)
    if form.needs_a_winner or not form.changed:
        raise Refusal(Code.GAME_CHANGED)
    return form.revision()


def _page(game: StoredGame, anchor: int, form: RoundForm) -> str:
    revision = form.revision() if form.changed and not form.needs_a_winner else None
    return render_template(
        "games/round_edit.html", game=game, anchor=anchor, form=form, revision=revision
    )
