"""One table in one round of a tournament: its QR code, and entering its places.

The form's `mark` says which seating and result its page showed, so that places never land on other
players.
"""

from flask import Blueprint, Response, abort, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard import rules
from scoreboard.language import _
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.links import link_path
from scoreboard.model.sent import mark_of
from scoreboard.model.tables import (
    LABELS,
    Table,
    TableNumber,
)
from scoreboard.parsing.amounts import read_number
from scoreboard.store.games import games, tables
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.tournaments import places, tournaments
from scoreboard.store.tournaments.table_links import replace as replace_link
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.addresses import public_address, qr_reply
from scoreboard.web.core.context import group
from scoreboard.web.core.forms import Form, telling
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent
from scoreboard.wording.errors import explain

blueprint = Blueprint("places", __name__, url_prefix=f"{GROUP}/tournaments/<id:number>")

_ONE = "/rounds/<id:round_number>/<id:label>"


def table_links(number: int) -> dict[TableNumber, str]:
    """Return the link that keeps score at each table of this tournament, by table number."""
    secrets = tables.secrets(group(), number).items()
    return {table: public_address(link_path(secret, watching=False)) for table, secret in secrets}


@blueprint.get(_ONE)
def show(number: int, round_number: int, label: int) -> ResponseReturnValue:
    return _page(games.load(_table(number, label), round_number))


@blueprint.post(_ONE)
def enter(number: int, round_number: int, label: int) -> ResponseReturnValue:
    """Store the places that the organiser entered. They overrule the board."""
    table, form = _table(number, label), Form(request.form)
    game = games.load(table, round_number)
    order = tuple(form.read(f"place-{seat}", _read_place) for seat in game.state.seats)
    if not form.errors:
        with form.blaming("form"):
            places.enter(table, round_number, order, sent())
            return _back(number, round_number)
    if not sent().showed(mark_of(game.id)):  # what was chosen is for other players
        flash(explain(Refusal(Code.GAME_CHANGED)))
        return _page(game)
    return _page(game, form)


@blueprint.post(f"{_ONE}/back")
def take_back(number: int, round_number: int, label: int) -> ResponseReturnValue:
    """Remove the entered places, so that the board decides again."""
    with telling():
        places.enter(_table(number, label), round_number, None, sent())
    return _back(number, round_number)


@blueprint.get("/tables/<id:label>.svg")
def code(number: int, label: int) -> Response:
    """Return the QR code of a table's own link."""
    return qr_reply(table_links(number).get(_table(number, label).number) or abort(404))


@blueprint.post(f"{_ONE}/link")
def replace_code(number: int, round_number: int, label: int) -> ResponseReturnValue:
    """Replace the table's own link, and show the new one."""
    with telling():
        replace_link(_table(number, label), sent())
        flash(_("The old code no longer works. Let the table scan this one."))
    return see(".show", number=number, round_number=round_number, label=label, _anchor="code")


def _table(number: int, label: int) -> Table:
    tournaments.load(group(), number)
    if label not in LABELS:
        abort(404)
    return Table(group(), TableNumber.in_tournament(number, label))


def _read_place(typed: str) -> int | None:
    """Return the chosen place, or None for the choice 0, which is no place."""
    if not typed.strip():
        raise Refusal(Code.NO_PLACE_CHOSEN)
    return read_number(typed, range(rules.PLAYERS.stop)) or None


def _back(number: int, round_number: int) -> ResponseReturnValue:
    """Redirect to the current round's page, or to the results for an earlier round."""
    is_current = tournaments.load(group(), number).drawn == round_number
    return see("organiser.show" if is_current else "organiser.results", number=number)


def _page(game: StoredGame, form: Form | None = None) -> ResponseReturnValue:
    entered = enumerate(game.places or ())
    form = form or Form({f"place-{seat}": str(place or 0) for seat, place in entered})
    html = render_template(
        "tournaments/places.html",
        tournament=tournaments.load(group(), game.tournament),
        game=game,
        form=form,
        mark=places.mark(game),
        link=table_links(game.tournament)[game.table],
    )
    return html, form.status
