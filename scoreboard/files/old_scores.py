"""Reading old scores from a spreadsheet: a column of dates, and one of euros for each player."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import date, timedelta
from io import StringIO

from scoreboard.files.cells import Row, Sheets, file_cells, pasted_cells, too_much
from scoreboard.language import _, euros, in_euros, short_date, signed_euros
from scoreboard.model import times
from scoreboard.model.errors import FileCode, Refusal, at, quoted
from scoreboard.model.limits import SHEET_AMOUNTS, SHEET_CENTS, SHEET_PLAYERS, SHEET_ROWS
from scoreboard.model.names import better_spelling, name_key
from scoreboard.model.old_scores import OldRow, OldScores
from scoreboard.parsing.amounts import read_euros
from scoreboard.parsing.dates import FIRST_YEAR, as_date, read_date
from scoreboard.parsing.names import new_name

_OWN = "#date"  # heads the dates in `as_text`, where even "Som" or "7" is a player
_DATES = r"(speel)?(datum|dag|avond)|wanneer|date|day|evening"
_TOTALS = r"(sub|eind|grand )?(totaal|totalen|totals?)|som|sum|(eind)?(saldo|stand)|balance"
_OTHERS = r"controle|check|opmerking(en)?|notities?|notes?|remarks?|comments?|nr|#|spel|potje|game"
_DATE_HEADING = re.compile(rf"({_DATES})\W*", re.IGNORECASE)
_NO_PLAYER = re.compile(rf"({_DATES}|{_TOTALS}|{_OTHERS}|tijd|time)\W*", re.IGNORECASE)
_TOTALS_LABEL = re.compile(rf"({_TOTALS})\b", re.IGNORECASE)

_EURO = re.compile(r"€|euro?s?", re.IGNORECASE)
_DASHES = str.maketrans("−–—\u2010\u2011", "-----")
_NOTHING = re.compile(r"[-−–—\u2010\u2011€ ]*")
_NUMBER = re.compile(r"\W*+\d[\W\d]*+([eE]-\d+)?")
_MISTYPED = re.compile(r"\D{0,5}\d{1,5}[.,]\d\w?\D{0,2}")  # "f 2,50", "2,5o"
_THOUSANDS_SPACE = re.compile(r"(?<=\d) (?=\d{3}\b)")
_FLOAT = re.compile(r"\d{1,9}([.,]\d{4,20}|([.,]\d{1,20})?e-\d\d)", re.IGNORECASE)


def read_sheet(data: bytes) -> OldScores:
    """Read old scores from a csv, xlsx or ods file."""
    return _scores(file_cells(data))


def read_pasted(text: str) -> OldScores:
    return _scores(pasted_cells(text))


def as_text(scores: OldScores) -> str:
    """Return text that `read_pasted` turns into the same scores.

    An import's second form carries this text, so the server keeps nothing between the two steps,
    and has nothing to expire or clean up.
    """
    text = StringIO()
    text.write("sep=;\n")
    writer = csv.writer(text, delimiter=";", lineterminator="\n")
    writer.writerow([_OWN, *scores.names])
    for row in scores.rows:
        amounts = (in_euros(row.cents[name]) if name in row.cents else "" for name in scores.names)
        writer.writerow([row.evening, *amounts])
    return text.getvalue()


def _scores(sheets: Sheets) -> OldScores:
    names: dict[str, str] = {}  # by key: another sheet may have "anna" for "Anna"
    games: list[OldRow] = []
    for title, rows in sheets.items():
        with at(_("sheet %(name)s", name=quoted(title))) if len(sheets) > 1 else nullcontext():
            table = _table(rows)
        for name in table.names:
            key = name_key(name)
            names[key] = better_spelling(names.get(key, name), name)
        _check_player_count(len(names))
        games += table.rows
    if not games:
        raise Refusal(FileCode.NO_SCORES)
    if len(games) > SHEET_ROWS or sum(len(game.cents) for game in games) > SHEET_AMOUNTS:
        raise too_much()
    spelt = {name: names[name_key(name)] for name in {n for game in games for n in game.cents}}
    return OldScores(
        tuple(names.values()),
        tuple(OldRow(game.evening, {spelt[n]: c for n, c in game.cents.items()}) for game in games),
    )


def _table(rows: list[Row]) -> OldScores:
    """Read the old scores on one sheet of a workbook."""
    header, dates = _header(rows) or (None, 0)
    for row in rows:
        if row is header:
            break
        # A title may hold one number, such as a year or the stake.
        if len(_amounts(row)) > (1 if header else 0) and not (header and _says_total(row)):
            with _at_row(row):
                raise Refusal(FileCode.STRAY_AMOUNTS)
    if not header:
        return OldScores((), ())
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    if sum(1 for row in body if as_date(row.cells.get(dates, ""))) > SHEET_ROWS:
        raise too_much()  # before the slow part
    players = _players(header, dates, body)
    games = tuple(_games(body, dates, players))
    played = {name for game in games for name in game.cents}
    return OldScores(tuple(name for name in players.values() if name in played), games)


def _header(rows: list[Row]) -> tuple[Row, int] | None:
    """Return the row of names above the first game and the column of the dates, if found."""
    if rows and rows[0].cells.get(0) == _OWN:
        return rows[0], 0
    header: Row | None = None
    headed: list[int] = []
    for row in rows:
        dated = [column for column, text in row.cells.items() if as_date(text)]
        amounts = _amounts(row)
        if dated and amounts and (header or len(amounts) > 1):
            return (header, min(set(dated) & set(headed) or headed or dated)) if header else None
        words = [text for text in row.cells.values() if not _is_empty(text)]
        says = [column for column, text in row.cells.items() if _DATE_HEADING.fullmatch(text)]
        if len(words) - len(dated) - len(amounts) > 1 and (says or not (headed or amounts)):
            header, headed = row, says
    return (header, headed[0]) if header and headed else None


def _players(header: Row, dates: int, body: list[Row]) -> dict[int, str]:
    """Return the players' names by column. `dates` is the column of the dates."""
    own = header.cells.get(dates) == _OWN
    if not own and not _DATE_HEADING.fullmatch(heading := header.cells.get(dates, "date")):
        # A row of names that has shifted left would give everyone's money to a neighbour.
        with _at_row(header):
            raise Refusal(FileCode.DATES_UNDER_A_NAME, value=quoted(heading))
    players: dict[int, str] = {}
    first_use = {column: row for row in reversed(body) for column in _amounts(row)}
    # A column with nothing but mistyped amounts is a player's too, and is refused further on.
    mistyped = {
        column
        for row in body
        for column, text in row.cells.items()
        if column in header.cells and _MISTYPED.fullmatch(text)
    }
    for column in sorted((first_use.keys() | mistyped) - {dates}):
        heading = header.cells.get(column, "")
        if not heading:
            with _at_row(row := first_use[column]):
                value = quoted(row.cells[column])
                raise Refusal(FileCode.COLUMN_WITHOUT_NAME, value=value)
        if own or not _NO_PLAYER.fullmatch(heading):
            with _at_row(header), at(quoted(heading)):
                players[column] = new_name(heading, players.values())
            _check_player_count(len(players))
    unused = (text for column, text in header.cells.items() if column not in (dates, *players))
    keys = {name_key(name) for name in players.values()}
    for heading in unused:
        if name_key(heading) in keys:
            with _at_row(header):
                new_name(heading, players.values())  # refuses it
    return players


