"""Setting up a tournament, in a group or as a new one, and who arrives or leaves later."""

from collections.abc import Sequence

from flask import Blueprint, flash, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import TooManyRequests

from scoreboard.language import _
from scoreboard.model.names import name_key
from scoreboard.model.tournaments import PLAYERS, TABLE_SIZES, Terms, check_players
from scoreboard.store.db import receipts
from scoreboard.store.games import current
from scoreboard.store.groups import roster
from scoreboard.store.tournaments import organiser, tournaments
from scoreboard.web.core import phone_cookie
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import Visit, group, table, typed_zone
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent, submission
from scoreboard.web.groups import creation
from scoreboard.web.tournaments.name_check import NameCheck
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
    terms, check = _read(form)
    if not (terms and check):
        return _setup_page(form)
    if form.errors or not check.is_accepted:
        return _check_page(check)
    with creation.new_group():
        made = organiser.start_in_new_group(terms, check.players, typed_zone(), submission())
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
    terms, check = _read(form)
    if _was_saved():
        return see("organiser.current")
    if not (terms and check):
        return _setup_page(form)
    if check.is_accepted and not form.errors:
        with form.blaming("form"):
            organiser.start(group(), terms, check.players, sent())
            return see("organiser.current")
    return _check_page(check) if check.lines else _setup_page(form)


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
    form.shown = request.form.getlist("shown")
    check = _check(form, _entered(number))
    if _was_saved():
        return see("organiser.show", number=number)
    if check and check.is_accepted and not form.errors:
        ticked, was_ticked = set(map(name_key, check.players)), set(map(name_key, form.shown))
        arriving = [name for name in check.players if name_key(name) not in was_ticked]
        leaving = [name for name in form.shown if name_key(name) not in ticked]
        with form.blaming("form" if check.lines else "names"):
            organiser.change_players(group(), number, arriving, leaving, sent())
            saved = _("Saved. It counts from the next draw.")
            flash(saved if arriving or leaving else _("Nothing was changed."))
            return see("organiser.show", number=number)
    return (
        _check_page(check, is_running=True)
        if check and check.lines
        else _players_page(number, form)
    )


def _read(form: TournamentForm) -> tuple[Terms | None, NameCheck | None]:
    """Read a new tournament's form. If either is None, the form itself must be shown again."""
    terms, check = form.terms(), _check(form, {})
    if check and not form.errors:
        with form.blaming("form" if check.lines else "names"):
            check_players(len(check.players), PLAYERS)
    return terms, None if "names" in form.errors else check


def _check(form: TournamentForm, entered: dict[str, bool]) -> NameCheck | None:
    """Read who was ticked and pasted. Return None if that fails, or the form is asked back."""
    form.clean_ticked()
    if not form.errors and "back" not in form.values:
        with form.blaming("names"):
            return NameCheck(form, roster.names(group()) if "visit" in g else (), entered)
    return None


def _entered(number: int) -> dict[str, bool]:
    """Return whether each of a tournament's players is still here, by name."""
    presence, members = tournaments.presence(group(), number), roster.members(group())
    return {members[id_].name: is_here for id_, is_here in presence.items() if id_ in members}


def _was_saved() -> bool:
    """Whether this very form has been saved. Its names are known now, and would raise questions."""
    return receipts.is_claimed(group().id, submission())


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


def _check_page(check: NameCheck, is_running: bool = False) -> tuple[str, int]:
    html = render_template(
        "tournaments/name_check.html", check=check, form=check.form, is_running=is_running
    )
    return html, check.form.status


def _players_page(number: int, form: TournamentForm) -> tuple[str, int]:
    entered = tournaments.presence(group(), number)
    members = [each for each in roster.members(group()).values() if each.id in entered]
    html = render_template(
        "tournaments/players.html",
        tournament=tournaments.load(group(), number),
        form=form,
        regulars=_regulars([*form.shown, *form.ticked]),
        entrants=sorted(members, key=lambda each: name_key(each.name)),
    )
    return html, form.status
