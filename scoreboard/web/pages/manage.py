"""The table itself: its name, its players, its data, and deleting it."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.store import roster, tables
from scoreboard.values.errors import BadInput
from scoreboard.values.limits import TABLE_NAME_LENGTH
from scoreboard.values.names import clean_name, confirms
from scoreboard.web.access import TABLE
from scoreboard.web.context import table, visit
from scoreboard.web.forms import Form
from scoreboard.web.replies import see

blueprint = Blueprint("manage", __name__, url_prefix=TABLE)


@blueprint.get("/table")
def show() -> ResponseReturnValue:
    return _page(Form.showing(name=table().name))


@blueprint.post("/table")
def rename() -> ResponseReturnValue:
    form = Form(request.form)
    with form.field("name") as name:
        if form.changed("name"):
            tables.rename(table(), clean_name(name, TABLE_NAME_LENGTH))
        flash(_("Saved."))
        return see(".show")
    return _page(form)


@blueprint.post("/delete")
def delete() -> ResponseReturnValue:
    form = Form(Form.showing(name=table().name).values | request.form.to_dict())
    with form.field("confirm") as name:
        if not confirms(name, visit().title):
            raise BadInput(_("That is not this table’s name, so nothing was deleted."))
        tables.delete(table())
        flash(_("The table was deleted."))
        return see("start.show")
    return _page(form)


def _page(form: Form) -> ResponseReturnValue:
    members = roster.members(table()).values()
    return render_template("manage/page.html", form=form, members=members), form.status
