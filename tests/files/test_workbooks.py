from datetime import date, datetime, time
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from scoreboard.wording.errors import explain
from tests.support.refusals import refused
from tests.support.sheets import SAMPLES, read, scores_of, xlsx

DAY = date(2025, 3, 6)
TABLE = [["Datum", "Zoë", "Bram"], [DAY, 0.1 + 0.2, -0.3]]
CLEAN = scores_of("Datum;Zoë;Bram\n6-3-2025;0,30;-0,30")
EMPTY = '<table:table-cell table:number-columns-repeated="16384"/>'
ONE = '<table:table-cell office:value-type="float" office:value="1" {}/>'


def ods_row(cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def ods_text(text):
    return (
        f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
    )


def ods(before="", after="", won=0.3):
    table = ods_row("".join(map(ods_text, TABLE[0]))) + ods_row(
        '<table:table-cell office:value-type="date" office:date-value="2025-03-06"/>'
        f'<table:table-cell office:value-type="currency" office:value="{won}"/>'
        '<table:table-cell office:value-type="float" office:value="-0.3"/>'
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Blad1">{before}{table}{after}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def test_an_xlsx_with_a_far_styled_cell_is_read():
    def style(book, sheet):
        sheet.write_blank("XFD1048576", None, book.add_format({"bold": True}))

    assert scores_of(xlsx({"Blad1": TABLE}, (3, 2), style)) == CLEAN


def test_an_ods_with_a_million_empty_rows_is_read():
    assert scores_of(ods(after=ods_row(EMPTY, 1_048_570))) == CLEAN


def test_rows_are_numbered_as_in_the_workbook():
    (unclear,) = read(xlsx({"a": TABLE, "b": [TABLE[0], [DAY, 0.333, -0.333]]}, (3, 2))).problems()
    assert explain(unclear).startswith("sheet 'b': row 5, cell D5 (Zoë): '0.333' is not")
    (off,) = read(ods(before=ods_row(EMPTY, 3), won=1)).problems()
    assert explain(off).startswith("row 5: the amounts add up")


def test_every_sheet_with_a_table_is_read():
    later = [["Datum", "Cor", "BRAM"], [datetime.combine(DAY, time(20, 15)), 1, -1]]
    scores = scores_of(xlsx({"2024": TABLE, "Uitleg": [["Hallo"]], "Leeg": [], "2025": later}))
    assert scores.names == ("Zoë", "Bram", "Cor")
    assert [row.cents for row in scores.rows] == [CLEAN.rows[0].cents, {"Cor": 100, "Bram": -100}]


HUGE = {
    "far cell": lambda: xlsx({"a": TABLE}, also=lambda _, sheet: sheet.write("XFD1048576", 1)),
    "low cell": lambda: xlsx({"a": TABLE}, also=lambda _, sheet: sheet.write("C1048576", 1)),
    "shared text": lambda: xlsx({"a": [["x" * 32_000] * 100] * 300}),
    "repeats": lambda: ods(
        after=ods_row(ONE.format('table:number-columns-repeated="90"'), 1_000_000)
    ),
    "unpacked": lambda: ods(after=" " * 51_000_000),
}


@pytest.mark.parametrize("kind", HUGE)
def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused(kind):
    with refused("than the limit of"):
        scores_of(HUGE[kind]())


def test_a_damaged_workbook_is_refused():
    whole = xlsx({"Blad1": TABLE})
    old = (SAMPLES / "plain.xls").read_bytes()[:3000]
    for data in (old, whole[:-100], whole[:4] + bytes(2000) + whole[2004:], ods(after="<a></b><")):
        with refused("damaged"):
            scores_of(data)
