"""Drafts: groups that no link opens and no list shows, while they are restored or deleted.

SQLite has one writer, so those jobs go in turns: many short transactions, between which other
groups' taps fit. Because the group is a draft meanwhile, nobody sees half of it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sa

from scoreboard.model.groups import Group
from scoreboard.model.times import now
from scoreboard.store.db import schema
from scoreboard.store.db.transactions import ABANDONED_AFTER, run, transaction
from scoreboard.store.groups import groups, links
from scoreboard.store.upkeep import deleting

_ROW = schema.groups.c


@contextmanager
def drafting(zone: str) -> Iterator[Group]:
    """Yield a new, empty draft. It is thrown away unless the block calls `finish`."""
    discard_abandoned()
    with transaction():
        draft = groups.insert(links.random_secret(), zone, schema.DRAFT)
    try:
        yield draft
    finally:
        deleting.discard_draft(draft.id)


def finish(draft: Group, secret: str, **about: object) -> Group:
    """Turn a draft into a group with this secret, and return it.

    If a repeat of the request was first, return the group that it made.
    """
    values = {"secret": secret, "version": 1, **about}
    with suppress(sa.exc.IntegrityError), transaction():
        run(schema.groups.update().where(_ROW.id == draft.id).values(values))
    return groups.made_with(secret)


def discard_abandoned() -> None:
    """Delete the drafts that killed processes have left behind."""
    old = (_ROW.version == schema.DRAFT) & (_ROW.created_at < now() - ABANDONED_AFTER)
    for draft_id in run(sa.select(_ROW.id).where(old)).scalars().all():
        deleting.discard_draft(draft_id)
