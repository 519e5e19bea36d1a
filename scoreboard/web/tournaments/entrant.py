"""One player of a tournament: changing their name, and deleting them if they never played."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.store.groups import roster
from scoreboard.store.tournaments import tournaments
from scoreboard.store.upkeep import deleting_players
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import group
from scoreboard.web.core.forms import Form, telling
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent

blueprint = Blueprint(
    "entrant", __name__, url_prefix=f"{GROUP}/tournaments/<id:number>/players/<id:player_id>"
)


@blueprint.get("")
def show(number: int, player_id: int) -> ResponseReturnValue:
    return _page(number, player_id, None)


@blueprint.post("")
def rename(number: int, player_id: int) -> ResponseReturnValue:
    form = Form(request.form)
    with form.blaming("name"):
        if form.changed("name"):
            roster.edit(group(), player_id, {"name": form.values["name"]}, sent())
        flash(_("Saved."))
        return see("setup.players", number=number)
    return _page(number, player_id, form)


@blueprint.post("/delete")
def delete(number: int, player_id: int) -> ResponseReturnValue:
    with telling():
        deleting_players.delete(group(), player_id, number, sent())
        flash(_("Deleted. The logbook can undo this."))
    return see("setup.players", number=number)


def _page(number: int, player_id: int, form: Form | None) -> ResponseReturnValue:
    tournament = tournaments.load(group(), number)
    if player_id not in tournaments.presence(group(), number):  # deleted or merged meanwhile
        if form:
            flash(form.errors["name"])
        return see("setup.players", number=number)
    member, form = roster.member(group(), player_id), form or Form({})
    form.values = Form.showing(name=member.name).values | form.values
    namesake = roster.named(group(), form.values["name"])
    with form.blaming("delete"):
        deleting_players.check(group(), member, number)
    html = render_template(
        "tournaments/entrant.html",
        tournament=tournament,
        member=member,
        form=form,
        namesake=namesake if namesake != member else None,
        stays_in_group=deleting_players.is_known_elsewhere(member, number),
    )
    return html, 422 if "name" in form.errors else 200
