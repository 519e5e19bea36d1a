"""Telling a table's games from its totals, by their numbers, and from its rows without amounts."""

from collections import Counter
from collections.abc import Iterator, Mapping
from operator import add, sub
from typing import NamedTuple

from scoreboard.files.sheets.values import is_absence, is_blank, is_words
from scoreboard.model.sheets import Role, Row, Table, Verdict, Why
from scoreboard.parsing.dates import date_parts

_Sums = tuple[int, ...]  # cents, in the order of the players' columns
_MANY = 3  # games or players, with whom a sum is hardly ever a game's amounts by chance
_TOTALS = Verdict(Role.OUT, Why.TOTALS)
_MAYBE_TOTALS = Verdict(Role.OUT, Why.TOTALS, in_doubt=True)
_MAYBE_A_GAME = Verdict(Role.SCORES, Why.TOTALS, in_doubt=True)


class _Line(NamedTuple):
    """A row with amounts, and what speaks for or against its being a game."""

    row: Row
    amounts: _Sums
    date: str  # its own, as it is written
    label: str  # words where games have a date, a number or nothing


def judge_rows(table: Table, earlier: Mapping[str, int]) -> None:
    """Give each row its verdict. `earlier` has the sums of the tables before it, by player."""
    _leave_out_empty_rows(table)
    lines = _lines(table)
    brought = tuple(earlier.get(column.key, 0) for column in table.columns_of(Role.PLAYER))
    # Either every game has its date, so that the rows without are totals, or it is written once.
    regular = _regular_totals(lines)
    found = dict(_totals(lines, brought, regular, date_is_written_once=False))
    undated = (it.row for it in lines if not (it.date or it.label or it.row.verdict.is_chosen))
    if any(row not in found for row in undated):
        found = dict(_totals(lines, brought, regular, date_is_written_once=True))
    for row, verdict in found.items():
        row.verdict = verdict
    _find_totals_on_top([line for line in lines if line.row.verdict.role is Role.SCORES])
    _judge_the_foot([it for it in lines if it.row.verdict.role is Role.SCORES], table.dates)


def balances(table: Table) -> Counter[str]:
    """Return the sum of a table's games, by player."""
    sums = Counter[int]()
    for row in table.games:
        sums.update(row.amounts)
    return Counter({it.key: sums[it.index] for it in table.columns_of(Role.PLAYER)})


def _leave_out_empty_rows(table: Table) -> None:
    players = {column.index for column in table.columns_of(Role.PLAYER)}
    dates = table.dates
    for row in table.games:
        own = [at for at in row.cells if at in players]
        own = [at for at in own if at in row.amounts or not is_absence(row.cells[at])]
        is_dated = bool(date_parts(row.cells.get(dates, "")))
        if row.verdict.is_chosen or (own and is_dated):
            continue
        # A note may hold one number, such as the stake or one player's balance.
        if not own or (len(own) == 1 and _is_a_note(row, own[0])):
            row.verdict = Verdict(Role.OUT, Why.NO_AMOUNTS)
        elif all(row.amounts.get(at) == 0 for at in own):
            row.verdict = Verdict(Role.OUT, Why.ZEROS)


def _is_a_note(row: Row, number_at: int) -> bool:
    return is_words(next(text for at, text in row.cells.items() if at <= number_at))


def _lines(table: Table) -> list[_Line]:
    players = [column.index for column in table.columns_of(Role.PLAYER)]
    rows, dates = table.games, table.dates
    before = [at for at in table.columns if at < min(players, default=0) and at != dates]
    bare = [
        at for at in before if 2 * sum(is_words(it.cells.get(at, "")) for it in rows) <= len(rows)
    ]
    numbered = [at for at in bare if any(at in row.amounts for row in rows)]
    counts = [it.index for it in table.columns.values() if it.verdict.why is Why.COUNT]
    lines = []
    # Totals that a person has left out still mark where the next ones start.
    kept = {*rows, *(it for it in table.body if it.verdict == Verdict(Role.OUT, Why.CHOSEN))}
    for row in (it for it in table.body if it in kept):
        written = row.cells.get(dates, "")
        places = dates, *counts, *(numbered if written else bare)
        labels = (row.cells.get(at, "") for at in places)
        label = next(filter(is_words, labels), "")
        date = "" if is_blank(written) or written == label else written
        lines.append(_Line(row, tuple(row.amounts.get(at, 0) for at in players), date, label))
    return lines


def _regular_totals(lines: list[_Line]) -> dict[Row, Verdict]:
    """Find the rows that look like games, but sum up part after part from the top to the end.

    One such row may be chance, and so may one that repeats a single game.
    """
    so_far = part = (0,) * len(lines[0].amounts) if lines else ()
    games = since = longest = 0
    found: list[tuple[_Line, int]] = []  # each with the number of games that it sums up
    for line in lines:
        is_a_game = line.row.verdict == Verdict(Role.SCORES, Why.CHOSEN)
        if any(line.amounts) and line.amounts in (part, so_far) and not is_a_game:
            found.append((line, since if line.amounts == part else games))
            part, since, longest = (0,) * len(part), 0, max(longest, since)
        elif line.row.verdict.role is Role.SCORES:
            so_far, part = (tuple(map(add, it, line.amounts)) for it in (so_far, part))
            games, since = games + 1, since + 1
    found = [(line, summed) for line, summed in found if not line.label]
    proofs = [summed for line, summed in found if summed > 1 and _has_many_players(line)]
    is_throughout = (
        len(found) + bool(proofs) >= _MANY and not since and any(it > 1 for _line, it in found)
    )
    if not (is_throughout or (sum(proofs) >= _MANY and since <= longest)):
        return {}
    if len(found) == 1:
        return {line.row: _MAYBE_A_GAME for line, _summed in found}
    is_sure = len(proofs) >= _MANY
    return {it.row: _TOTALS if is_sure and summed > 1 else _MAYBE_TOTALS for it, summed in found}


