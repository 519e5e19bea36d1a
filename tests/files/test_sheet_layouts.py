"""What clubs keep around their games is known by its numbers. Lookalikes count, or are asked."""

from datetime import date

import pytest

from scoreboard.model.sheets import Why
from tests.support.sheets import BALANCES, SAMPLES, doubts, read, scores_of, xlsx

HEAD = "Datum;Anna;Bram;Cor"
GAMES = ["6-3-2025;1,5;-2;0,5", "13-3-2025;-1;3;-2", "20-3-2025;-2;-1;3", "27-3-2025;4;-1;-3"]
RUNNING = ["1,5;-2;0,5", "0,5;1;-1,5", "-1,5;0;1,5", "2,5;-1;-1,5"]
ANSWERS = {
    "month-first.csv": {"month_first": True},
    "mac-roman.csv": {"names": {"zo‘": "Zoë"}},
}


def sheet(*lines):
    return "\n".join(lines)


def beside(headings, cells):
    return sheet(*map(";".join, zip([HEAD, *GAMES], [headings, *cells], strict=True)))


def cells(*lines):
    return [line.split(";") for line in lines]


def evenings(text, **answers):
    return [str(row.evening) for row in scores_of(text, **answers).rows]


CLEAN = scores_of(sheet(HEAD, *GAMES))
AS_RUNNING = [f"{game.split(';')[0]};{sums}" for game, sums in zip(GAMES, RUNNING, strict=True)]


@pytest.mark.parametrize("name", [name for name in BALANCES if name.endswith(".csv")])
def test_a_sample_needs_only_its_own_answer(name):
    scores = scores_of((SAMPLES / name).read_bytes(), **ANSWERS.get(name, {}))
    assert scores.balances == BALANCES[name]


@pytest.mark.parametrize(
    ("headings", "values", "why"),
    [
        ("Dirk", ["3"] * 4, Why.COUNT),
        ("Dirk", ["1", "2", "3", "4"], Why.COUNT),
        ("Dirk", ["0"] * 4, Why.ROW_SUM),
        ("Dirk", ["2", "3", "3", "4"], Why.ROW_SUM),
        ("Dirk", ["0,05"] * 4, Why.NOT_MONEY),
        ("", ["12", "9", "14", "8"], Why.NOT_MONEY),
        ("Dirk", ["33%", "50%", "25%", "0,333"], Why.NOT_MONEY),
        ("Dirk", ["thuis", "12", "café", "bij Cor"], Why.NOT_MONEY),
        ("Dirk;Els;Fleur", RUNNING, Why.RUNNING_SUM),
        ("Anna;Bram;Cor", RUNNING, Why.RUNNING_SUM),
        ("Dirk;Els;Fleur", [";;", RUNNING[1], ";;", RUNNING[3]], Why.RUNNING_SUM),
        ("Dirk;Els;Fleur", [";;", RUNNING[1], ";;", "2;-2;0"], Why.RUNNING_SUM),  # of each part
        ("Dirk", ["11,5", "10,5", "8,5", "12,5"], Why.RUNNING_SUM),
    ],
)
def test_a_column_that_is_no_player_is_left_out_whatever_its_heading(headings, values, why):
    text = beside(headings, values)
    assert scores_of(text) == CLEAN
    assert read(text).tables[0].columns[4].verdict.why is why


def test_dated_totals_are_known_by_words_where_games_have_their_number():
    text = sheet(HEAD + ";Potje", GAMES[0] + ";1", GAMES[1] + ";2", AS_RUNNING[1] + ";Samen")
    assert scores_of(text).rows == CLEAN.rows[:2]


def test_the_running_sums_of_a_short_season_may_start_from_the_last():
    text = sheet(HEAD + ";A;B;C", GAMES[0] + ";11,5;-7;-4,5", GAMES[1] + ";10,5;-4;-6,5")
    assert scores_of(text).rows == CLEAN.rows[:2]


def test_copies_of_all_columns_are_asked_about_but_equal_results_are_not():
    assert doubts(read(sheet(HEAD + ";A;B;C", f"{GAMES[0]};{RUNNING[0]}"))) == ["E1", "F1", "G1"]
    assert len(scores_of(sheet(HEAD + ";A;B;C", "6-3-2025" + ";1;-1" * 3)).names) == 6


def test_running_sums_may_grow_upwards():
    head, *lines = beside("A;B;C", RUNNING).split("\n")
    assert scores_of(sheet(head, *reversed(lines))).rows == CLEAN.rows[::-1]


