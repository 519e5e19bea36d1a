"""Old scores from a spreadsheet. They count for money, and each import can be taken back whole.

A sheet can be large, so its rows are written and deleted in turns. Meanwhile the import is
*pending*, and counts for nothing. One brief change makes it count, or stop counting.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from datetime import date, datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from scoreboard.model.groups import Group
from scoreboard.model.old_scores import OldImport, OldRow, OldScores
from scoreboard.model.revisions import Revision
from scoreboard.model.sent import Sent
from scoreboard.model.times import now
from scoreboard.store.books import totals
from scoreboard.store.db import receipts
from scoreboard.store.db.changes import arranging, changing
from scoreboard.store.db.recording import Request
from scoreboard.store.db.schema import imports, old_scores, players
from scoreboard.store.db.transactions import (
    ABANDONED_AFTER,
    NotFound,
    in_turns,
    insert_in_turns,
    run,
    transaction,
)
from scoreboard.store.groups import roster

_IN_ORDER = imports.c["imported_at", "id"]
_THING = "imports"  # one for all: each import decides which rows of the next are new


class Summary(NamedTuple):
    """One import, with its number of rows and its first and last evening."""

    id: int
    name: str
    settled: bool
    rows: int
    first: date
    last: date


def summaries(group: Group) -> list[Summary]:
    """Return a summary of each of the group's imports, newest first."""
    about = imports.c["id", "name", "settled"]
    rows = sa.func.count(old_scores.c.line.distinct())
    span = sa.func.min(old_scores.c.evening), sa.func.max(old_scores.c.evening)
    query = sa.select(*about, rows, *span).join(old_scores).where(_counting(group))
    return [
        Summary(*row)
        for row in run(
            query.group_by(*about, imports.c.imported_at).order_by(*map(sa.desc, _IN_ORDER))
        )
    ]


def listed(group: Group, since: datetime | None = None) -> list[OldImport]:
    """Return the group's imports with their rows, oldest first: all, or from this time on."""
    query = sa.select(imports).where(_counting(group)).order_by(*_IN_ORDER)
    found = run(query.where(imports.c.imported_at >= since) if since else query).all()
    return [_with_its_rows(each) for each in found]


def find(group: Group, fingerprint: str) -> int | None:
    """Return the id of the import with this `OldImport.fingerprint`, if the group has it."""
    query = sa.select(imports.c.id).where(_counting(group)).filter_by(fingerprint=fingerprint)
    return run(query.limit(1)).scalar()


def with_fingerprint(group: Group, fingerprint: str) -> OldImport | None:
    head = _head(group, find(group, fingerprint))
    return _with_its_rows(head) if head else None


def is_repeat(group: Group, sent: Sent) -> bool:
    """Whether this very form has been stored already."""
    return receipts.is_claimed(group.id, sent.submission)


def revise(group: Group, revision: Revision, sent: Sent) -> bool:
    """Take imports out and put others in, all at once. Return False for a repeat of the form."""
    ids = [find(group, each.fingerprint) for each in revision.taken_out]
    return _revise(group, revision, [*filter(None, ids)], sent)


def insert(group: Group, found: OldImport, player_ids: dict[str, int]) -> None:
    """Insert an import into a group that is being restored."""
    with transaction():
        import_id = _insert_head(group, found, pending_since=None)
    insert_in_turns(old_scores, _rows(import_id, found, player_ids))


def take_back(group: Group, import_id: int, sent: Sent) -> bool:
    """Delete an import, and the players that only it brought in.

    Return False if another form has removed it, which may have put a corrected copy in its place.
    """
    head = _head(group, import_id)
    if not head:
        return is_repeat(group, sent)
    revision = Revision(head.name, [_with_its_rows(head)], [])
    _revise(group, revision, [import_id], replace(sent, version=None))
    return True


def discard_abandoned() -> None:
    """Delete the pending imports that killed processes have left behind."""
    old = imports.c.pending_since < now() - ABANDONED_AFTER
    for group_id, import_id in run(sa.select(imports.c.group_id, imports.c.id).where(old)).all():
        _discard(group_id, import_id)


def _counting(group: Group) -> sa.ColumnElement[bool]:
    return (imports.c.group_id == group.id) & imports.c.pending_since.is_(None)


