"""Which rows of a long sheet the page shows: those that need a look, and each table's two ends."""

from collections.abc import Iterator
from itertools import groupby, islice
from typing import NamedTuple

from scoreboard.model.sheets import Reading, Role, Row, Table

_WHOLE = 30  # a table of so many rows shows them all
_FIRST, _LAST = 8, 3  # rows of a longer one
_MOST_NOTABLE = 150  # rows with a problem, in doubt or left out
_MOST_PLAIN = 150
_OPENED = 100  # rows that a tap on a gap shows


class Gap(NamedTuple):
    """Rows that are not shown."""

    place: str  # of the first
    rows: int
    notable: int


def excerpts(reading: Reading, opened: str) -> dict[Table, list[Row | Gap]]:
    """Return what to show of each table. `opened` is the place of a gap that was tapped."""
    notable = [row for table in reading.counting for row in table.rows if _is_notable(row)]
    notable.sort(key=lambda row: (not row.problem, not row.verdict.in_doubt, not row.amounts))
    plain = (row for table in reading.tables for row in _ends(table))
    shown = {*notable[:_MOST_NOTABLE], *islice(plain, _MOST_PLAIN)}
    for table in reading.tables:
        rows = table.rows
        start = next((at for at, row in enumerate(rows) if row.place == opened), len(rows))
        shown.update(rows[start : start + _OPENED])
        if table.header and not shown.isdisjoint(rows):
            shown.add(table.header)
    return {table: [*_with_gaps(table, shown)] for table in reading.tables}


def _is_notable(row: Row) -> bool:
    return bool(row.problem or row.verdict.why) or row.verdict.role is Role.OUT


def _ends(table: Table) -> list[Row]:
    rows = table.rows
    if not table.counts:
        return rows if len(rows) <= _FIRST else rows[: len(table.above) + _LAST + 1]
    return rows if len(rows) <= _WHOLE else rows[:_FIRST] + rows[-_LAST:]


def _with_gaps(table: Table, shown: set[Row]) -> Iterator[Row | Gap]:
    for is_shown, run in groupby(table.rows, shown.__contains__):
        rows = [*run]
        if is_shown:
            yield from rows
        else:
            yield Gap(rows[0].place, len(rows), sum(map(_is_notable, rows)) * table.counts)
