"""The next game at a table, with other players, seats or settings."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.store import board, games, roster
from scoreboard.web.access import TABLE
from scoreboard.web.context import table
from scoreboard.web.replies import see
from scoreboard.web.setup_form import SetupForm
from scoreboard.web.submissions import submission

blueprint = Blueprint("new_game", __name__, url_prefix=f"{TABLE}/new")


@blueprint.get("")
def show() -> ResponseReturnValue:
    return _page(SetupForm.like(games.next_setup(table(), board.current_game(table()))))


@blueprint.post("")
def create() -> ResponseReturnValue:
    form = SetupForm.posted(request.form)
    if setup := form.read():
        with form.field("form"):
            board.start_game(table(), request.form.get("after", 0, type=int), setup, submission())
            return see("board.show")
    return _page(form)


def _page(form: SetupForm) -> ResponseReturnValue:
    regulars = [each.name for each in roster.members(table()).values() if not each.archived]
    game = board.current_game(table())
    return render_template("start/new.html", form=form, game=game, regulars=regulars), form.status
