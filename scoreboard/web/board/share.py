"""The two links of a table, as other phones must open them."""

from dataclasses import replace

from flask import Blueprint, Response

from scoreboard.web.access import GROUP, watchable
from scoreboard.web.addresses import code_for, for_others
from scoreboard.web.context import visit

blueprint = Blueprint("share", __name__, url_prefix=GROUP)


def share_link(watching: bool) -> str:
    """A watcher gets the watching link, whichever is asked for."""
    return for_others(replace(visit(), watching=watching or visit().watching).path)


@blueprint.get("/<any(join, watch):kind>.svg")
@watchable
def code(kind: str) -> Response:
    return code_for(share_link(kind == "watch"))