def _games(body: list[Row], dates: int, players: dict[int, str]) -> Iterator[OldRow]:
    """Yield the rows that are games, and check any row of totals against them."""
    scored = [(row, cents) for row in body if (cents := _row_cents(row, players))]
    so_far: Counter[str] = Counter()
    since_totals: Counter[str] = Counter()
    totals: list[tuple[Row, dict[str, int]]] = []
    for row, cents in scored:
        typed = row.cells.get(dates, "")
        labelled = _says_total(row) and not as_date(typed)
        if labelled or (_is_empty(typed) and row is scored[-1][0] and _equal(cents, so_far)):
            if not _equal(cents, so_far) and not _equal(cents, since_totals):
                totals.append((row, cents))  # checked below: totals may stand above the games
            since_totals.clear()
        elif not _is_empty(typed) or any(cents.values()):  # undated 0s are formulas, not a game
            with _at_row(row):
                game = OldRow(_evening(typed), _balanced(cents))
            for sums in (so_far, since_totals):
                sums.update(cents)
            yield game
    for row, cents in totals:
        # Otherwise it may be a balance brought forward, which is money that no game holds.
        if any(cents.values()) and not _equal(cents, so_far):
            with _at_row(row):
                raise Refusal(FileCode.WRONG_TOTALS)


