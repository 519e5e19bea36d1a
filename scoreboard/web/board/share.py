"""The two links of a group, as other phones must open them."""

from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, current_app, request, url_for

from scoreboard.web.access import GROUP, watchable
from scoreboard.web.context import Visit, config, group, visit
from scoreboard.web.replies import qr_image

blueprint = Blueprint("share", __name__, url_prefix=GROUP)


def is_local(address: str) -> bool:
    """Whether it leads somewhere else on every other device."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def share_link(watching: bool) -> str:
    """A watcher gets the watching link, whichever is asked for."""
    origin = request.host_url
    if is_local(origin):
        origin = current_app.config.get("LAN_URL") or origin
    path = url_for("board.show", **Visit(group(), watching or visit().watching).link)
    return (config().public_url or origin).rstrip("/") + path


@blueprint.get("/<any(join, watch):kind>.svg")
@watchable
def code(kind: str) -> Response:
    return qr_image(segno.make_qr(share_link(kind == "watch"), error="m"))
