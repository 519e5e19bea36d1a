"""The two links of a table, as other phones must open them."""

from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, current_app, flash, request, url_for
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.store import tables
from scoreboard.web.access import TABLE, watchable
from scoreboard.web.context import Visit, config, table, visit
from scoreboard.web.replies import qr_image, see

blueprint = Blueprint("share", __name__, url_prefix=TABLE)


def is_local(address: str) -> bool:
    """Whether it leads somewhere else on every other device."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def share_link(watching: bool) -> str:
    """A watcher gets the watching link, whichever is asked for."""
    origin = request.host_url
    if is_local(origin):
        origin = current_app.config.get("LAN_URL") or origin
    path = url_for("board.show", **Visit(table(), watching or visit().watching).link)
    return (config().public_url or origin).rstrip("/") + path


@blueprint.get("/<any(join, watch):kind>.svg")
@watchable
def code(kind: str) -> Response:
    return qr_image(segno.make_qr(share_link(kind == "watch"), error="m"))


@blueprint.post("/links/<any(join, watch):kind>")
def replace(kind: str) -> ResponseReturnValue:
    secret = tables.replace_link(table(), watching=kind == "watch")
    flash(_("The old link no longer works. Share the new one from the board’s menu."))
    return see("board.show", door="t", secret=secret if kind == "join" else table().secret)
