"""What a deleted group's link shows: the offer to bring it back, or to delete it for good."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.store.groups import groups
from scoreboard.store.upkeep import deleting
from scoreboard.web.core.access import GroupDeleted
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent

# These views take the link themselves: `access` opens only groups that are in use.
blueprint = Blueprint("deleted", __name__, url_prefix="/t/<link>/deleted")


@blueprint.app_errorhandler(GroupDeleted)
def _at_its_link(error: GroupDeleted) -> ResponseReturnValue:
    if "HX-Request" in request.headers:
        return _("The group was deleted."), 404, {"Content-Type": "text/plain; charset=utf-8"}
    return _page(error.deleted), 404


@blueprint.get("")
def show(link: str) -> ResponseReturnValue:
    found = deleting.find(link)
    return _page(found) if found else see("board.show", role="t", secret=link)


@blueprint.post("/back")
def bring_back(link: str) -> ResponseReturnValue:
    if found := deleting.find(link):
        deleting.bring_back(found.group, sent())
    return see("board.show", role="t", secret=link)


@blueprint.post("/for-good")
def delete_for_good(link: str) -> ResponseReturnValue:
    """Delete the group for good, unless it has been brought back since the page was made."""
    found = deleting.find(link)
    if found and sent().showed(deleting.mark(found.group)):
        deleting.delete_for_good(found.group.id)
    elif found or groups.find_all([link]):
        flash(_("Nothing was deleted, because the group has been brought back meanwhile."))
        return see(".show", link=link)
    flash(_("The group was deleted."))
    return see("start.show")


def _page(deleted: deleting.Deleted) -> str:
    group, until = deleted
    return render_template(
        "groups/deleted.html", group=group, until=until, mark=deleting.mark(group)
    )
