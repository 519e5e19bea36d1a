"""Changing an earlier round: say what happened, see what that does, and confirm it.

An address names the round by its *anchor*: the number of its first entry in the log.
"""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.model.errors import Code, Refusal
from scoreboard.store.games import games, round_edits
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import group, table, typed
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import submission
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
    game = games.load(table(), number)
    if not round_edits.is_done(group(), submission()):
        try:
            _store(game, anchor)
        except Refusal as refusal:
            if refusal.code is not Code.GAME_CHANGED:
                raise
            flash(explain(refusal))
            draft = {name: typed(name) for name in ("new", "actions", "winner")}
            return see(".show", number=number, anchor=anchor, _anchor="effect", **draft)
    if number == games.last_number(table()):
        return see("board.show")
    flash(_("The round has been changed."))
    return see("history.game", number=number)


def _store(game: StoredGame, anchor: int) -> None:
    form = RoundForm(game, round_edits.find(game, anchor), request.form)
    if typed("seen") != str(game.log.number) or form.needs_a_winner or not form.changed:
        raise Refusal(Code.GAME_CHANGED)
    round_edits.store(group(), game, form.revision(), submission())


def _page(game: StoredGame, anchor: int, form: RoundForm) -> str:
    revision = form.revision() if form.changed and not form.needs_a_winner else None
    return render_template(
        "games/round_edit.html", game=game, anchor=anchor, form=form, revision=revision
    )
