"""Checking the rows that are taken for games, and making old scores of them."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from scoreboard.files.sheets.values import is_absence, is_blank
from scoreboard.language import _, euros, short_date, signed_euros
from scoreboard.model import times
from scoreboard.model.errors import Code, FileCode, Refusal, quoted
from scoreboard.model.limits import SHEET_CENTS
from scoreboard.model.old_scores import OldRow
from scoreboard.model.sheets import Player, Role, Row, Table, column_letters
from scoreboard.parsing.dates import FIRST_YEAR


def games_of(table: Table, players: Mapping[str, Player]) -> Iterator[OldRow]:
    """Yield a table's games. A row that cannot be one gets its problem instead."""
    names = {it.index: players[it.key].name for it in table.columns_of(Role.PLAYER)}
    dates, tomorrow = table.dates, times.now().date() + timedelta(days=1)
    for row in table.games:
        cents = {names[at]: amount for at, amount in row.amounts.items() if at in names}
        if fault := next(_faults(row, names, dates, tomorrow), None):
            row.bad_cell, row.problem = fault
            row.problem.where = [*table.where, _where(row, names)]
        elif row.evening and cents:
            yield OldRow(row.evening, cents)


def _faults(
    row: Row, names: Mapping[int, str], dates: int, last_day: date
) -> Iterator[tuple[int | None, Refusal]]:
    """Yield what is wrong with a row, each with its column if it is about one cell."""
    for at in sorted((row.cells.keys() - row.amounts.keys()) & names.keys()):
        if not is_absence(row.cells[at]):
            yield at, Refusal(FileCode.UNCLEAR_AMOUNT, value=quoted(row.cells[at]))
    at_date = dates if dates >= 0 else None
    if not row.evening and is_blank(row.cells.get(dates, "")):
        yield at_date, Refusal(FileCode.ROW_WITHOUT_DATE)
    elif not row.evening and is_absence(row.cells[dates]):  # mere words, such as "Total"
        yield at_date, Refusal(FileCode.NO_DATE_NOR_TOTALS, value=quoted(row.cells[dates]))
    elif not row.evening:
        yield at_date, Refusal(Code.BAD_DATE, value=quoted(row.cells[dates]))
    elif row.evening.year < FIRST_YEAR or row.evening > last_day:
        day = short_date(row.evening)
        yield at_date, Refusal(FileCode.DATE_OUT_OF_RANGE, date=day, year=FIRST_YEAR)
    amounts = {at: cents for at, cents in row.amounts.items() if at in names}
    for at, cents in amounts.items():
        if abs(cents) > SHEET_CENTS:
            yield at, Refusal(FileCode.AMOUNT_TOO_LARGE, amount=euros(SHEET_CENTS))
    if off := sum(amounts.values()):
        yield None, Refusal(FileCode.ROW_NOT_ZERO, sum=signed_euros(off))


def _where(row: Row, names: Mapping[int, str]) -> str:
    where = _("row %(num)d", num=row.number)
    if row.bad_cell is None:
        return where
    cell = _("cell %(cell)s", cell=f"{column_letters(row.bad_cell)}{row.number}")
    return (
        f"{where}, {cell} ({names[row.bad_cell]})" if row.bad_cell in names else f"{where}, {cell}"
    )
