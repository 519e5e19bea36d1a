"""What a view knows about the request it serves."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from flask import current_app, g, request

from scoreboard.config import Config
from scoreboard.language import _
from scoreboard.model.groups import Group
from scoreboard.model.links import at_table, link_path
from scoreboard.model.tables import (
    FIRST_TABLE,
    Table,
    TableNumber,
)
from scoreboard.model.times import DEFAULT_ZONE, known_zones
from scoreboard.parsing.amounts import read_number
from scoreboard.parsing.ids import WHOLE_NUMBERS
from scoreboard.store.groups import roster
from scoreboard.store.versions import versions
from scoreboard.wording.looks import Look, of_group

MOST_PAGES = 1_000_000


@dataclass(frozen=True, slots=True)
class Visit:
    """The link that a request came by: which group and table it opens, and in which role."""

    group: Group
    watching: bool
    table: TableNumber = FIRST_TABLE
    own_secret: str | None = None  # if it came by a link that is not the whole group's

    @classmethod
    def of_the_public(cls, group: Group, tournament: int, secret: str) -> "Visit":
        return cls(group, True, TableNumber.in_tournament(tournament, 0), secret)

    @property
    def is_guest(self) -> bool:
        """Whether this is a guest: a phone with a tournament table's own link, not the group's."""
        return self.own_secret is not None and not self.watching

    @property
    def is_public(self) -> bool:
        """Whether this is a tournament's public link, which shows only `table.tournament`."""
        return self.own_secret is not None and self.watching

    @property
    def follows_a_tournament(self) -> bool:
        """Whether a tournament runs and this is the group's own link, without a table number.

        That link is then for the tournament rather than for the first table.
        """
        return bool(self.group.tournament) and self.table == FIRST_TABLE

    @property
    def secret(self) -> str:
        """The secret as it stands in the link, with any table number after it."""
        of_group = self.group.watch_secret if self.watching else self.group.secret
        return self.own_secret or at_table(of_group, self.table)

    @property
    def path(self) -> str:
        return link_path(self.secret, self.watching)

    @property
    def link(self) -> dict[str, Any]:
        """The arguments for `url_for` that put an address under this link."""
        return {"role": "w" if self.watching else "t", "secret": self.secret}

    def at(self, table: TableNumber) -> "Visit":
        """Return the same visit at another table of the group."""
        return replace(self, table=table)

    @property
    def key(self) -> str:
        """The key under which a phone files this table's taps.

        It is no secret, and stays the same when a link is replaced.
        """
        return at_table(f"{self.group.id}-{self.group.created_at.timestamp():.0f}", self.table)

    @property
    def title(self) -> str:
        if self.is_public:
            return "Toepen"
        return self.group.name or _("Toepen group")


def config() -> Config:
    settings: Config = current_app.config["SCOREBOARD"]
    return settings


def visit() -> Visit:
    """Return the visit of this request. Only views under `access.GROUP` have one."""
    current: Visit = g.visit
    return current


def group() -> Group:
    return visit().group


def table() -> Table:
    return Table(group(), visit().table)


def player_looks() -> dict[int, Look]:
    """Return the colour and initial of each player in the group, by id."""
    members = roster.members(group()).values()
    named = of_group(tuple(member.name for member in members))
    return {member.id: named[member.name] for member in members}


def group_looks() -> Mapping[str, Look]:
    """Return the colour and initial of each player in the group, by name."""
    return of_group(roster.names(group()))


def group_versions() -> list[versions.Listed]:
    """Return the second versions of the group's games. Watchers and guests get none."""
    return [] if visit().watching or visit().is_guest else versions.listed(group())


def typed(field: str) -> str:
    """Return a field of the posted form, or "" if it is missing."""
    return request.form.get(field, "")


def typed_number(field: str) -> int:
    """Return the whole number that the page put in a hidden field, or raise `Refusal`."""
    return read_number(typed(field), WHOLE_NUMBERS)


def typed_zone() -> str:
    """Return the time zone of the browser that makes a group, or else the default one."""
    return typed("time_zone") if typed("time_zone") in known_zones() else DEFAULT_ZONE


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), MOST_PAGES)
