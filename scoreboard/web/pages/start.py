"""The first page: start a game, or go back to a group."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from scoreboard.store import current, groups, history, roster, tournaments
from scoreboard.values.tables import Table
from scoreboard.web import admission, recent, simple_board
from scoreboard.web.context import Visit, typed_zone
from scoreboard.web.replies import see
from scoreboard.web.setup_form import SetupForm
from scoreboard.web.submissions import submission

blueprint = Blueprint("start", __name__)


@blueprint.get("/")
def show() -> ResponseReturnValue:
    return _page(SetupForm([], {}))


@blueprint.post("/")
def create() -> ResponseReturnValue:
    form = SetupForm.posted(request.form)
    form.read("code", admission.check_code)
    form.name_the_unnamed()
    house_rules = form.house_rules() or ""
    if not (setup := form.setup()):
        return _page(form)
    with admission.new_group():
        group = groups.create(setup, typed_zone(), submission(), house_rules)
    return simple_board.remembered(see("board.show", **Visit(group, watching=False).link))


@blueprint.errorhandler(TooManyRequests)
def _too_many(error: TooManyRequests) -> ResponseReturnValue:
    form = SetupForm.posted(request.form)
    form.errors["form"] = str(error.description)
    return _page(form)[0], 429


def _page(form: SetupForm) -> tuple[str, int]:
    visits = recent.visits()
    names = roster.names_in([visit.group for visit in visits])
    played = {visit.group.id: history.last_played(visit.group) for visit in visits}
    game = tournament = None
    if visits:
        last = visits[0]
        game = current.game(Table(last.group, last.table))
        if last.follows_a_tournament or (game.stopped and game.untouched):
            tournament = tournaments.latest(last.group)
    html = render_template(
        "start/page.html",
        form=form,
        visits=visits,
        names=names,
        played=played,
        game=game,
        tournament=tournament,
    )
    return html, form.status
