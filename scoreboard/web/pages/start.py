"""The first page: start a game, or go back to a table."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from scoreboard.store import history, roster, tables
from scoreboard.values.times import DEFAULT_ZONE, known_zones
from scoreboard.web import quota, recent
from scoreboard.web.context import Visit, typed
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
    if not (setup := form.read()):
        return _page(form)
    zone = typed("time_zone") if typed("time_zone") in known_zones() else DEFAULT_ZONE
    with quota.new_table():
        table = tables.create(setup, zone, submission())
    return see("board.show", **Visit(table, watching=False).link)


@blueprint.errorhandler(TooManyRequests)
def _too_many(error: TooManyRequests) -> ResponseReturnValue:
    form = SetupForm.posted(request.form)
    form.errors["form"] = str(error.description)
    return _page(form)[0], 429


def _page(form: SetupForm) -> tuple[str, int]:
    visits = recent.visits()
    names = roster.names_at([visit.table for visit in visits])
    played = {visit.table.id: history.last_played(visit.table) for visit in visits}
    html = render_template("start/page.html", form=form, visits=visits, names=names, played=played)
    return html, form.status
