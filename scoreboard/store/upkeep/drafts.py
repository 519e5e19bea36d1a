"""A group that is filled over many short transactions, so that other groups' taps fit in between.

Nobody sees it until it is whole: nobody has its links, and it is not listed.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

import sqlalchemy as sa

from scoreboard.model.groups import Group
from scoreboard.model.times import now
from scoreboard.store.db import schema
from scoreboard.store.db.transactions import run, transaction
from scoreboard.store.groups import groups, links
from scoreboard.store.upkeep import deleting

_ABANDONED_AFTER = timedelta(hours=1)  # until then another process may be working on it
_ROW = schema.groups.c


@contextmanager
def drafting(zone: str) -> Iterator[Group]:
    """A draft that is not finished inside is thrown away."""
    discard_abandoned()
    with transaction():
        draft = groups.insert(links.random_secret(), zone, schema.DRAFT)
    try:
        yield draft
    finally:
        deleting.discard_draft(draft.id)


def finish(draft: Group, secret: str, **about: object) -> Group:
    """Returns the group with this secret: another one, if a repeat of the request was first."""
    values = {"secret": secret, "version": 1, **about}
    with suppress(sa.exc.IntegrityError), transaction():
        run(schema.groups.update().where(_ROW.id == draft.id).values(values))
    return groups.find(secret)


def discard_abandoned() -> None:
    """A process that is killed leaves its draft behind."""
    old = (_ROW.version == schema.DRAFT) & (_ROW.created_at < now() - _ABANDONED_AFTER)
    for draft_id in run(sa.select(_ROW.id).where(old)).scalars().all():
        deleting.discard_draft(draft_id)
