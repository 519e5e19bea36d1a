"""Old scores from a spreadsheet. They count for money, and each import can be taken back whole."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from typing import NamedTuple

import sqlalchemy as sa

from scoreboard.model.groups import Group
from scoreboard.model.old_scores import OldImport, OldRow, OldScores
from scoreboard.store.books import totals
from scoreboard.store.db import receipts
from scoreboard.store.db.changes import changing
from scoreboard.store.db.schema import imports, old_scores, players
from scoreboard.store.db.transactions import insert_all, run
from scoreboard.store.groups import roster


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
    query = sa.select(*about, rows, *span).join(old_scores).where(imports.c.group_id == group.id)
    return [Summary(*row) for row in run(query.group_by(*about).order_by(imports.c.id.desc()))]


def listed(group: Group) -> list[OldImport]:
    """Return the group's imports with their rows, oldest first."""
    lines: defaultdict[int, dict[tuple[int, date, str], dict[str, int]]] = defaultdict(dict)
    for row in run(
        sa.select(old_scores, players.c.name)
        .join(players)
        .where(players.c.group_id == group.id)
        .order_by(old_scores.c.line, players.c.id)
    ):
        line = row.line, row.evening, row.fingerprint
        lines[row.import_id].setdefault(line, {})[row.name] = row.cents
    found = []
    for it in run(sa.select(imports).where(imports.c.group_id == group.id).order_by(imports.c.id)):
        rows = tuple(OldRow(day, cents, mark) for (_line, day, mark), cents in lines[it.id].items())
        found.append(OldImport(OldScores.of(rows), it.name, it.settled, it.imported_at))
    return found


def add(group: Group, found: OldImport, only_new: bool, submission: str | None) -> bool:
    """Store an import, or with `only_new` just the rows that no earlier import has.

    Return False for a repeat of the same form. Raises `Refusal` if no row is new.
    """
    with changing(group.id):
        if not receipts.claim(group.id, submission):
            return False
        new = found.scores.without(listed(group))
        if only_new:
            found = replace(found, scores=new)
        insert(group, found)
        totals.refresh(group.id, min(row.evening for row in found.scores.rows))
    return True


def insert(group: Group, found: OldImport) -> None:
    """Insert an import's rows. Call it inside a transaction, and refresh the totals there."""
    names = found.scores.names
    ids = dict(zip(names, roster.find_or_add(group, names), strict=True))
    import_id = run(
        imports.insert().returning(imports.c.id),
        group_id=group.id,
        name=found.name,
        settled=found.settled,
        imported_at=found.imported_at,
    ).scalar_one()
    rows = [
        {"import_id": import_id, "line": line, "evening": row.evening}
        | {"player_id": ids[name], "cents": cents, "fingerprint": row.imported_as}
        for line, row in enumerate(found.scores.rows, 1)
        for name, cents in row.cents.items()
    ]
    insert_all(old_scores, rows)


def take_back(group: Group, import_id: int) -> None:
    """Delete an import, and the players that only it brought in. A second time does nothing."""
    chosen = (imports.c.group_id == group.id) & (imports.c.id == import_id)
    with changing(group.id):
        named = sa.select(old_scores.c.player_id).distinct().join(imports).where(chosen)
        player_ids = run(named).scalars().all()
        run(imports.delete().where(chosen))
        totals.refresh(group.id)
        roster.forget_if_without_trace(player_ids)
