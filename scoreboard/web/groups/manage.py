"""The group's own page: its name and house rules, its players, its data, and deleting it."""

from collections.abc import Callable
from functools import partial

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.model.limits import DAYS_TO_BRING_BACK, GROUP_NAME_LENGTH
from scoreboard.parsing.names import clean_name, confirms
from scoreboard.parsing.notes import clean_house_rules
from scoreboard.store.groups import groups, roster
from scoreboard.store.upkeep import deleting
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import group, typed, visit
from scoreboard.web.core.forms import Form
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent

blueprint = Blueprint("manage", __name__, url_prefix=GROUP)

_READERS: dict[str, Callable[[str], str]] = {
    "name": partial(clean_name, longest=GROUP_NAME_LENGTH),
    "house_rules": clean_house_rules,
}


# This address calls the group a table, and must keep doing so.
@blueprint.get("/table")
def show() -> ResponseReturnValue:
    return _page(_details())


@blueprint.post("/table")
def describe() -> ResponseReturnValue:
    """Save the group's name and house rules."""
    form = Form(request.form)
    changes = {name: form.read(name, _READERS[name]) for name in _READERS if form.changed(name)}
    if changes and not form.errors:
        with form.blaming(next(iter(changes))):
            groups.update(group(), changes, sent())
    if form.errors:
        return _page(form)
    flash(_("Saved."))
    return see(".show")


@blueprint.post("/delete")
def delete() -> ResponseReturnValue:
    """Delete the group: so that its link can bring it back, or with `for_good` at once."""
    form = Form(_details().values | request.form.to_dict())
    if not confirms(typed("confirm"), visit().title):
        form.errors["confirm"] = _("That is not this group’s name, so nothing was deleted.")
        return _page(form)
    with form.blaming("confirm"):
        deleting.delete(group(), sent())
    if form.errors:
        return _page(form)
    if typed("for_good"):
        deleting.delete_for_good(group().id)
        flash(_("The group was deleted."))
        return see("start.show")
    return see("deleted.show", link=group().secret)


def _details() -> Form:
    return Form.showing(name=group().name, house_rules=group().house_rules)


def _page(form: Form) -> ResponseReturnValue:
    members = roster.members(group()).values()
    html = render_template(
        "groups/manage.html",
        form=form,
        members=members,
        mark=deleting.mark(group()),
        days=DAYS_TO_BRING_BACK,
    )
    return html, form.status