@pytest.mark.parametrize(
    "lines",
    [
        [*GAMES, ";" + RUNNING[3]],
        ["hoe het ook heet;" + RUNNING[3], *GAMES],
        [";" + RUNNING[3], *GAMES],
        [*GAMES, "Gewonnen;2;1;1", "Gespeeld;4;4;4"],
        [*GAMES, "27-3-2025;" + RUNNING[3]],
        [*GAMES[:2], ";" + RUNNING[1], *GAMES[2:], ";2;-2;0", ";" + RUNNING[3]],
        [line for pair in zip(GAMES, RUNNING, strict=True) for line in (pair[0], "nu;" + pair[1])],
    ],
)
def test_a_row_of_totals_or_counts_is_left_out_whatever_it_is_called(lines):
    assert scores_of(sheet(HEAD, *lines)) == CLEAN


@pytest.mark.parametrize(
    "lines",
    [
        ["6-3-2025;1;-1", "13-3-2025;1;-1"],  # a second game equal to the first
        ["6-3-2025;1;-1", "13-3-2025;1;-1", "20-3-2025;2;-2"],  # and a third equal to their sum
        ["6-3-2025;1;-1", ";1;-1", ";2;-2", ";3;-3"],
        ["6-3-2025;3;-1;-2", "13-3-2025;3;-2;-1", "20-3-2025;3;1;-4"],  # as many as there play
        ["6-3-2025;1;1;-2", "13-3-2025;2;3;-5", "20-3-2025;1;4;-5"],  # Anna's running sum
        ["6-3-2025;1;-1;1;-1"],
        ["6-3-2025;1;-1;0"],
        ["6-3-2025;1;0;-1", "13-3-2025;2;0;-2"],
    ],
)
def test_players_and_games_whose_numbers_happen_to_match_count(lines):
    scores = scores_of(sheet(HEAD + ";Dirk", *lines))
    assert [len(row.cents) for row in scores.rows] == [line.count(";") for line in lines]


def test_a_regular_who_only_broke_even_is_a_player():
    reading = read(beside("Dirk", ["0"] * 4), known=["dirk"])
    assert reading.scores.names == ("Anna", "Bram", "Cor", "dirk")


@pytest.mark.parametrize(
    ("lines", "place", "role"),
    [
        (["6-3-2025;1;-1", ";1;-1"], "3", "scores"),
        ([*GAMES, "3-4-2025;" + RUNNING[3]], "6", "scores"),
        ([*GAMES, ";" + RUNNING[1]], "6", "scores"),  # totals that are off
        (["6-3-2025;1;-1;;7", "13-3-2025;2;-2;;9"], "E1", "player"),
    ],
)
def test_what_can_be_either_is_in_doubt_until_it_is_answered(lines, place, role):
    text = sheet(HEAD + ";Dirk", *lines)
    assert doubts(read(text)) == [place]
    counted, left_out = (read(text, roles={place: it}) for it in (role, "out"))
    assert doubts(counted) == doubts(left_out) == []
    assert counted.scores != left_out.scores


@pytest.mark.parametrize(
    ("lines", "places"),
    [
        ([*GAMES[:2], "14-3-2025;" + RUNNING[1], *GAMES[2:], "28-3-2025;2;-2;0"], ["4", "7"]),
        (["28-3-2025;" + RUNNING[3], *GAMES], ["2"]),
        (
            [it for pair in zip(GAMES, RUNNING, strict=True) for it in (pair[0], ";" + pair[1])],
            ["3"],
        ),
    ],
)
def test_totals_that_look_like_games_are_asked_about_one_answer_at_a_time(lines, places):
    for answered in range(len(places) + 1):
        reading = read(sheet(HEAD, *lines), roles=dict.fromkeys(places[:answered], "out"))
        assert (reading.scores, doubts(reading)) == (CLEAN, places[answered:])


def test_a_dated_balance_brought_forward_is_asked_about():
    later = ["Datum;Cor;Anna;Bram", "1-1-2026;-1,5;2,5;-1", "9-1-2026;1;-1"]
    reading = read(sheet(HEAD, *GAMES, *later))
    assert (reading.scores.balances["Cor"], doubts(reading)) == (-50, ["7"])


@pytest.mark.parametrize(
    ("lines", "place"),
    [
        (["14-3-2025;" + RUNNING[1], "28-3-2025;2;-2;0"], "7:9"),  # the sums of each part
        (["14-3-2025;" + RUNNING[1], "28-3-2025;" + RUNNING[3]], "7:9"),  # the balances until then
        ([*GAMES[:3], GAMES[3].replace("27-3", "28-3")], "7:11"),  # a copy with another date
        ([*GAMES[:3], "27-3-2025;4;-2;-2"], "11"),  # a copy with other amounts
    ],
)
def test_a_table_that_nearly_repeats_another_is_asked_about(lines, place):
    reading = read(sheet(HEAD, *GAMES, "", "Wanneer;Anna;Bram;Cor", *lines))
    assert (reading.scores, doubts(reading)) == (CLEAN, [place])


