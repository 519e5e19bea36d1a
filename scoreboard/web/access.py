"""Secret links. /t/<secret> keeps score; /w/<secret> reaches only what is marked `watchable`."""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import Flask, abort, current_app, g, request
from werkzeug.routing import IntegerConverter

from scoreboard.store import database, groups
from scoreboard.store.database import NotFound
from scoreboard.values.groups import Group
from scoreboard.web.context import Visit, visit
from scoreboard.web.recent import moved_group

GROUP = "/<any(t, w):role>/<secret>"

_View = TypeVar("_View", bound=Callable[..., Any])
_watchable: set[Callable[..., Any]] = set()


class LinkReplaced(NotFound):
    """The link is dead, but the phone that asks is the one that made the new one."""

    def __init__(self, group: Group) -> None:
        self.group = group


class _Id(IntegerConverter):
    regex = r"[0-9]{1,9}"  # anything longer would not fit a column


def init_app(app: Flask) -> None:
    app.url_map.converters["id"] = _Id
    app.before_request(_open_group)
    app.url_defaults(_keep_link)


def watchable(view: _View) -> _View:
    """For a view that changes nothing, and shows neither the scorer's link nor an IBAN."""
    _watchable.add(view)
    return view


def reopen() -> None:
    """After a wait: the group may have changed, and the link may be dead."""
    old = visit()
    del g.visit
    database.take_snapshot()
    g.visit = Visit(_find(old.secret, old.watching), old.watching)


def _open_group() -> None:
    """Views under `GROUP` get their group from `context`, not as arguments."""
    values = request.view_args or {}
    if "secret" in values and request.endpoint:
        watching = values.pop("role") == "w"
        if request.method in ("GET", "HEAD"):
            database.take_snapshot()
        g.visit = Visit(_find(values.pop("secret"), watching), watching)
        if watching and current_app.view_functions[request.endpoint] not in _watchable:
            abort(403)


def _find(secret: str, watching: bool) -> Group:
    try:
        return groups.find(secret, watching)
    except NotFound:
        if not watching and (moved := moved_group(secret)):
            raise LinkReplaced(moved) from None
        raise


def _keep_link(endpoint: str, values: dict[str, Any]) -> None:
    """Addresses in a group stay under the link that the visitor came by."""
    if "secret" not in values and current_app.url_map.is_endpoint_expecting(endpoint, "secret"):
        values.update(g.visit.link)
