"""Replacing the own link of a tournament's table, when it has leaked."""

from scoreboard.live import GONE
from scoreboard.model.links import link_path
from scoreboard.model.logbook import Change, Kind
from scoreboard.model.sent import Sent
from scoreboard.model.tables import Table
from scoreboard.store.db import notices
from scoreboard.store.db.changes import changing
from scoreboard.store.db.transactions import NotFound
from scoreboard.store.games import tables
from scoreboard.store.groups import links


def replace(table: Table, sent: Sent) -> None:
    """Give the table a new link. Taps that wait on a phone go through once it has opened that."""
    with changing(table.group.id, sent) as change:
        if change.is_repeat:
            return
        thing = f"link of table {table.number}"
        change.check(thing)
        if not (old := tables.secrets(table.group, table.tournament).get(table.number)):
            raise NotFound
        tables.update(table, secret=links.random_secret())
        notices.announce(link_path(old, watching=False), GONE)
        about = {"watching": False, "label": table.number.label}
        change.note(thing, Change(Kind.LINK_REPLACED, about, False, True))
