"""Splitting a sheet into tables. Each row of names starts one, as a new season does."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from scoreboard.files.sheets.cells import Sheet, too_much
from scoreboard.files.sheets.values import cents_of, is_number, is_words
from scoreboard.language import _
from scoreboard.model.errors import quoted
from scoreboard.model.limits import SHEET_COLUMNS, SHEET_TABLES
from scoreboard.model.names import name_key
from scoreboard.model.sheets import (
    COLUMN_ROLES,
    ROW_ROLES,
    TABLE_ROLES,
    Answers,
    Column,
    Role,
    Row,
    Table,
    Verdict,
    Why,
    column_letters,
)
from scoreboard.parsing.dates import date_parts

YEAR = re.compile(r"(?<!\d)(?:19[7-9]|20\d)\d(?!\d)")


@dataclass
class _Block:
    above: list[Row] = field(default_factory=list)
    header: Row | None = None
    body: list[Row] = field(default_factory=list)


def tables_of(
    sheet: Sheet, prefix: str, answers: Answers, is_one_of_several: bool
) -> Iterator[Table]:
    """Yield the tables on a sheet. `prefix` comes before each place."""
    prefix += f"{sheet.title}!" if is_one_of_several else ""
    where = [_("sheet %(name)s", name=quoted(sheet.title))] if is_one_of_several else []
    rows = [_row(number, cells, f"{prefix}{number}", answers) for number, cells in sheet.rows]
    blocks = _blocks(rows)
    for block in blocks:
        own = [*block.above, *filter(None, [block.header]), *block.body]
        place = f"{prefix}{own[0].number}:{own[-1].number}"
        span = _("rows %(first)d to %(last)d", first=own[0].number, last=own[-1].number)
        yield Table(
            sheet.title,
            where,
            ", ".join(where if where and len(blocks) == 1 else [*where, span]),
            place,
            block.above,
            block.header,
            block.body,
            _columns(own, block.header, prefix, answers),
            answers.verdict(place, TABLE_ROLES, Role.SCORES),
        )


def _row(number: int, cells: dict[int, str], place: str, answers: Answers) -> Row:
    amounts = {at: cents for at, text in cells.items() if (cents := cents_of(text)) is not None}
    return Row(number, place, cells, amounts, answers.verdict(place, ROW_ROLES, Role.SCORES))


def _blocks(rows: list[Row]) -> list[_Block]:
    """Group the rows. Before each game, the rows since the last one may hold new names."""
    blocks = [_Block()]
    waiting: list[Row] = []
    is_first = True
    for row in rows:
        if not _is_game(row, is_first):
            waiting.append(row)
            continue
        may_be_names = [it for it in waiting if not _are_excuses(it, blocks[-1].header)]
        header = _header(may_be_names, row, is_first)
        if header and not header.verdict.is_chosen:
            header.verdict = Verdict(Role.NAMES)
        if header and _starts_a_table(header, waiting, blocks[-1].header):
            at = waiting.index(header)
            # What follows the last game stays with it, up to the last row that has amounts.
            with_amounts = (n + 1 for n in range(at) if len(waiting[n].amounts) > 1)
            cut = 0 if is_first else max(with_amounts, default=0)
            blocks[-1].body += waiting[:cut]
            blocks.append(_Block(waiting[cut:at], header))
            waiting = waiting[at + 1 :]
        blocks[-1].body += [*waiting, row]
        waiting, is_first = [], False
        if len(blocks) > SHEET_TABLES + 1:
            raise too_much()
    header = next((row for row in waiting if sum(map(is_words, row.cells.values())) > 1), None)
    if is_first and header and not (header.amounts or header.verdict.is_chosen):  # no game at all
        header.verdict, at = Verdict(Role.NAMES), waiting.index(header)
        blocks, waiting = [_Block(waiting[:at], header)], waiting[at + 1 :]
    blocks[-1].body += waiting
    for row in (row for block in blocks for row in block.above if not row.verdict.is_chosen):
        row.verdict = Verdict(Role.OUT, Why.NO_AMOUNTS)
    return [block for block in blocks if block.body]


def _is_game(row: Row, is_first: bool) -> bool:
    """Whether a row looks like a game. A title may hold numbers too, such as the stake."""
    if row.verdict.is_chosen and row.verdict.role is not Role.OUT:
        return row.verdict.role is Role.SCORES
    if is_first and row.verdict.is_chosen:
        return False
    numbers = len(row.amounts) if len(row.amounts) > 1 else sum(map(is_number, row.cells.values()))
    return numbers > 1 and (min(row.amounts.values(), default=0) < 0 or _has_date(row))


def _header(candidates: list[Row], game: Row, is_first: bool) -> Row | None:
    """Return the row that has the most different words above a game's numbers, if any has."""
    chosen = [row for row in candidates if row.verdict.role is Role.NAMES]
    if chosen or not candidates:
        return chosen[-1] if chosen else None
    numbers = [at for at, text in game.cells.items() if is_number(text)]

    def names(row: Row) -> int:
        # With a date it is an evening on which nobody played, unless the game needs that date.
        if row.verdict.is_chosen or (_has_date(row) and _has_date(game)):
            return 0
        return len({row.cells[at] for at in numbers if is_words(row.cells.get(at, ""))})

    best = max(reversed(candidates), key=names)
    return best if names(best) >= max(2, 0 if is_first else len(numbers) / 2) else None


def _are_excuses(row: Row, names: Row | None) -> bool:
    """Whether a row is like "ill, away": in lower case, below other names with capitals."""
    if not names or row.verdict.is_chosen:
        return False
    is_new = not {*map(name_key, names.cells.values())} & {*map(name_key, row.cells.values())}
    is_lower, names_are_lower = ("".join(it.cells.values()).islower() for it in (row, names))
    return is_new and is_lower and not names_are_lower


def _starts_a_table(header: Row, between: list[Row], last: Row | None) -> bool:
    """Whether these names start a table. The same names again only do below a title with a year."""

    def words(row: Row) -> dict[int, str]:
        return {at: name_key(text) for at, text in row.cells.items() if not date_parts(text)}

    titles = (text for row in between for text in row.cells.values() if not date_parts(text))
    return not last or words(header) != words(last) or any(map(YEAR.search, titles))


def _has_date(row: Row) -> bool:
    return any(map(date_parts, row.cells.values()))


def _columns(
    rows: list[Row], header: Row | None, prefix: str, answers: Answers
) -> dict[int, Column]:
    filled = set[int]().union(*(row.cells for row in rows))
    if len(filled) > SHEET_COLUMNS:
        raise too_much()
    columns = {}
    for index in sorted(filled):
        place = f"{prefix}{column_letters(index)}{(header or rows[0]).number}"
        heading = header.cells.get(index, "") if header else ""
        verdict = answers.verdict(place, COLUMN_ROLES, Role.PLAYER)
        columns[index] = Column(index, place, heading, name_key(heading or place), verdict)
    return columns
