"""What a view knows about the request it serves."""

from dataclasses import dataclass
from typing import Any

from flask import current_app, g, request

from scoreboard.config import Config
from scoreboard.language import _
from scoreboard.values.tables import Table

MOST_PAGES = 1_000_000


@dataclass(frozen=True, slots=True)
class Visit:
    """A table, and which of its two links opened it."""

    table: Table
    watching: bool

    @property
    def link(self) -> dict[str, Any]:
        """The values of `access.TABLE` for this link."""
        if self.watching:
            return {"door": "w", "secret": self.table.watch_secret}
        return {"door": "t", "secret": self.table.secret}

    @property
    def key(self) -> str:
        """What a phone files this table's taps under. No secret, and it outlasts a new link."""
        return f"{self.table.id}-{self.table.created_at.timestamp():.0f}"

    @property
    def title(self) -> str:
        return self.table.name or _("Toepen table")


def config() -> Config:
    settings: Config = current_app.config["SCOREBOARD"]
    return settings


def visit() -> Visit:
    current: Visit = g.visit
    return current


def table() -> Table:
    return visit().table


def typed(field: str) -> str:
    return request.form.get(field, "")


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), MOST_PAGES)
