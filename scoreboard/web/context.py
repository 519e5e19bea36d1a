"""What a view knows about the request it serves."""

from dataclasses import dataclass
from typing import Any

from flask import current_app, g, request

from scoreboard.config import Config
from scoreboard.language import _
from scoreboard.store import roster
from scoreboard.values.groups import Group, link_path
from scoreboard.values.looks import Look, of_group
from scoreboard.values.times import DEFAULT_ZONE, known_zones

MOST_PAGES = 1_000_000


@dataclass(frozen=True, slots=True)
class Visit:
    """A group, and which of its two links opened it."""

    group: Group
    watching: bool

    @property
    def secret(self) -> str:
        return self.group.watch_secret if self.watching else self.group.secret

    @property
    def path(self) -> str:
        return link_path(self.secret, self.watching)

    @property
    def link(self) -> dict[str, Any]:
        """The values of `access.GROUP` for this link."""
        return {"role": "w" if self.watching else "t", "secret": self.secret}

    @property
    def key(self) -> str:
        """What a phone files this group's taps under. No secret, and it outlasts a new link."""
        return f"{self.group.id}-{self.group.created_at.timestamp():.0f}"

    @property
    def title(self) -> str:
        return self.group.name or _("Toepen group")


def config() -> Config:
    settings: Config = current_app.config["SCOREBOARD"]
    return settings


def visit() -> Visit:
    current: Visit = g.visit
    return current


def group() -> Group:
    return visit().group


def group_looks() -> dict[str, Look]:
    """By name."""
    return of_group(roster.names(group()))


def typed(field: str) -> str:
    return request.form.get(field, "")


def typed_zone() -> str:
    """Of the browser that makes a group."""
    return typed("time_zone") if typed("time_zone") in known_zones() else DEFAULT_ZONE


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), MOST_PAGES)
