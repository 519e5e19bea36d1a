"""Giving each game its evening. A date holds for the rows below it, until the next."""

from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from scoreboard.files.sheets.tables import YEAR
from scoreboard.files.sheets.values import is_blank
from scoreboard.model.sheets import Answers, Order, Role, Row, Table
from scoreboard.parsing.dates import DateParts, date_parts

_LEAP_YEAR = 2000  # stands in until the year is known
_HALF_A_YEAR = 6


def find_order(tables: list[Table], month_first: bool | None, is_european: bool) -> Order:
    """Return the order of day and month: as it was answered, or else as the dates allow.

    Only the United States put the month first, and they write slashes and decimal points.
    """
    dates = {
        text: it for table in tables for _row, text, it in _dates(table) if it.could_be_swapped
    }
    either = {text: it for text, it in dates.items() if it.day != it.month}
    needs_day_first = any(parts.day > 12 for parts in either.values())
    needs_month_first = any(parts.month > 12 for parts in either.values())
    has_slashes = all("/" in text for text in dates)
    is_american = needs_month_first and has_slashes and not needs_day_first
    if month_first is None and (needs_day_first or is_american or not either):
        return Order(is_american)
    is_likely = not (needs_month_first or (has_slashes and not is_european))
    example = next((text for text, it in either.items() if max(it.day, it.month) <= 12), "")
    return Order(
        bool(month_first), example, bool(example) and month_first is None and not is_likely
    )


def give_evenings(table: Table, month_first: bool, answers: Answers, file_name: str) -> None:
    """Set the evening of each row that has one, and the table's year if its dates lack it."""
    written = {row: parts.in_order(month_first) for row, _text, parts in _dates(table)}
    yearless = {row: parts for row, parts in written.items() if not parts.year}
    if yearless:
        table.lacks_year, table.year = True, _year(table, answers, file_name)
        written |= zip(yearless, _with_years([*yearless.values()], table.year), strict=True)
    evening: date | None = None
    dates = table.dates
    for row in table.rows:
        if row in written:
            evening = written[row].as_date()
        if row in written or row.verdict.is_chosen or is_blank(row.cells.get(dates, "")):
            row.evening = evening
        elif row.verdict.role is Role.SCORES:
            evening = None


def _dates(table: Table) -> Iterator[tuple[Row, str, DateParts]]:
    """Yield each date in the dates' column, or alone in its row, except in titles and totals."""
    dates, above = table.dates, {*table.above}
    for row in table.rows:
        if len(row.cells) == 1:
            (text,) = row.cells.values()
        else:
            text = "" if row in above else row.cells.get(dates, "")
        if parts := date_parts(text):
            yield row, text, parts


def _year(table: Table, answers: Answers, file_name: str) -> int | None:
    """Return the year that was answered, or else the one that a title or another date has."""
    typed = answers.years.get(table.place, answers.years.get(""))
    if typed is not None:
        return int(typed) if YEAR.fullmatch(typed.strip()) else None
    titles = (text for row in reversed(table.above) for text in row.cells.values())
    others = (text for _row, text, _parts in _dates(table))
    years = filter(None, map(YEAR.search, (*titles, table.sheet, *others, file_name)))
    return next((int(found[0]) for found in years), None)


def _with_years(dates: list[DateParts], first: int | None) -> Iterator[DateParts]:
    """Yield the dates with a year. A season runs on past New Year, also with the newest first."""
    days = [parts.month * 31 + parts.day for parts in dates]
    forwards = [(b - a) % (12 * 31) < _HALF_A_YEAR * 31 for a, b in pairwise(days) if a != b]
    direction = -1 if forwards.count(False) > forwards.count(True) + 1 else 1
    year, month = first or _LEAP_YEAR, dates[0].month
    for parts in dates:
        if first and (month - parts.month) * direction >= _HALF_A_YEAR:
            year += direction
        month = parts.month
        yield parts._replace(year=year)