def _head(group: Group, import_id: int | None) -> sa.Row[*tuple[Any, ...]] | None:
    return run(sa.select(imports).where(_counting(group)).filter_by(id=import_id)).first()


def _revise(group: Group, revision: Revision, taken_out: list[int], sent: Sent) -> bool:
    if sent.version is None:  # the revision was worked out without the lock
        sent = replace(sent, version=group.version)
    noted, way_back = revision.change, revision.way_back
    names = [name for it in (*revision.taken_out, *revision.put_in) for name in it.scores.names]
    with ExitStack() as pending:
        put_in = [pending.enter_context(_pending(group, each, sent)) for each in revision.put_in]
        with changing(group.id, sent) as change:
            if change.is_repeat:
                return False
            change.check(_THING)
            change.check_names(names)
            for ids, since in ((put_in, None), (taken_out, now())):
                run(imports.update().where(imports.c.id.in_(ids)).values(pending_since=since))
            totals.refresh(group.id)
            change.note(_THING, noted, way_back=way_back)
    for import_id in taken_out:
        _discard(group.id, import_id)
    return True


def _with_its_rows(head: sa.Row[*tuple[Any, ...]]) -> OldImport:
    lines: defaultdict[tuple[int, date, str], dict[str, int]] = defaultdict(dict)
    columns = old_scores.c["line", "evening", "fingerprint", "cents"]
    query = sa.select(*columns, players.c.name).join(players)
    own = query.where(old_scores.c.import_id == head.id)
    for line, day, mark, cents, name in run(own.order_by(*old_scores.c["line", "player_id"])):
        lines[line, day, mark][name] = cents
    rows = tuple(OldRow(day, cents, mark) for (_line, day, mark), cents in lines.items())
    return OldImport(OldScores.of(rows), head.name, head.settled, head.imported_at)


@contextmanager
def _pending(group: Group, found: OldImport, sent: Sent) -> Iterator[int]:
    """Write a pending import, and yield its id. It is deleted unless the block makes it count."""
    names = found.scores.names
    with arranging(group.id, replace(sent, submission=None)) as request:
        request.check_names(names)
        player_ids = dict(zip(names, roster.find_or_add(group, names), strict=True))
        import_id = _insert_head(group, found, pending_since=now())
    try:
        try:
            insert_in_turns(old_scores, _rows(import_id, found, player_ids))
        except sa.exc.IntegrityError:  # one of its players has just been merged or deleted
            Request(group.id, sent).check(None)
            raise
        yield import_id
    finally:
        _discard(group.id, import_id, [*player_ids.values()])


def _insert_head(group: Group, found: OldImport, pending_since: datetime | None) -> int:
    import_id: int = run(
        imports.insert().returning(imports.c.id),
        group_id=group.id,
        name=found.name,
        settled=found.settled,
        imported_at=found.imported_at,
        fingerprint=found.fingerprint,
        pending_since=pending_since,
    ).scalar_one()
    return import_id


def _rows(import_id: int, found: OldImport, player_ids: dict[str, int]) -> list[dict[str, Any]]:
    return [
        {"import_id": import_id, "line": line, "evening": row.evening}
        | {"player_id": player_ids[name], "cents": cents, "fingerprint": row.imported_as}
        for line, row in enumerate(found.scores.rows, 1)
        for name, cents in row.cents.items()
    ]


def _discard(group_id: int, import_id: int, added: Sequence[int] = ()) -> None:
    """Delete an import in turns if it is pending, and the players who were only in it.

    `added` are the ids of players who may have no row in it yet.
    """
    is_pending = (imports.c.id == import_id) & imports.c.pending_since.is_not(None)
    if not run(sa.select(imports.c.id).where(is_pending)).first():
        return
    own = old_scores.c.import_id == import_id
    player = old_scores.c.player_id
    sizes = dict(run(sa.select(player, sa.func.count()).where(own).group_by(player)).all())
    for some in in_turns([*sizes], sizes.__getitem__):
        with transaction():
            run(old_scores.delete().where(own, player.in_(some)))
    with transaction():
        run(imports.delete().where(is_pending))
    with suppress(NotFound), arranging(group_id, Sent()):  # the group may have been deleted
        roster.forget_if_without_trace([*sizes, *added])
