"""A new table from a backup or from game records."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, TooManyRequests

from scoreboard.language import ngettext
from scoreboard.store import archive
from scoreboard.values.limits import MEGABYTE, too_large
from scoreboard.web import quota
from scoreboard.web.context import Visit, config
from scoreboard.web.forms import Form
from scoreboard.web.replies import see
from scoreboard.web.submissions import submission

blueprint = Blueprint("restore", __name__, url_prefix="/restore")


@blueprint.get("")
def show() -> str:
    return _page(Form({}))


@blueprint.post("")
def upload() -> ResponseReturnValue:
    from scoreboard.files.importing import read_table  # rarely needed, and slow to import

    form = Form({})
    with form.field("file"), quota.new_table():
        files = [
            (each.filename, each.read()) for each in request.files.getlist("file") if each.filename
        ]
        found = read_table(files, config().backup_mb)
        table = archive.restore(found, submission(*(content for _name, content in files)))
        flash(
            ngettext(
                "Restored as a new table, with %(num)d game.",
                "Restored as a new table, with %(num)d games.",
                len(found.games),
            )
        )
        return see("board.show", **Visit(table, watching=False).link)
    return _page(form), form.status


@blueprint.errorhandler(RequestEntityTooLarge)
@blueprint.errorhandler(TooManyRequests)
def _past_a_limit(error: HTTPException) -> ResponseReturnValue:
    form = Form({})
    reason = too_large(config().backup_mb) if error.code == 413 else error.description
    form.errors["file"] = str(reason)
    return _page(form), error.code or form.status


def _page(form: Form) -> str:
    limit = config().backup_mb
    return render_template(
        "start/restore.html", form=form, most_bytes=limit * MEGABYTE, too_large=too_large(limit)
    )
