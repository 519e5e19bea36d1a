"""Importing old scores from a spreadsheet, for a group or as the start of a new one.

Nothing is kept between the two steps, so there is nothing to expire or clean up: what was read
comes back in the second form, as clean text.
The readers are imported on first use, because their libraries would slow every start.
"""

from flask import Blueprint, flash, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, TooManyRequests

from scoreboard.language import _
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import MEGABYTE, SHEET_MB
from scoreboard.model.names import check_roster_size, name_key
from scoreboard.model.old_scores import OldImport, OldScores
from scoreboard.parsing.notes import clean_file_name
from scoreboard.store.books import old_scores
from scoreboard.store.groups import roster
from scoreboard.store.upkeep import restore
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import Visit, group, typed, typed_zone
from scoreboard.web.core.forms import Form, telling
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent, submission
from scoreboard.web.groups import creation
from scoreboard.wording.file_errors import too_large

blueprint = Blueprint("old_scores", __name__)

_DEBTS = {"open": False, "settled": True}  # the form's answers, each with whether it means settled


@blueprint.get("/import", endpoint="for_new_group")
@blueprint.get(f"{GROUP}/import", endpoint="for_group")
def choose() -> ResponseReturnValue:
    """Show the first step: upload or paste a sheet."""
    return _first_step(Form({}))


@blueprint.post("/import", endpoint="read_for_new_group")
@blueprint.post(f"{GROUP}/import")
def read() -> ResponseReturnValue:
    """Read the sheet, and show the second step: a preview."""
    from scoreboard.files.old_scores import read_pasted, read_sheet

    form, file = Form(request.form), request.files.get("file")
    if "visit" not in g:
        form.read("code", creation.check_code)
    if form.errors:
        return _first_step(form)  # without the code, the file is not even read
    if file and file.filename:
        form.values["name"] = file.filename
        with form.blaming("file"):
            return _second_step(form, read_sheet(file.read()))
    else:
        with form.blaming("pasted"):
            if not typed("pasted").strip():
                raise Refusal(Code.NOTHING_PASTED)
            return _second_step(form, read_pasted(typed("pasted")))
    return _first_step(form)


@blueprint.post("/import/store", endpoint="store_as_new_group")
@blueprint.post(f"{GROUP}/import/store")
def store() -> ResponseReturnValue:
    """Store the scores that the preview showed."""
    from scoreboard.files.old_scores import read_pasted

    form = Form(request.form)
    with form.blaming("pasted"):
        if "visit" not in g:
            creation.check_code(typed("code"))
        scores = read_pasted(typed("scores"))
        if typed("debts") not in _DEBTS:
            form.errors["debts"] = _("Choose one of these.")
            return _second_step(form, scores)
        found = OldImport.new(scores, clean_file_name(typed("name")), _DEBTS[typed("debts")])
        try:
            return see("standings.show", **_store(found))
        except Refusal as refusal:
            if refusal.code is not Code.CHANGED_MEANWHILE:
                raise
            form.blame("form", refusal)
            return _second_step(form, scores)
    return _first_step(form)


@blueprint.post(f"{GROUP}/import/<id:import_id>/back")
def take_back(import_id: int) -> ResponseReturnValue:
    with telling():
        old_scores.take_back(group(), import_id, sent())
        flash(_("That import has been taken back."))
    return see(".for_group")


@blueprint.errorhandler(RequestEntityTooLarge)
@blueprint.errorhandler(TooManyRequests)
def _past_a_limit(error: HTTPException) -> ResponseReturnValue:
    form = Form({})
    form.errors["file"] = too_large(SHEET_MB) if error.code == 413 else str(error.description)
    return _first_step(form)[0], error.code or form.status


def _store(found: OldImport) -> dict[str, str]:
    """Store the scores in this group or in a new one. Return the new group's link, or else {}."""
    from scoreboard.files.importing import group_of

    if "visit" in g:
        if old_scores.add(group(), found, typed("known") != "again", sent()):
            flash(_("The old scores are in the books."))
        return {}
    with creation.new_group():
        made = restore.restore(group_of(found, typed_zone()), submission())
    return Visit(made, watching=False).link


def _first_step(form: Form) -> tuple[str, int]:
    html = render_template(
        "books/old_scores.html",
        form=form,
        most_bytes=SHEET_MB * MEGABYTE,
        too_large=too_large(SHEET_MB),
        imports=old_scores.summaries(group()) if "visit" in g else [],
    )
    return html, form.status


def _second_step(form: Form, scores: OldScores) -> tuple[str, int]:
    """Show what was read. Raise `Refusal` if the group would get too many players."""
    from scoreboard.files.old_scores import as_text

    known = {name_key(name) for name in roster.names(group())} if "visit" in g else set()
    new_names = [name for name in scores.names if name_key(name) not in known]
    check_roster_size(len(known) + len(new_names))
    html = render_template(
        "books/old_scores_preview.html",
        form=form,
        scores=scores,
        text=as_text(scores),
        new=scores.without(old_scores.listed(group()) if "visit" in g else []),
        new_names=new_names,
    )
    return html, form.status
