"""Reading cells, and refusing them. test_sheet_layouts.py has what is around the games."""

from datetime import date, timedelta

import pytest

from scoreboard.model import limits, times
from scoreboard.model.errors import Refusal
from scoreboard.model.old_scores import OldRow, OldScores
from scoreboard.wording.errors import explain
from tests.support.refusals import refused
from tests.support.sheets import read, scores_of

DAY = date(2025, 3, 6)
HEAD = "Datum;Anna;Bram;Cor\n"
GAME = "6-3-2025;1,50;-2,00;0,50\n"
CLEAN = OldScores(("Anna", "Bram", "Cor"), (OldRow(DAY, {"Anna": 150, "Bram": -200, "Cor": 50}),))


def refusal(text):
    try:
        return explain(next(read(text).problems()))
    except Refusal as error:
        return explain(error)


@pytest.mark.parametrize(
    "text",
    [
        HEAD + GAME,
        (HEAD + GAME).replace(";", "\t").replace("\n", "\r"),
        'Datum,Anna,Bram,Cor\r\n6-3-2025,"1,50","-2,00", "0,50"',
        "Toepen; de stand\nDate,Anna,Bram,Cor\n2025-03-06,1.5,-2,.5",
        "\ufeffsep=;\n" + HEAD + GAME,
        "Toepen, kantine, donderdag\nInzet;0,50\nBijgewerkt;1-4-2025\n;;;\n\n" + HEAD + GAME,
        ";; Anna ;Bram;;Cor\n\n;6-3-2025;1,50;-2,00;;0,50;\n",
        "Nr;Dag;Anna;DATUM;Bram;Cor\n1;do;1,50;6-3-2025;-2;0,50",
        "Wanneer;Anna;Bram;Cor;Dirk;Waar;Totaal;Opmerkingen\n6-3-2025;1,5;-2;0,5;€ -;thuis;0;12",
        'Datum;Anna;Bram;Cor;Notities\n6-3-2025;1,5;-2;0,5;"twee\nregels"',
        HEAD + GAME + "TOTAAL:;1,50;-2,00;0,50",
        HEAD + "Saldo;1,50;-2,00;0,50\n" + GAME,
        "Datum;Anna;Bram;Cor;Tijd\n;€;€;€\n6-3-2025;1,5;-2;0,5;20:15",
        "Wanneer we speelden;Anna;Bram;Cor;Dirk\n06/03/25;1,5;-2;0,5;afwezig",
        "6-3-2025;Anna;Bram;Cor\n;1,5;-2;0,5",
        "Donderdag 6 maart 2025\nAnna;Bram;Cor\n1,5;-2;0,5",
        HEAD + GAME + "\nAnna;1,50\nBram;-2,00\nCor;0,50",
        HEAD + "Voorjaar\n" + GAME + HEAD + "13-3-2025;;-;\n;0;0;0",
    ],
)
def test_a_sheet_as_people_keep_it_reads_as_a_clean_one(text):
    assert scores_of(text) == CLEAN


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        *[(each, -200) for each in ("−2", "–2,00", "€ -2,00", "-€\xa02,00", "€ 2,00-", "(2,00)")],
        *[(each, 200) for each in ("+2,00", "2,-", "2 euro", "EUR 2.0", "2,0000")],
        *[(each, 123450) for each in ("1.234,50", "1,234.50", "1\u202f234,5")],
        ("-2,-", -200),
        ("0.30000000000000004", 30),
        ("-5.55E-17", 0),
    ],
)
def test_an_amount_is_read_however_it_is_written(typed, cents):
    scores = scores_of(f"Datum;Anna;Bram\n6-3-2025;{typed};{-cents / 100}")
    assert scores.rows[0].cents["Anna"] == cents


