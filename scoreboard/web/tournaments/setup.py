"""Setting up a tournament, in a group or as a new one, and who arrives or leaves later."""

from collections.abc import Sequence

from flask import Blueprint, flash, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from scoreboard.language import _
from scoreboard.model.names import name_key
from scoreboard.model.tournaments import PLAYERS, TABLE_SIZES, Terms, check_players
from scoreboard.store.games import current
from scoreboard.store.groups import roster
from scoreboard.store.tournaments import organiser, tournaments
from scoreboard.web.core import phone_cookie
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import Visit, group, table, typed_zone
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent, submission
from scoreboard.web.groups import creation
from scoreboard.web.tournaments.tournament_form import TournamentForm

blueprint = Blueprint("setup", __name__)


@blueprint.get("/tournament")
def for_new_group() -> ResponseReturnValue:
    """Show the form for a tournament that begins a new group, below this phone's groups."""
    visits = [visit for visit in phone_cookie.visits() if not visit.watching]
    names = roster.names_in([visit.group for visit in visits])
    return _setup_page(TournamentForm([], {}), [(it, names[it.group.id]) for it in visits])


@blueprint.post("/tournament")
def create_group() -> ResponseReturnValue:
    form = TournamentForm.posted(request.form)
    form.read("code", creation.check_code)
    names, terms = _read(form)
    if not terms:
        return _setup_page(form)
    with creation.new_group():
        made = organiser.start_in_new_group(terms, names, typed_zone(), submission())
    return see("organiser.current", **Visit(made, watching=False).link)


@blueprint.errorhandler(TooManyRequests)
def _too_many(error: TooManyRequests) -> ResponseReturnValue:
    form = TournamentForm.posted(request.form)
    form.errors["form"] = str(error.description)
    return _setup_page(form)[0], 429


@blueprint.get(f"{GROUP}/tournaments/new")
def new() -> ResponseReturnValue:
    """Show the form for a tournament in this group, filled in like its last one."""
    last = tournaments.newest(group())
    terms = last.terms if last else Terms("", current.next_setup(table()).settings)
    return _setup_page(TournamentForm.following(terms))


@blueprint.post(f"{GROUP}/tournaments/new")
def create() -> ResponseReturnValue:
    form = TournamentForm.posted(request.form)
    names, terms = _read(form)
    if terms:
        with form.blaming("form"):
            organiser.start(group(), terms, names, sent())
            return see("organiser.current")
    return _setup_page(form)


@blueprint.get(f"{GROUP}/tournaments/<id:number>/players")
def players(number: int) -> ResponseReturnValue:
    members = roster.members(group())
    here = [members[each].name for each in tournaments.present(group(), number)]
    form = TournamentForm(here, {})
    form.shown = here
    return _players_page(number, form)


@blueprint.post(f"{GROUP}/tournaments/<id:number>/players")
def change_players(number: int) -> ResponseReturnValue:
    """Save who arrives and who leaves.

    Only what differs from the page counts, so two organisers do not undo each other.
    """
    form = TournamentForm.posted(request.form)
    names, form.shown = form.players(), request.form.getlist("shown")
    if not form.errors:
        ticked, was_ticked = set(map(name_key, names)), set(map(name_key, form.shown))
        arriving = [name for name in names if name_key(name) not in was_ticked]
        leaving = [name for name in form.shown if name_key(name) not in ticked]
        with form.blaming("names"):
            organiser.change_players(group(), number, arriving, leaving, sent())
            flash(_("Saved. It counts from the next draw."))
            return see("organiser.show", number=number)
    return _players_page(number, form)


def _read(form: TournamentForm) -> tuple[list[str], Terms | None]:
    names = form.players()
    if "names" not in form.errors:
        with form.blaming("names"):
            check_players(len(names), PLAYERS)
    return names, form.terms()


def _regulars(ticked: list[str]) -> list[str]:
    """Return the names to offer for ticking. An archived player is offered only if ticked."""
    members = roster.members(group()).values() if "visit" in g else ()
    return sorted((it.name for it in members if not it.archived or it.name in ticked), key=name_key)


def _setup_page(
    form: TournamentForm, known: Sequence[tuple[Visit, list[str]]] = ()
) -> tuple[str, int]:
    html = render_template(
        "tournaments/setup.html",
        known=known,
        form=form,
        regulars=_regulars(form.ticked),
        size_choices=[(size, size) for size in TABLE_SIZES],
    )
    return html, form.status


def _players_page(number: int, form: TournamentForm) -> tuple[str, int]:
    html = render_template(
        "tournaments/players.html",
        tournament=tournaments.load(group(), number),
        form=form,
        regulars=_regulars([*form.shown, *form.ticked]),
    )
    return html, form.status
