"""The reading of a sheet of old scores in words: what each part was taken for, and why."""

import re

from scoreboard.language import _, plain_euros
from scoreboard.model.sheets import Column, Role, Row, Verdict, Why, column_letters

_LONGEST_CELL = 28
_WORKBOOK_NUMBER = re.compile(r"-?\d+(\.\d+)?(e-\d+)?")


def cell(row: Row, index: int) -> str:
    """Return a cell as it was given, but short, and without the noise of a workbook's formula."""
    text = row.cells.get(index, "")
    if index in row.amounts and "." in text and _WORKBOOK_NUMBER.fullmatch(text):
        return text.removesuffix(".0") if text.endswith(".0") else plain_euros(row.amounts[index])
    return text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"


def column_name(column: Column) -> str:
    if column.heading:
        return column.heading[:_LONGEST_CELL]
    return _("Column %(letter)s", letter=column_letters(column.index))


def role_name(role: Role) -> str:
    return {
        Role.DATE: _("Date"),
        Role.PLAYER: _("Player"),
        Role.NAMES: _("Names"),
        Role.SCORES: _("Counts"),
        Role.OUT: _("Left out"),
    }[role]


def reason(verdict: Verdict) -> str:
    """Return why a part is left out or in doubt."""
    source = verdict.source
    match verdict.why:
        case Why.CHOSEN | None:
            return _("your choice")
        case Why.NO_AMOUNTS:
            return _("no scores")
        case Why.ZEROS:
            return _("only zeros, and no date")
        case Why.RUNNING_SUM:
            return _("the running sum of %(source)s", source=source)
        case Why.ROW_SUM:
            return _("a sum of each row")
        case Why.COUNT:
            return _("a count of games or players")
        case Why.NOT_MONEY:
            return _("something other than money")
        case Why.TOTALS:
            return _("the sum of other rows")
        case Why.COPY:
            return _("a repeat of %(source)s", source=source)
        case Why.OTHER_VERSION:
            return _("another version of this evening in %(source)s", source=source)
        case Why.NO_DATES:
            return _("a list without dates")


def remark(verdict: Verdict) -> str:
    """Return a sentence on a part that is left out or in doubt."""
    if not verdict.in_doubt:
        return _("Left out: %(reason)s.", reason=reason(verdict))
    if verdict.role is Role.OUT:
        return _("Is this %(reason)s? It is left out now.", reason=reason(verdict))
    return _("Is this %(reason)s? It counts now.", reason=reason(verdict))