def test_a_workbooks_copies_running_sums_and_summaries_are_left_out():
    book = {
        "Verloop": cells("Datum;A;B;C", *AS_RUNNING),
        "Alles": cells(HEAD, *GAMES),
        "Kopie": cells(HEAD, *GAMES),
        "Maart": cells(HEAD, *GAMES[:2]),
        "Stand": cells("Anna;Bram;Cor", RUNNING[3]),
        "Leden": cells("Naam;Leeftijd;Huisnummer", "Anna;41;3"),
    }
    reading = read(xlsx(book))
    assert (reading.scores, doubts(reading)) == (CLEAN, [])
    assert [table.sheet for table in reading.counting] == ["Alles"]


def test_of_sheets_that_overlap_each_game_counts_once_and_a_difference_is_asked_about():
    differing = [*GAMES[:2], "20-3-2025;-2;0;2", "3-4-2025;1;-1"]
    reading = read(xlsx({"a": cells(HEAD, *GAMES), "b": cells(HEAD, *differing)}))
    assert (reading.scores.rows[:4], len(reading.scores.rows)) == (CLEAN.rows, 5)
    assert doubts(reading) == ["b!4"]


def test_another_table_with_the_same_result_counts():
    text = sheet("Datum;Anna;Bram", "6-3-2025;1;-1", "Datum;Cor;Dirk", "6-3-2025;1;-1")
    assert scores_of(text).balances == {"Anna": 100, "Bram": -100, "Cor": 100, "Dirk": -100}


def test_a_balance_brought_forward_is_known_from_the_season_before():
    later = ["Datum;Cor;Anna;Bram", "Vorig jaar;-1,5;2,5;-1", "9-1-2026;1;-1"]
    assert scores_of(sheet(HEAD, *GAMES, *later)).balances["Cor"] == -50


def test_a_date_holds_for_the_rows_below_it():
    text = sheet(HEAD, "6-3-2025;1;-1", ";2;;-2", '"""";;3;-3', "13-3-2025", ";4;-4")
    assert evenings(text) == ["2025-03-06"] * 3 + ["2025-03-13"]


def test_a_season_without_years_runs_on_past_new_year():
    lines = ["6-nov;1;-1", "4 december;2;-2", "15-1;4;-4", "5 feb.;8;-8"]
    days = ["2024-11-06", "2024-12-04", "2025-01-15", "2025-02-05"]
    assert evenings(sheet("Seizoen 2024/2025", HEAD, *lines)) == days
    assert evenings(sheet(HEAD, *reversed(lines)), years={"": "2025"}) == days[::-1]
    assert read(sheet(HEAD, *lines)).tables[0].year is None


@pytest.mark.parametrize(
    ("lines", "first", "in_doubt"),
    [
        (["1/3/2025,1.5,-1.5"], date(2025, 3, 1), True),
        (["1/3/2025,1.5,-1.5", "13/3/2025,1,-1"], date(2025, 3, 1), False),
        (["1/3/2025,1.5,-1.5", "3/13/2025,1,-1"], date(2025, 1, 3), False),
        (["1-3-2025,1.5,-1.5", "3-13-2025,1,-1"], date(2025, 3, 1), True),
        (['1/3/2025,"1,5","-1,5"'], date(2025, 3, 1), False),
        (["1-3-2025,1.5,-1.5"], date(2025, 3, 1), False),
    ],
)
def test_the_order_of_day_and_month_is_in_doubt_only_if_nothing_tells(lines, first, in_doubt):
    reading = read(sheet("Date,Anna,Bram", *lines))
    assert (reading.scores.rows[0].evening, reading.order.in_doubt) == (first, in_doubt)


def test_a_person_can_say_what_any_part_is():
    text = sheet("Datum;Betaald;7;8;", "6-3-2025;1-4-2025;1;-2;1", "13-3-2025;2-4-2025;5;-5")
    roles = {"1": "names", "B1": "date", "3": "out"}
    (row,) = scores_of(text, roles=roles, names={"e1": "Cor"}).rows
    assert (row.evening, row.cents) == (date(2025, 4, 1), {"7": 100, "8": -200, "Cor": 100})


def test_a_near_match_is_offered_unless_both_are_at_the_table():
    assert read("Datum;Zoe;Bram\n6-3-2025;1;-1", known=["Zoë"]).players[0].near == "Zoë"
    assert read("Datum;Zoe;Zoë\n6-3-2025;1;-1", known=["Zoë"]).players[0].near is None


def test_a_row_of_excuses_without_a_date_is_no_row_of_names():
    assert scores_of(sheet(HEAD, *GAMES[:2], ";ziek;vakantie;afwezig", *GAMES[2:])) == CLEAN
