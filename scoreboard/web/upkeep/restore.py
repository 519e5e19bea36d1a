"""The page that makes a new group from a backup or from game records."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, TooManyRequests

from scoreboard.language import ngettext
from scoreboard.model.limits import MEGABYTE
from scoreboard.store.upkeep import restore
from scoreboard.web.core.context import Visit, config
from scoreboard.web.core.forms import Form
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import submission
from scoreboard.web.groups import creation
from scoreboard.wording.file_errors import too_large

blueprint = Blueprint("restore", __name__, url_prefix="/restore")


@blueprint.get("")
def show() -> str:
    return _page(Form({}))


@blueprint.post("")
def upload() -> ResponseReturnValue:
    from scoreboard.files.importing import read_group  # rarely needed, and slow to import

    form = Form(request.form)
    form.read("code", creation.check_code)
    if form.errors:
        return _page(form), form.status  # without the code, the file is not even read
    with form.blaming("file"), creation.new_group():
        files = [
            (each.filename, each.read()) for each in request.files.getlist("file") if each.filename
        ]
        found = read_group(files, config().backup_mb)
        group = restore.restore(found, submission(*(content for _name, content in files)))
        flash(
            ngettext(
                "Restored as a new group, with %(num)d game.",
                "Restored as a new group, with %(num)d games.",
                found.game_count,
            )
        )
        return see("board.show", **Visit(group, watching=False).link)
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
        "upkeep/restore.html", form=form, most_bytes=limit * MEGABYTE, too_large=too_large(limit)
    )
