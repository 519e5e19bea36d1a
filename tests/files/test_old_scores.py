from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoreboard.files.old_scores import as_text, read_pasted, read_sheet
from scoreboard.model import limits, times
from scoreboard.model.errors import Refusal
from scoreboard.model.names import name_key
from scoreboard.model.old_scores import OldRow, OldScores
from scoreboard.parsing.names import clean_name
from scoreboard.wording.errors import explain
from tests.support.refusals import refused

DAY = date(2025, 3, 6)
HEAD = "Datum;Anna;Bram;Cor\n"
GAME = "6-3-2025;1,50;-2,00;0,50\n"
CLEAN = OldScores(("Anna", "Bram", "Cor"), (OldRow(DAY, {"Anna": 150, "Bram": -200, "Cor": 50}),))


def refusal(text):
    with pytest.raises(Refusal) as caught:
        read_pasted(text)
    return explain(caught.value)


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
        HEAD + GAME + ";1,50;-2,00;0,50",
        HEAD + "Voorjaar\n" + GAME + HEAD + "13-3-2025;;-;\n;0;0;0",
    ],
)
def test_a_sheet_as_people_keep_it_reads_as_a_clean_one(text):
    assert read_pasted(text) == read_sheet(text.encode()) == CLEAN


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
    scores = read_pasted(f"Datum;Anna;Bram\n6-3-2025;{typed};{-cents / 100}")
    assert scores.rows[0].cents["Anna"] == cents


@pytest.mark.parametrize("typed", ["1.000", "1,000", "0.3333", "1 50", "--2", "-2-", "x", "#REF!"])
def test_an_unclear_amount_is_refused_with_its_row_and_player(typed):
    message = refusal(f"{HEAD}{GAME}7-3-2025;1;{typed};-1")
    assert message.startswith(f"row 3: Bram: '{typed}' is not a clear amount")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("Titel\n\n" + HEAD + "6-3-2025;1;-2;0,50", "row 4: the amounts add up to −€0.50"),
        ("sep=;\n" + HEAD + ";1;-1\n" + GAME, "row 2: there are amounts, but there is no date"),
        (HEAD + GAME + ";1;-1", "row 3: there are amounts, but there is no date"),
        (HEAD + "3/13/2025;1;-1\n" + GAME, "row 2: '3/13/2025' is not a date"),
        (HEAD + "gisteren;1;-1", "row 2: 'gisteren' is not a date"),
        (HEAD + "6-3-1970;1;-1", "row 2: 6 Mar 1970 is in the future or before 1971"),
        ("Datum;Anna;Bram;ANNA\n" + GAME, "row 1: 'ANNA': There is already a player"),
        ("Datum;Anna;Bram;anna\n6-3-2025;1;-1", "row 1: There is already a player"),
        ("Datum;Anna;Bram\n" + GAME, "row 2: '0,50' is in a column without a name"),
        (GAME + HEAD + GAME, "row 1: these amounts need names"),
        (HEAD + "Saldo;5;-5\n" + GAME, "row 2: these totals are not the sum"),
        (HEAD + GAME + "Datum;Cor;Anna;Bram\n" + GAME, "row 3: Anna: 'Cor' is not"),
        (HEAD + '6-3-2025;1;-1;;"laat\n' + GAME, "row 2: a quotation mark"),
        (HEAD + "6-3-2025;10000,01;-10000,01", "row 2: an amount can be at most"),
        ("Anna;Bram;Cor\n6-3-2025;1;-1", "row 1: the dates are under 'Anna'"),
        ("Datum;A;B;Cor;D\n6-3-2025;1;-1\n7-3-2025;;;f 2,50;-2,5o", "row 3: Cor: 'f 2,50' is not"),
        (HEAD, "No scores found"),
        ("", "No scores found"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_row_and_cause(text, start):
    assert refusal(text).startswith(start)


def test_tomorrow_is_the_last_date():
    tomorrow = times.now().date() + timedelta(days=1)
    assert read_pasted(f"{HEAD}{tomorrow};1;-1").rows[0].evening == tomorrow
    assert "in the future" in refusal(f"{HEAD}{tomorrow + timedelta(days=2)};1;-1")


def test_a_zero_has_played_and_a_dash_has_not():
    assert read_pasted(HEAD + "6-3-2025;0;–;0").rows[0].cents == {"Anna": 0, "Cor": 0}


def test_subtotals_are_no_games():
    part = GAME + "Subtotaal;1,5;-2;0,5\n"
    assert read_pasted(HEAD + part * 2 + "Totaal 2025;3;-4;1").rows == CLEAN.rows * 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("euro", ["", "€", "€\xa0"])
@pytest.mark.parametrize("names", [("Zoë", "José"), ("Zoë", "Jan"), ("Daniël", "Çé"), ("An", "Bo")])
def test_names_survive_every_encoding_of_excel(encoding, euro, names):
    text = f"Datum;{';'.join(names)}\r\n6-3-2025;{euro}1,50;{euro}-1,50\r\n"
    assert read_sheet(text.encode(encoding)).names == names


def test_a_file_of_another_kind_is_refused():
    with refused("of another kind"):
        read_sheet(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_too_much_is_refused():
    assert "limit of 2 MB" in refusal("x" * 2_000_001)
    assert "limit of 10000 rows" in refusal(HEAD + GAME * (limits.SHEET_ROWS + 1))
    names = "".join(f";p{number}" for number in range(101))
    assert "at most 100 players" in refusal(f"Datum{names}\n6-3-2025" + ";0" * 101)


NAMES = st.one_of(
    st.sampled_from(["Som", "Datum", "#date", "7", "-", "6-3-2025", '"', "a;b", "sep=,"]),
    st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=8).map(clean_name),
).filter(bool)


@given(st.lists(NAMES, min_size=1, max_size=5, unique_by=name_key), st.integers(0, 200_000))
def test_scores_come_back_from_their_text(names, cents):
    amounts = dict.fromkeys(names, cents) | {names[0]: -cents * (len(names) - 1)}
    scores = OldScores(tuple(names), (OldRow(DAY, {names[-1]: 0}), OldRow(DAY, amounts)))
    assert read_pasted(as_text(scores).replace("\n", "\r\n")) == scores


def test_the_largest_scores_come_back_from_their_text():
    names = tuple(f"{'😀' * 21}{number}" for number in range(limits.SHEET_PLAYERS))
    cents = [limits.SHEET_CENTS - 1, 1 - limits.SHEET_CENTS] * 5
    rows = [OldRow(DAY, dict(zip(names[n * 10 :], cents, strict=False))) for n in range(10)]
    scores = OldScores(names, tuple(rows) * (limits.SHEET_ROWS // 10))
    assert read_pasted(as_text(scores).replace("\n", "\r\n")) == scores
