"""Reading a spreadsheet's bytes into rows of cells."""

import csv
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO, StringIO
from itertools import islice
from typing import NamedTuple
from zipfile import ZipFile

from charset_normalizer import from_bytes
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from scoreboard.language import _
from scoreboard.model import limits
from scoreboard.model.errors import FileCode, Refusal, at
from scoreboard.parsing.dates import date_parts

# Those that Excel saves. Latin-1 takes any other bytes, so that their letters can be asked about.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w\r\n" ])"?[;,\t]*(?:\r\n?|\n)', re.IGNORECASE)
_UNSEEN = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_XLS = b"\xd0\xcf\x11\xe0"  # how a file of Excel 97 to 2003 starts
_ZIP = b"PK\3\4"
_TOO_MUCH = 3  # an exit status; Python's own for an exception is 1


_Rows = list[tuple[int, dict[int, str]]]  # each a number, with its filled cells by column from 0


class Sheet(NamedTuple):
    title: str  # empty for a text file
    rows: _Rows  # without the empty ones
    separator: str = ""  # of a text file


def file_cells(data: bytes) -> list[Sheet]:
    """Read the cells of an xlsx, xls or ods workbook, or of a text file such as a csv."""
    if len(data) > limits.SHEET_MB * limits.MEGABYTE:
        raise Refusal(FileCode.TOO_LARGE, num=limits.SHEET_MB)
    if data.startswith(_ZIP):
        _check_unpacked_size(data)
    if data.startswith((_ZIP, _XLS)):
        return _workbook_cells(data)
    # charset_normalizer takes numbers and € signs for noise, so it gets almost no text to sample.
    decoded = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        steps=1,
        chunk_size=1,
        threshold=10,
        preemptive_behaviour=False,
    ).best()
    if decoded is None or "\0" in str(decoded):
        raise _unreadable()
    return [_text_cells(str(decoded))]


def too_much() -> Refusal:
    """Return the refusal for a sheet with more rows or amounts than the limits allow."""
    return Refusal(FileCode.SHEET_TOO_FULL, rows=limits.SHEET_ROWS, amounts=limits.SHEET_AMOUNTS)


def _unreadable() -> Refusal:
    return Refusal(FileCode.DAMAGED)


def _filled(sheets: Iterable[tuple[str, Iterable[Iterable[object]]]]) -> dict[str, _Rows]:
    """Collect the filled cells of each sheet, as tidied text.

    Raises `Refusal` as soon as they cannot be within the limits, allowing for titles, dates and
    notes.
    """
    rows_left, cells_left = 2 * limits.SHEET_ROWS, 4 * limits.SHEET_AMOUNTS
    filled: dict[str, _Rows] = {}
    for name, rows in sheets:
        filled[name] = []
        for number, row in enumerate(rows, 1):
            cells = {}
            for column, value in enumerate(row):
                if value != "" and (text := " ".join(_UNSEEN.sub("", str(value)).split())):
                    cells[column] = text[: limits.TYPED_LENGTH]
                    cells_left -= 1
                    if cells_left < 0 or rows_left <= 0:
                        raise too_much()
            if cells:
                filled[name].append((number, cells))
                rows_left -= 1
    return filled


def _text_cells(text: str) -> Sheet:
    text = text.lstrip("\ufeff")
    stated = _SEPARATOR_LINE.match(text)  # Excel does not count it as a row
    text, separator = (text[stated.end() :], stated[1]) if stated else (text, _separator(text))
    return Sheet("", _filled([("", _split(text, separator))])[""], separator)


def _separator(text: str) -> str:
    """Return the separator that sets the most dates apart in a cell of their own.

    Counting the marks instead would be misled by decimal commas.
    """
    lines = [line[0] for line in islice(re.finditer(r"[^\r\n]{8,}", text), 200)]
    return max(
        "\t;,", key=lambda mark: (sum(_has_date(line, mark) for line in lines), mark in text)
    )


def _has_date(line: str, separator: str) -> bool:
    cells = line[: limits.TYPED_LENGTH].split(separator)
    return len(cells) > 1 and any(date_parts(cell.strip('" ')) for cell in cells if cell)


def _split(text: str, separator: str) -> Iterator[list[str]]:
    """Yield the rows of csv text. Raises `Refusal` at a quotation mark that is not closed."""
    reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    number, line = 1, 0
    with suppress(csv.Error):
        for row in reader:
            if reader.line_num > line + 1:
                # A stray quotation mark in a note would swallow the games below it.
                inside = (each for cell in row for each in cell.split("\n")[1:50])
                if any(_has_date(each, separator) for each in inside):
                    break
            yield row
            number, line = number + 1, reader.line_num
        else:
            return
    with at(_("row %(num)d", num=number)):
        raise Refusal(FileCode.OPEN_QUOTE)


def _check_unpacked_size(data: bytes) -> None:
    try:
        unpacked = sum(part.file_size for part in ZipFile(BytesIO(data)).infolist())
    except Exception:  # zipfile raises many kinds for a damaged file
        raise _unreadable() from None
    if unpacked > limits.SHEET_UNPACKED_MB * limits.MEGABYTE:
        raise Refusal(FileCode.TOO_LARGE_UNPACKED, num=limits.SHEET_UNPACKED_MB)


def _workbook_cells(data: bytes) -> list[Sheet]:
    """Read a workbook in a process of its own, because calamine aborts when it gets no memory.

    A few kilobytes can ask for gigabytes in many ways: a far cell, a repeat count, one long text
    that every cell shares. A limit on that process's memory covers them all.
    """
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=data,
            capture_output=True,
            timeout=limits.SHEET_SECONDS,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "RUST_BACKTRACE": "0"},
        )
    except subprocess.TimeoutExpired:
        raise too_much() from None
    if done.returncode:
        raise _unreadable() if done.returncode == 1 else too_much()
    return [
        Sheet(name, [(number, dict(cells)) for number, cells in rows])
        for name, rows in json.loads(done.stdout)
    ]


def _worksheets(data: bytes) -> Iterator[tuple[str, Iterable[Iterable[object]]]]:
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    cells = 0
    for about in workbook.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            cells += (last_row + 1) * (last_column + 1)
            if cells > limits.SHEET_CELLS:
                raise too_much()
            yield about.name, sheet.to_python(skip_empty_area=False)


def _print_workbook() -> None:
    """Read a workbook from stdin and print its cells as JSON. The child process runs this."""
    if sys.platform == "linux":  # elsewhere only the time is limited
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (limits.SHEET_MEMORY_MB * limits.MEGABYTE,) * 2)
    try:
        sheets = [
            (name, [(number, list(cells.items())) for number, cells in rows])
            for name, rows in _filled(_worksheets(sys.stdin.buffer.read())).items()
        ]
        printed = json.dumps(sheets)
    except (Refusal, MemoryError):
        sys.exit(_TOO_MUCH)
    except CalamineError as error:  # only the message tells calamine's own limit, of gigabytes
        sys.exit(_TOO_MUCH if "limit exceeded" in str(error) else 1)
    if len(printed) > 10 * limits.SHEET_MB * limits.MEGABYTE:
        sys.exit(_TOO_MUCH)
    print(printed)


if __name__ == "__main__":
    _print_workbook()