@pytest.mark.parametrize("typed", ["1.000", "1,000", "0.3333", "1 50", "--2", "-2-", "#REF!"])
def test_an_unclear_amount_is_refused_with_its_cell_and_player(typed):
    message = refusal(f"{HEAD}{GAME}7-3-2025;1;{typed};-1")
    assert message.startswith(f"row 3, cell C3 (Bram): '{typed}' is not a clear amount")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("Titel\n\n" + HEAD + "6-3-2025;1;-2;0,50", "row 4: the amounts add up to −€0.50"),
        ("sep=;\n" + HEAD + ";1;-1\n" + GAME, "row 2, cell A2: there are amounts, but there is no"),
        (HEAD + GAME + ";1", "row 3: the amounts add up to +€1.00"),
        (HEAD + "6-3-2025;1;-1;0,50", "row 2: the amounts add up to +€0.50"),
        (HEAD + "3/13/2025;1;-1\n14/3/2025;2;-2", "row 2, cell A2: '3/13/2025' is not a date"),
        (HEAD + "gisteren;1;-1", "row 2, cell A2: 'gisteren' is not a date"),
        (HEAD + GAME + "31-2-2025;1;-1\n;2;-2", "row 3, cell A3: '31-2-2025' is not a date"),
        (HEAD + "6-3-1970;1;-1", "row 2, cell A2: 6 Mar 1970 is in the future or before 1971"),
        ("Datum;Anna;Bram;ANNA\n" + GAME, "cell D1: 'ANNA': There is already a player"),
        ("Datum;Anna;Bram\n" + GAME, "cell D1: this column has amounts, but no name"),
        (GAME + HEAD + GAME.replace("6-3", "7-3"), "cell B1: this column has amounts, but no name"),
        (HEAD + "Saldo;5;-5\n" + GAME, "row 2, cell A2: 'Saldo' is not a date"),
        (HEAD + '6-3-2025;1;-1;;"laat\n' + GAME, "row 2: a quotation mark"),
        (HEAD + "6-3-2025;10000,01;-10000,01", "row 2, cell B2 (Anna): an amount can be at most"),
        (HEAD + "6-3-2025;1;-2;1\n7-3-2025;;f 2,50;-2,5o", "row 3, cell C3 (Bram): 'f 2,50'"),
        ("Datum;A;B;C;D\n6-3-2025;1;-1;1.000;-1.000", "row 2, cell E2 (D): '-1.000' is not"),
        (
            "Datum;A;B;Controle\n6-3-2025;1;-1;0\n7-3-2025;1;-2;-1",
            "row 3: the amounts add up to −€1",
        ),
        (HEAD, "No scores found"),
        ("", "No scores found"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_place_and_cause(text, start):
    assert refusal(text).startswith(start)


def test_tomorrow_is_the_last_date():
    tomorrow = times.now().date() + timedelta(days=1)
    assert scores_of(f"{HEAD}{tomorrow};1;-1").rows[0].evening == tomorrow
    assert "in the future" in refusal(f"{HEAD}{tomorrow + timedelta(days=2)};1;-1")


def test_a_zero_has_played_and_a_dash_has_not():
    assert scores_of(HEAD + "6-3-2025;0;–;0").rows[0].cents == {"Anna": 0, "Cor": 0}


def test_subtotals_are_no_games():
    part = GAME + "Subtotaal;1,5;-2;0,5\n"
    assert scores_of(HEAD + part * 2 + "Totaal 2025;3;-4;1").rows == CLEAN.rows * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("euro", ["", "€", "€\xa0"])
@pytest.mark.parametrize("names", [("Zoë", "José"), ("Zoë", "Jan"), ("Daniël", "Çé"), ("An", "Bo")])
def test_names_survive_every_encoding_of_excel(encoding, euro, names):
    text = f"Datum;{';'.join(names)}\r\n6-3-2025;{euro}1,50;{euro}-1,50\r\n"
    assert scores_of(text.encode(encoding)).names == names


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
@pytest.mark.parametrize("name", ["Zoë", "René", "Irène", "Günther"])
def test_letters_of_another_encoding_are_asked_about(encoding, name):
    data = f"Datum;{name};Bram\r6-3-2025;1;-1".encode(encoding)
    odd, plain = read(data).players
    assert (odd.looks_wrong, plain.looks_wrong) == (True, False)
    assert scores_of(data, names={odd.key: name}).names == (name, "Bram")


def test_a_file_of_another_kind_is_refused():
    with refused("of another kind"):
        scores_of(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_too_much_is_refused():
    assert "limit of 2 MB" in refusal("x" * 2_000_001)
    assert "limit of 10000 rows" in refusal(HEAD + GAME * (limits.SHEET_ROWS + 1))
    seasons = "".join(f"Datum;a{n};b{n}\n6-3-2025;1;-1\n" for n in range(limits.SHEET_TABLES + 1))
    assert "more than the limit" in refusal(seasons)
    names = "".join(f";p{number}" for number in range(101))
    assert "at most 100 players" in refusal(f"Datum{names}\n6-3-2025" + ";1" * 100 + ";-100")
