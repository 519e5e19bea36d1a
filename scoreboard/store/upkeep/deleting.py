"""Deleting a group: first so that its link can bring it back, and then for good.

For good, it becomes a draft at once, and its rows then go in turns; see `drafts`.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard.model.errors import Code
from scoreboard.model.groups import Group
from scoreboard.model.limits import DAYS_TO_BRING_BACK
from scoreboard.model.logbook import Change, Kind
from scoreboard.model.sent import Sent, mark_of
from scoreboard.model.times import now
from scoreboard.store.db.changes import changing
from scoreboard.store.db.schema import DRAFT, games, groups
from scoreboard.store.db.transactions import let_others_write, run, transaction
from scoreboard.store.groups import groups as stored
from scoreboard.store.groups import links

_GAMES_A_TURN = 200
_KEPT = timedelta(days=DAYS_TO_BRING_BACK)


class Deleted(NamedTuple):
    """A deleted group, and the time until which it can be brought back."""

    group: Group
    until: datetime


def mark(group: Group) -> str:
    """Return a mark that changes with every change and every result in the group; see `Sent`."""
    return mark_of(group.ranking_version)


def delete(group: Group, sent: Sent) -> None:
    """Take a group out of use. Its links then open nothing, but the scorer's can bring it back."""
    with changing(group.id, sent) as change:
        if change.is_repeat:
            return
        change.check(None)
        change.check_mark(mark(group), Code.PLAYED_MEANWHILE)
        run(groups.update().filter_by(id=group.id).values(deleted_at=now()))
        links.end(group, watching=False)
        links.end(group, watching=True)
        change.note("group", Change(Kind.GROUP_DELETED, {}, False, True))


def find(secret: str) -> Deleted | None:
    """Return the deleted group that had this scorer's secret, if it can still be brought back."""
    found = stored.find_deleted(secret, since=now() - _KEPT)
    return Deleted(found[0], found[1] + _KEPT) if found else None


def bring_back(group: Group, sent: Sent) -> None:
    """Put a deleted group in use again, under the links that it had."""
    with transaction():
        if run(_if_deleted(group.id).values(deleted_at=None)).rowcount:
            with changing(group.id, Sent(phone=sent.phone)) as change:
                change.note("group", Change(Kind.GROUP_DELETED, {}, True, False))


def delete_for_good(group_id: int) -> None:
    """Remove all rows of a deleted group. One that has been brought back is left alone."""
    nobodys = {"secret": links.random_secret(), "watch_secret": links.random_secret()}
    with transaction():
        run(_if_deleted(group_id).values(**nobodys, version=DRAFT, deleted_at=None))
    discard_draft(group_id)


def delete_expired() -> None:
    """Remove the groups that can no longer be brought back."""
    expired = sa.select(groups.c.id).where(groups.c.deleted_at <= now() - _KEPT)
    for group_id in run(expired).scalars().all():
        delete_for_good(group_id)


def _if_deleted(group_id: int) -> sa.Update:
    return groups.update().where(groups.c.id == group_id, groups.c.deleted_at.is_not(None))


def discard_draft(group_id: int) -> None:
    """Delete a draft group's rows, in turns. A group that is no draft is left alone."""
    is_draft = (groups.c.id == group_id) & (groups.c.version == DRAFT)
    some_games = sa.select(games.c.id).join(groups).where(is_draft).limit(_GAMES_A_TURN)
    while True:
        with transaction():
            if run(games.delete().where(games.c.id.in_(some_games))).rowcount < _GAMES_A_TURN:
                run(groups.delete().where(is_draft))
                return
        let_others_write()
