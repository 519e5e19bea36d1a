"""Sheets of old scores: the samples, and workbooks and texts that a test makes."""

from io import BytesIO
from pathlib import Path

import xlsxwriter

from scoreboard.files.sheets.reading import read_sheet
from scoreboard.model.sheets import Answers

SAMPLES = Path(__file__).parents[1] / "files" / "sheets"
SMALL = {"Anna": -175, "Bram": 190, "Zoë": -15}
LARGE = {"Anna": -119875, "Bram": 119890, "Zoë": -15}
BALANCES = {
    "running-sheet.xlsx": SMALL,
    "running-columns.xlsx": SMALL,
    "summary.xlsx": LARGE,
    "count.xlsx": LARGE,
    "mergeddate.xlsx": LARGE,
    "plain.xls": LARGE,
    "noyear.csv": LARGE,
    "dated-total.csv": {"Anna": 200, "Bram": -300, "Cor": 100},
    "two-seasons.csv": {"Anna": 175, "Bram": -150, "Cor": 50, "Fleur": -75},
    "month-first.csv": {"Anna": 450, "Bram": -450},
    "mac-roman.csv": {"Zoë": 150, "Bram": -150},
}


def read(sheet, known=(), **answers):
    return read_sheet(
        sheet.encode() if isinstance(sheet, str) else sheet, Answers(**answers), known
    )


def doubts(reading):
    """The places that are in doubt."""
    parts = [*reading.tables]
    parts += (it for table in reading.counting for it in (*table.columns.values(), *table.body))
    return [part.place for part in parts if part.verdict.in_doubt]


def scores_of(sheet, **answers):
    """Of a sheet that has no problem and leaves no doubt."""
    reading = read(sheet, **answers)
    assert ([*reading.problems()], doubts(reading), reading.order.in_doubt) == ([], [], False)
    return reading.scores


def xlsx(sheets, corner=(0, 0), also=lambda book, sheet: None):
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"default_date_format": "d-m-yyyy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows, corner[0]):
                sheet.write_row(number, corner[1], row)
            also(book, sheet)
    return file.getvalue()
