"""The two links of a table, as other phones must open them."""

from dataclasses import replace

from flask import Blueprint, Response

from scoreboard.web.core.access import GROUP, watchable
from scoreboard.web.core.addresses import code_for, for_others
from scoreboard.web.core.context import visit

blueprint = Blueprint("share", __name__, url_prefix=GROUP)


def share_link(watching: bool) -> str:
    """A watcher gets the watching link, whichever is asked for."""
    return for_others(replace(visit(), watching=watching or visit().watching).path)


@blueprint.get("/watch.svg")
@watchable
def watching_code() -> Response:
    """For a board that is open when that link is replaced. Its page came with the old code."""
    return code_for(share_link(watching=True))
