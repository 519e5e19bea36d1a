"""A tournament's PDFs: a round's seating with a scoresheet for each table, and the ranking.

Names come as the font can print them, so that a player has the same stand-in on every page.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from scoreboard.language import _
from scoreboard.model.names import name_key
from scoreboard.reports.pen import Pen
from scoreboard.reports.scoresheet import Sheet
from scoreboard.reports.scoresheet_pdf import draw_sheet
from scoreboard.tournament import Row

# Millimetres.
_LEFT, _RIGHT, _TOP, _BOTTOM = 14, 196, 42, 283
_LINES, _GUTTER, _TALLEST_LINE = 40, 8, 12

_Line = TypeVar("_Line")


def round_pdf(title: str, subtitle: str, sheets: dict[int, Sheet]) -> bytes:
    """Return a PDF of who sits where, followed by the `sheets`, which are keyed by table label."""
    pen = Pen(f"{title} · {subtitle}")
    seats = [(name, label) for label, sheet in sheets.items() for name in sheet.names]
    seats.sort(key=lambda seat: name_key(seat[0]))
    _heading(pen, title, f"{subtitle} · {_('Who sits where')}")
    columns = list(_in_parts(seats))
    width = (_RIGHT - _LEFT + _GUTTER) / max(len(columns), 2)
    height = _line_height(len(columns[0]))
    for column, part in enumerate(columns):
        left = _LEFT + column * width
        right = left + width - _GUTTER
        for line, (name, label) in enumerate(part):
            y = _TOP + line * height
            pen.text(left, y, name, _size(height), fit=right - left - 12)
            pen.text(right, y, str(label), _size(height), bold=True, align="right")
            pen.line(left, y + height / 4, right, y + height / 4)
    pen.end_page()
    for sheet in sheets.values():
        draw_sheet(pen, sheet)
    return pen.pdf()


def ranking_pdf(title: str, subtitle: str, rows: Sequence[Row[str]], note: str) -> bytes:
    """Return a PDF of the ranking. The `note` below it says how that is made."""
    pen = Pen(f"{title} · {subtitle}")
    height = _line_height(min(len(rows), _LINES) + 1)
    for page in _in_parts(list(rows)):
        _heading(pen, title, subtitle)
        _cells(pen, _TOP - 2, ["#", _("Player"), _("Points"), _("Won"), _("Games")], 9, bold=True)
        for line, row in enumerate(page, 1):
            y = _TOP + line * height
            cells = [row.rank, row.player, row.points, row.wins, row.games]
            pen.line(_LEFT, y - height * 0.75, _RIGHT, y - height * 0.75)
            _cells(pen, y, [str(cell) for cell in cells], _size(height), bold=row.rank <= 3)
        pen.text(_LEFT, _TOP + (len(page) + 1) * height, note, 10, fit=_RIGHT - _LEFT)
        pen.end_page()
    return pen.pdf()


def _in_parts(lines: list[_Line]) -> Iterator[list[_Line]]:
    """Split lines into parts that each fit a page's height."""
    return (lines[first : first + _LINES] for first in range(0, len(lines), _LINES))


def _line_height(lines: int) -> float:
    return min((_BOTTOM - _TOP) / lines, _TALLEST_LINE)


def _size(line_height: float) -> float:
    return 5 + line_height


def _heading(pen: Pen, title: str, subtitle: str) -> None:
    pen.text(_LEFT, 22, title, 28, bold=True, fit=_RIGHT - _LEFT)
    pen.text(_LEFT, 30, subtitle, 13, fit=_RIGHT - _LEFT)


def _cells(pen: Pen, y: float, cells: list[str], size: float, bold: bool) -> None:
    rank, name, *figures = cells
    pen.text(_LEFT + 9, y, rank, size, bold=bold, align="right")
    pen.text(_LEFT + 14, y, name, size, bold=bold, fit=95)
    for x, figure in zip((_RIGHT - 50, _RIGHT - 25, _RIGHT), figures, strict=True):
        pen.text(x, y, figure, size, bold=bold, align="right")
