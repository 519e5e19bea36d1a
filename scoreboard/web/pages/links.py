"""Replacing a link that has leaked, and opening a link that was pasted."""

import re

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.store import links, tables
from scoreboard.values.errors import BadInput
from scoreboard.values.tables import Table
from scoreboard.web import recent
from scoreboard.web.access import TABLE, LinkReplaced
from scoreboard.web.context import Visit, table, typed, visit
from scoreboard.web.forms import Form
from scoreboard.web.replies import see
from scoreboard.web.submissions import submission

blueprint = Blueprint("links", __name__)

_LINK = re.compile(rf"/[tw]/({links.SECRET.pattern})", re.ASCII)


@blueprint.get(f"{TABLE}/links/<any(join, watch):kind>")
def ask(kind: str) -> str:
    recent.remember(visit())
    return render_template("manage/replace.html", kind=kind, phone_key=recent.phone_key())


@blueprint.post(f"{TABLE}/links/<any(join, watch):kind>")
def replace(kind: str) -> ResponseReturnValue:
    if kind == "watch":
        links.replace_watchers(table(), submission())
        return _replaced(table())
    secret = links.replace_scorers(table(), recent.phone_key(), bool(typed("watch_too")))
    return _replaced(tables.find(secret))


@blueprint.app_errorhandler(LinkReplaced)
def _to_the_new_link(error: LinkReplaced) -> ResponseReturnValue:
    if request.endpoint == "links.replace" and request.path.endswith("/join"):
        return _replaced(error.table)  # the same request again
    address = url_for("board.show", **Visit(error.table, watching=False).link)
    return render_template("manage/replaced.html", address=address), 404


def _replaced(at: Table) -> ResponseReturnValue:
    flash(_("The old link no longer works. Share the new one from the board’s menu."))
    return see("board.show", **Visit(at, watching=False).link)


@blueprint.get("/open")
def paste() -> str:
    """An app on an iPhone's home screen has no address bar, and links open in Safari."""
    return render_template("start/open.html", form=Form({}))


@blueprint.post("/open")
def follow() -> ResponseReturnValue:
    form = Form(request.form)
    with form.field("link") as pasted:
        if not (link := _LINK.search(pasted)):
            raise BadInput(_("That is not the whole link of a table. Copy it again."))
        if not (found := tables.find_all([link[1]])):
            raise BadInput(_("This link opens no table here. It may have been replaced."))
        return see("board.show", **Visit(found[0], found[0].secret != link[1]).link)
    return render_template("start/open.html", form=form), form.status
