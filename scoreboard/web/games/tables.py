"""A group's own tables: all at a glance, opening another, and closing one."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.model.games import Setup
from scoreboard.model.tables import (
    FIRST_TABLE,
    Table,
    TableNumber,
)
from scoreboard.store.games import current, seating
from scoreboard.store.groups import roster
from scoreboard.store.tournaments import tournaments
from scoreboard.web.core import simple_board
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import group, table, visit
from scoreboard.web.core.forms import telling
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent
from scoreboard.web.games import table_cards
from scoreboard.web.games.setup_form import SetupForm

blueprint = Blueprint("tables", __name__, url_prefix=f"{GROUP}/tables")


@blueprint.get("")
def show() -> str:
    running = (number := group().tournament) and tournaments.load(group(), number)
    tables = [(table_cards.of_game(game), game.mark) for game in current.at_open_tables(group())]
    return render_template("games/tables.html", tables=tables, tournament=running)


@blueprint.get("/new")
def new() -> ResponseReturnValue:
    return _page(SetupForm.like(Setup(current.next_setup(table()).settings, ())))


@blueprint.post("/new")
def open_another() -> ResponseReturnValue:
    form = SetupForm.posted(request.form)
    if setup := form.setup():
        with form.blaming("form"):
            opened = seating.open_table(group(), setup, sent())
            return simple_board.with_cookie(see("board.show", **visit().at(opened.number).link))
    return _page(form)


@blueprint.post("/<id:number>/close")
def close(number: int) -> ResponseReturnValue:
    closing = Table(group(), TableNumber(number))
    if closing.number == FIRST_TABLE or closing.tournament:
        abort(404)
    with telling():
        seating.close_table(closing, sent())
    return see(".show", **(visit().at(FIRST_TABLE) if visit().table == number else visit()).link)


def _page(form: SetupForm) -> ResponseReturnValue:
    seated = {name for game in seating.busy(group()) for name in seating.players_of(game)}
    free = [each for each in roster.members(group()).values() if each.name not in seated]
    return render_template("games/new_table.html", form=form, members=free), form.status