def _equal(cents: dict[str, int], sums: Counter[str]) -> bool:
    return all(sums[name] == amount for name, amount in cents.items())


def _evening(typed: str) -> date:
    if _is_empty(typed):
        raise Refusal(FileCode.ROW_WITHOUT_DATE)
    day = read_date(typed)
    if day.year < FIRST_YEAR or day > times.now().date() + timedelta(days=1):
        raise Refusal(FileCode.DATE_OUT_OF_RANGE, date=short_date(day), year=FIRST_YEAR)
    return day


def _balanced(cents: dict[str, int]) -> dict[str, int]:
    """Return a row's amounts, or raise `Refusal` if one is too large or their sum is not 0."""
    if max(map(abs, cents.values())) > SHEET_CENTS:
        raise Refusal(FileCode.AMOUNT_TOO_LARGE, amount=euros(SHEET_CENTS))
    if off := sum(cents.values()):
        raise Refusal(FileCode.ROW_NOT_ZERO, sum=signed_euros(off))
    return cents


def _row_cents(row: Row, players: dict[int, str]) -> dict[str, int]:
    cents = {}
    with _at_row(row):
        for column, text in row.cells.items():
            if column in players and not _is_empty(text):
                with at(players[column]):
                    cents[players[column]] = _cents(text)
    return cents


def _cents(typed: str) -> int:
    text = _EURO.sub("", typed, count=1).translate(_DASHES).strip()
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1]
    sign, digits = 1, text.removeprefix("+")
    if text.startswith("-"):
        sign, digits = -1, text[1:]
    elif text.endswith("-") and not text.endswith((",-", ".-")):  # "2,-" is two euros
        sign, digits = -1, text[:-1]
    digits = _THOUSANDS_SPACE.sub("", digits).strip()
    if _FLOAT.fullmatch(digits):  # a formula leaves noise, as in 0.30000000000000004
        cents = float(digits.replace(",", ".")) * 100
        if abs(cents - round(cents)) < 1e-6:
            return sign * round(cents)
    with suppress(Refusal):
        return sign * read_euros(digits, range(10**14))
    raise Refusal(FileCode.UNCLEAR_AMOUNT, value=quoted(typed))


def _amounts(row: Row) -> list[int]:
    """Return the columns of a row that are meant as a number, whether it can be read or not."""
    return [
        column
        for column, text in row.cells.items()
        if _NUMBER.fullmatch(_EURO.sub("", text)) and not as_date(text)
    ]


def _is_empty(text: str) -> bool:
    return bool(_NOTHING.fullmatch(text))


def _says_total(row: Row) -> bool:
    """Whether a row's first cell calls it a total. A note further on may start with that word."""
    return bool(_TOTALS_LABEL.match(next(iter(row.cells.values()))))


def _at_row(row: Row) -> AbstractContextManager[None]:
    return at(_("row %(num)d", num=row.number))


def _check_player_count(players: int) -> None:
    if players > SHEET_PLAYERS:
        raise Refusal(FileCode.TOO_MANY_COLUMNS, num=SHEET_PLAYERS)
