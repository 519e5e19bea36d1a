"""The layout of a line chart: where its lines and labels go. A template draws them as SVG."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

from scoreboard.rules import Line
from scoreboard.wording.looks import Look

MOST_LINES = 8  # more cannot be told apart
WIDTH, HEIGHT = 272, 190
_TOP, _BOTTOM, _RIGHT = 10, HEIGHT - 10, 232
_MOST_POINTS = 30  # more would not show on a phone
_LABEL_HEIGHT = 19
_LETTER_WIDTH = 7


@dataclass(frozen=True, slots=True)
class Series:
    """One player's line in a chart."""

    look: Look
    final: str  # the last value, as it is shown
    stretches: list[str]  # each a list of SVG points; the line breaks where its player was away
    label_y: int


@dataclass(frozen=True, slots=True)
class Chart:
    series: list[Series]
    ticks: list[tuple[int, str]]  # the y and the label of each mark on the vertical axis
    left: int
    right: int = _RIGHT
    width: int = WIDTH
    height: int = HEIGHT


def line_chart(
    looks: Sequence[Look], rows: Sequence[Sequence[int | None]], show: Callable[[int], str] = str
) -> Chart:
    """Lay out one line a player through `rows` of values, each ending in its player's initial."""
    steps = min(len(rows), _MOST_POINTS) - 1
    shown = [rows[step * (len(rows) - 1) // steps] for step in range(steps + 1)] if steps else rows
    finals = [
        next((value for row in reversed(rows) if (value := row[column]) is not None), 0)
        for column in range(len(looks))
    ]
    values = [value for row in (*shown, finals) for value in row if value is not None]
    low, high = min(values), max(values)
    marks = sorted({low, high, *([0] if low < 0 < high else [])})
    left = 8 + _LETTER_WIDTH * max(len(show(mark)) for mark in marks)

    def x(step: int) -> int:
        return left + step * (_RIGHT - left) // max(steps, 1)

    def y(value: int) -> int:
        return _BOTTOM - (value - low) * (_BOTTOM - _TOP) // max(high - low, 1)

    def stretches(column: int) -> list[str]:
        values = (row[column] for row in shown)
        points = ["" if it is None else f"{x(step)},{y(it)}" for step, it in enumerate(values)]
        return [" ".join(stretch) for drawn, stretch in groupby(points, bool) if drawn]

    label_ys = _spread([y(value) for value in finals])
    series = [
        Series(look, show(finals[column]), stretches(column), label_ys[column])
        for column, look in enumerate(looks)
    ]
    roomy = [m for m in marks if m in (low, high) or _TOP + 12 < y(m) < _BOTTOM - 12]
    return Chart(series, [(y(mark), show(mark)) for mark in roomy], left)


def score_chart(lines: Sequence[Line], looks: Sequence[Look]) -> Chart | None:
    """Lay out the chart of the scores through a game, or return None if nothing was played."""
    if not lines:
        return None
    states = [lines[0].before, *(line.after for line in lines)]
    seats = range(len(looks))
    return line_chart(looks, [[state.score_at_table(seat) for seat in seats] for state in states])


def _spread(wanted: list[int]) -> list[int]:
    """Move labels apart, in their order, until none overlap and all are inside the chart."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    placed, floor = list(wanted), _TOP
    for rank, index in enumerate(order):
        ceiling = _BOTTOM - (len(order) - 1 - rank) * _LABEL_HEIGHT
        placed[index] = min(max(wanted[index], floor), ceiling)
        floor = placed[index] + _LABEL_HEIGHT
    return placed
