"""Reading a sheet of old scores, step by step, with the answers that a person has given.

The numbers decide what a column or a row is, whatever its heading. Where they allow either, the
verdict is in doubt: the page shows that, and the command stops.
"""

import re
from collections import Counter
from collections.abc import Sequence

from scoreboard.files.sheets.cells import Sheet, file_cells, too_much
from scoreboard.files.sheets.columns import judge_columns
from scoreboard.files.sheets.evenings import find_order, give_evenings
from scoreboard.files.sheets.games import games_of
from scoreboard.files.sheets.players import find_players
from scoreboard.files.sheets.repeats import find_repeats
from scoreboard.files.sheets.rows import balances, judge_rows
from scoreboard.files.sheets.tables import tables_of
from scoreboard.model.errors import FileCode, Refusal
from scoreboard.model.limits import SHEET_AMOUNTS, SHEET_ROWS, SHEET_TABLES
from scoreboard.model.names import name_key
from scoreboard.model.old_scores import OldScores
from scoreboard.model.sheets import Answers, Reading, Role, Table, Verdict, Why

_DECIMAL_COMMA = re.compile(r",(\d\d?|-)(?!\d)")


def read_sheet(
    data: bytes, answers: Answers, known: Sequence[str] = (), file_name: str = "", prefix: str = ""
) -> Reading:
    """Read a file of old scores for a group with these `known` players.

    `prefix` comes before each place. Raises `Refusal` only if there is nothing to show.
    """
    sheets = [sheet for sheet in file_cells(data) if sheet.rows]
    tables = [
        table
        for sheet in sheets
        for table in tables_of(sheet, prefix, answers, is_one_of_several=len(sheets) > 1)
    ]
    if len(tables) > SHEET_TABLES:
        raise too_much()
    if not any(row.amounts for table in tables for row in table.body):
        raise Refusal(FileCode.NO_SCORES)
    _judge(tables, known)
    order = find_order(tables, answers.month_first, any(map(_is_european, sheets)))
    for table in tables:
        give_evenings(table, order.month_first, answers, file_name)
    find_repeats(tables)
    for table in tables:
        has_question = any(row.verdict.in_doubt for row in table.body)
        if len(tables) > 1 and not (table.games or table.verdict.why or has_question):
            table.verdict = Verdict(Role.OUT, Why.NO_AMOUNTS)
    counting = [table for table in tables if table.counts]
    if sum(len(table.games) for table in counting) > SHEET_ROWS:
        raise too_much()
    players = find_players(counting, answers, known)
    games = tuple(game for table in counting for game in games_of(table, players))
    if sum(len(game.cents) for game in games) > SHEET_AMOUNTS:
        raise too_much()
    played = {name for game in games for name in game.cents}
    names = dict.fromkeys(it.name for it in players.values() if it.name in played)
    return Reading(tables, [*players.values()], OldScores((*names,), games), order)


def _judge(tables: list[Table], known: Sequence[str]) -> None:
    """Judge the columns and the rows of each table, knowing the tables before it."""
    earlier = Counter(dict.fromkeys(map(name_key, known), 0))
    checks: dict[str, Verdict] = {}
    for table in tables:
        for column in table.columns_of(Role.PLAYER):
            is_idle = column.key in checks and not any(
                row.amounts.get(column.index) for row in table.body
            )
            if is_idle and not column.verdict.is_chosen:
                column.verdict = checks[column.key]
        judge_columns(table, earlier)
        judge_rows(table, earlier)
        earlier.update(balances(table))
        checks |= {
            it.key: it.verdict for it in table.columns.values() if it.verdict.why is Why.ROW_SUM
        }


def _is_european(sheet: Sheet) -> bool:
    cells = (text for _number, cells in sheet.rows[:50] for text in cells.values())
    return sheet.separator == ";" or any(map(_DECIMAL_COMMA.search, cells))
