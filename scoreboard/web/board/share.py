"""A table's two links for "Share the board", as other phones must open them."""

from dataclasses import replace

from flask import Blueprint, Response, render_template

from scoreboard.web.core.access import GROUP, watchable
from scoreboard.web.core.addresses import public_address, qr_reply
from scoreboard.web.core.context import visit

blueprint = Blueprint("share", __name__, url_prefix=GROUP)


def share_link(watching: bool) -> str:
    """Return the full watching link or scorer's link. A watcher always gets the watching link."""
    return public_address(replace(visit(), watching=watching or visit().watching).path)


@blueprint.get("/links")
def show() -> str:
    """Show both links on a page of their own, since a group need not have a board."""
    return render_template("board/share.html", link=share_link)


@blueprint.get("/watch.svg")
@watchable
def watching_code() -> Response:
    """Return the watching link's QR code, for a board that is open when that link is replaced.

    Such a board's page came with the old code.
    """
    return qr_reply(share_link(watching=True))
