"""The group itself: its name, its players, its data, and deleting it."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.store import deleting, groups, roster
from scoreboard.values.limits import GROUP_NAME_LENGTH
from scoreboard.values.names import clean_name, confirms
from scoreboard.web.access import GROUP
from scoreboard.web.context import group, typed, visit
from scoreboard.web.forms import Form
from scoreboard.web.replies import see

blueprint = Blueprint("manage", __name__, url_prefix=GROUP)


@blueprint.get("/table")
def show() -> ResponseReturnValue:
    return _page(Form.showing(name=group().name))


@blueprint.post("/table")
def rename() -> ResponseReturnValue:
    form = Form(request.form)
    name = form.read("name", lambda text: clean_name(text, GROUP_NAME_LENGTH))
    if name is None:
        return _page(form)
    if form.changed("name"):
        groups.rename(group(), name)
    flash(_("Saved."))
    return see(".show")


@blueprint.post("/delete")
def delete() -> ResponseReturnValue:
    form = Form(Form.showing(name=group().name).values | request.form.to_dict())
    if not confirms(typed("confirm"), visit().title):
        form.errors["confirm"] = _("That is not this group’s name, so nothing was deleted.")
        return _page(form)
    deleting.delete(group())
    flash(_("The group was deleted."))
    return see("start.show")


def _page(form: Form) -> ResponseReturnValue:
    members = roster.members(group()).values()
    return render_template("manage/page.html", form=form, members=members), form.status
