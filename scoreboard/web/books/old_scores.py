"""Importing old scores from a spreadsheet, for a group or as the start of a new one.

The readers are imported on first use, because their libraries would slow every start.
"""

from flask import Blueprint, flash, g, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, TooManyRequests

from scoreboard.language import _
from scoreboard.model import sheets
from scoreboard.model.limits import MEGABYTE, SHEET_MB
from scoreboard.model.revisions import Revision
from scoreboard.store.books import old_scores
from scoreboard.store.groups import roster
from scoreboard.store.upkeep import restore
from scoreboard.web.books.sheet_excerpt import excerpts
from scoreboard.web.books.sheet_form import SheetCheck, packed
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import Visit, group, typed, typed_zone
from scoreboard.web.core.forms import Form, telling
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent, submission
from scoreboard.web.groups import creation
from scoreboard.wording import sheets as sheet_words
from scoreboard.wording.errors import explain
from scoreboard.wording.file_errors import too_large

blueprint = Blueprint("old_scores", __name__)


@blueprint.get("/import", endpoint="for_new_group")
@blueprint.get(f"{GROUP}/import", endpoint="for_group")
def choose() -> ResponseReturnValue:
    """Show the first step: upload or paste a sheet."""
    return _first_step(Form({}))


@blueprint.post("/import", endpoint="read_for_new_group")
@blueprint.post(f"{GROUP}/import")
def read() -> ResponseReturnValue:
    """Read the sheet, and show the second step: what it was taken for. Each answer comes here."""
    form, file = Form(request.form), request.files.get("file")
    form.values.pop("version", None)  # the page is made anew
    if "visit" not in g:
        form.read("code", creation.check_code)
    if form.errors:
        return _first_step(form)  # without the code, the file is not even read
    if file and file.filename:
        form.values |= {"name": file.filename, "sheet": packed(file.read())}
    elif "pasted" in form.values:
        form.values["scores"] = typed("pasted")
    with form.blaming("file" if form.values.get("sheet") else "pasted"):
        return _second_step(_checked(form))
    return _first_step(form)


@blueprint.post("/import/store", endpoint="store_as_new_group")
@blueprint.post(f"{GROUP}/import/store")
def store() -> ResponseReturnValue:
    """Store the scores that the second step showed, or show it again with what is still open."""
    form = Form(request.form)
    if "visit" in g and old_scores.is_repeat(group(), sent()):
        return see("standings.show")
    with form.blaming("file" if form.values.get("sheet") else "pasted"):
        if "visit" not in g:
            creation.check_code(typed("code"))
        check = _checked(form)
        check.note_open_questions()
        if check.revision and not (check.problems or form.errors):
            with form.blaming("form"):
                return see("standings.show", **_store(check.revision))
        return _second_step(check)
    return _first_step(form)


@blueprint.post(f"{GROUP}/import/<id:import_id>/back")
def take_back(import_id: int) -> ResponseReturnValue:
    with telling():
        if old_scores.take_back(group(), import_id, sent()):
            flash(_("That import has been taken back."))
        else:
            flash(_("That import was corrected or taken back meanwhile, so nothing was done."))
    return see(".for_group")


@blueprint.errorhandler(RequestEntityTooLarge)
@blueprint.errorhandler(TooManyRequests)
def _past_a_limit(error: HTTPException) -> ResponseReturnValue:
    form = Form({})
    form.errors["file"] = too_large(SHEET_MB) if error.code == 413 else str(error.description)
    return _first_step(form)[0], error.code or form.status


def _checked(form: Form) -> SheetCheck:
    if "visit" in g:
        return SheetCheck(form, roster.names(group()), old_scores.listed(group()))
    return SheetCheck(form, [], [])


def _store(revision: Revision) -> dict[str, str]:
    """Store the scores in this group or in a new one. Return the new group's link, or else {}."""
    from scoreboard.files.importing import group_of

    if "visit" in g:
        if old_scores.revise(group(), revision, sent()):
            flash(_("The old scores are in the books."))
        return {}
    with creation.new_group():
        made = restore.restore(group_of(revision.put_in[0], typed_zone()), submission())
    return Visit(made, watching=False).link


def _first_step(form: Form) -> tuple[str, int]:
    form.values.setdefault("pasted", form.values.get("scores", ""))
    html = render_template(
        "books/old_scores.html",
        form=form,
        most_bytes=SHEET_MB * MEGABYTE,
        too_large=too_large(SHEET_MB),
        imports=old_scores.summaries(group()) if "visit" in g else [],
    )
    return html, form.status


def _second_step(check: SheetCheck) -> tuple[str, int]:
    opened = typed("open") or typed("opened")
    html = render_template(
        "books/old_scores_check.html",
        form=check.form,
        check=check,
        excerpts=excerpts(check.reading, opened),
        opened=opened,
        sheets=sheets,
        sheet_words=sheet_words,
        explain=explain,
    )
    return html, 422 if check.problems or check.refusal else check.form.status