def _totals(
    lines: list[_Line], brought: _Sums, regular: Mapping[Row, Verdict], date_is_written_once: bool
) -> Iterator[tuple[Row, Verdict]]:
    """Yield the rows that sum up the games since the top, other totals or the evening's start."""
    so_far, games = (0,) * len(brought), 0
    # The sums at each point from which totals may count, with the number of games until there.
    starts = {tuple(map(sub, so_far, brought)): -_MANY, so_far: 0}
    evening, evening_start, has_totals = "", {so_far: 0}, False
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        start, verdict = tuple(map(sub, so_far, line.amounts)), None
        summed = games - min(starts.get(start, games), evening_start.get(start, games))
        if any(line.amounts) and not line.row.verdict.is_chosen:
            if summed and line.date and not line.label:
                verdict = _dated(line, summed, following if games else None, evening)
            elif summed and not line.label:
                verdict = _undated(line, summed, following, date_is_written_once, has_totals)
            elif summed:
                is_mistyped_date = summed == 1 and not is_absence(line.label)
                verdict = _MAYBE_TOTALS if is_mistyped_date else _TOTALS
            if verdict in (None, _MAYBE_A_GAME) or regular.get(line.row) == _TOTALS:
                verdict = regular.get(line.row, verdict)
        if verdict:
            yield line.row, verdict
        if (verdict or line.row.verdict).role is Role.OUT:
            starts.setdefault(so_far, games)
            has_totals |= bool(summed)
            continue
        if line.date and line.date != evening:
            evening, evening_start = line.date, {so_far: games}
        so_far, games = tuple(map(add, so_far, line.amounts)), games + 1


def _dated(line: _Line, summed: int, following: _Line | None, evening: str) -> Verdict | None:
    """Judge a row with a date that equals the sum of so many games.

    By itself, only the last may be totals, or the first if it is brought forward.
    """
    if following or summed == 1:
        return None
    if summed >= _MANY and _has_many_players(line):
        return _TOTALS if line.date == evening else _MAYBE_TOTALS
    return _MAYBE_A_GAME if line.date == evening or _has_many_players(line) else None


def _undated(
    line: _Line, summed: int, following: _Line | None, date_is_written_once: bool, has_totals: bool
) -> Verdict | None:
    """Judge a row without a date or a label that equals the sum of so many games."""
    if not date_is_written_once:
        if summed > 1 or has_totals:
            return _TOTALS
        return _MAYBE_A_GAME if following else _MAYBE_TOTALS
    if summed == 1 or (following and not following.date):
        return None
    if not _has_many_players(line):
        return _MAYBE_TOTALS if has_totals or (summed >= _MANY and not following) else _MAYBE_A_GAME
    return _TOTALS if summed >= _MANY and (has_totals or not following) else _MAYBE_TOTALS


def _has_many_players(line: _Line) -> bool:
    return sum(map(bool, line.amounts)) >= _MANY


def _find_totals_on_top(lines: list[_Line]) -> None:
    """Leave out a first row that sums up all the games below it. With a date it may be a game."""
    if len(lines) > 1 and not lines[0].row.verdict.is_chosen:
        first, below = lines[0], zip(*(line.amounts for line in lines[1:]), strict=True)
        if first.amounts == tuple(map(sum, below)) and any(line.date for line in lines):
            if not first.date:
                first.row.verdict = _TOTALS
            elif len(lines) > _MANY and _has_many_players(first):
                first.row.verdict = _MAYBE_TOTALS


def _judge_the_foot(lines: list[_Line], dates: int) -> None:
    """Judge the rows below the games, which may be counts, other figures or totals that are off."""
    last = max((at for at, line in enumerate(lines) if line.date and not line.label), default=None)
    if last is None:
        return
    has_every_date = last + 1 >= _MANY and all(line.date for line in lines[: last + 1])
    for line in (it for it in lines[last + 1 :] if not it.row.verdict.why):
        if line.label and _could_count(line.amounts, len(lines)):
            line.row.verdict = Verdict(Role.OUT, Why.COUNT)
        elif line.label and sum(line.amounts):
            line.row.verdict = Verdict(Role.OUT, Why.NOT_MONEY, in_doubt=True)
        elif line.label == line.row.cells.get(dates):
            continue  # it has no date, which is a problem
        elif line.label or (has_every_date and line is lines[-1] and all(line.amounts)):
            line.row.verdict = _MAYBE_A_GAME


def _could_count(amounts: _Sums, games: int) -> bool:
    """Whether these are whole numbers from 0 to the number of games, as wins or games played."""
    return any(amounts) and all(cents in range(0, 100 * games, 100) for cents in amounts)
