"""Merging players, paying in part, writing off, and payment links."""

import io

import pytest
from openpyxl import load_workbook

from scoreboard.files.backup import FORMAT
from tests.support.groups import backup, game, restored
from tests.support.old_scores import imported
from tests.support.scorer import Scorer, soup, words


def ask_to_merge(scorer, gone, kept):
    paths = scorer.player_paths()
    return scorer.get(f"{paths[gone]}/merge?into={paths[kept].rpartition('/')[2]}")


def merge(scorer, gone, kept):
    form = soup(ask_to_merge(scorer, gone, kept)).select_one("main form")
    assert [scorer.submit(form).status_code for _tap in range(2)] == [303, 303]


def test_two_spellings_become_one_player_with_two_games(client):
    games = [game(players=["Anna", "Marieke"]), game(winner="Mareike", players=["Anna", "Mareike"])]
    paid = [{"from": "Marieke", "to": "Mareike", "cents": 5, "paid_at": "2026-03-06T23:30:00Z"}]
    scorer = restored(client, backup(games, paid, ["Anna", "Marieke", "Mareike"]))
    scorer.post(scorer.player_paths()["Mareike"], pay_link="bunq.me/marieke")
    merge(scorer, "Mareike", "Marieke")
    assert scorer.standings()[1] == ("1", "Marieke", "1", "2", "50%", "-W", "€0.00")
    assert scorer.balances() == {"Anna": "€0.00", "Marieke": "€0.00"}
    assert scorer.look().players == ["Anna", "Marieke"]
    again = restored(client, scorer.get("/backup.json").data)
    assert again.get("/backup.json").json["players"][1]["pay_link"] == "https://bunq.me/marieke"


def test_players_who_ever_sat_in_one_game_are_two_people(scorer):
    scorer.paper({"Dirk": 4, "Eva": 10})
    imported(scorer, "Datum;Dirk;Fien\n6-3-2025;1;-1")
    scorer.join("Gijs")
    scorer.play("undo")
    for pair in (("Anna", "Bram"), ("Dirk", "Eva"), ("Fien", "Dirk"), ("Gijs", "Anna")):
        assert "sat in the same game" in ask_to_merge(scorer, *pair).text
    assert "sat in the same game" in scorer.said(scorer.post("/players/1/merge/2"))
    assert "already a player called Anna" in scorer.said(scorer.post("/players/1/merge/1"))


def test_a_typing_error_that_was_undone_can_be_merged(scorer):
    scorer.join("Mareike")
    scorer.play("undo").join("Marieke")
    merge(scorer, "Mareike", "Marieke")
    assert restored(scorer.client, scorer.get("/backup.json").data).players == scorer.look().players


def test_known_names_are_offered_while_typing(scorer):
    scorer.paper({"Anna": 4, "Marieke": 10})
    for path in ("", "/new", "/paper"):
        page = scorer.page(path)
        assert page.select("input[list=known]")
        assert page.select("datalist#known [value=Marieke]")


@pytest.fixture
def owing(scorer):
    """Bram owes Anna € 4,95."""
    scorer.paper({"Anna": 1, "Bram": 10}, cents_per_point=55)
    return scorer


def hand_over(scorer, amount, line=0, **fields):
    form = scorer.page("/settle").select("[data-from] details form")[line]
    typed = {form.select_one("[inputmode]")["name"]: amount, **fields}
    answer = scorer.submit(form, **typed)
    scorer.submit(form, **typed)
    return answer


def payments(scorer):
    rows = scorer.page("/settle").select("#payments li")
    return [(words(row.b), bool(row.select(".tag"))) for row in rows]


@pytest.mark.parametrize(
    ("amount", "booked"),
    [
        ("5", [("€0.05", True), ("€5.00", False)]),
        ("4,50", [("€0.45", True), ("€4.50", False)]),
        ("4,95", [("€4.95", False)]),
        (" ", [("€4.95", True)]),
    ],
)
def test_the_rest_can_be_written_off_and_both_end_on_0(owing, amount, booked):
    hand_over(owing, amount, rest="off")
    assert set(owing.balances().values()) == {"€0.00"}
    assert payments(owing) == booked
    (line,) = owing.page("/settle").select(".transfer")
    assert words(line).startswith("Bram to Anna €4.95 ✓")


def test_a_write_off_shows_as_such_and_can_be_taken_back(owing):
    hand_over(owing, "5", rest="off")
    assert "Written off +€0.05" in words(owing.page(owing.player_paths()["Anna"]).main)
    owing.submit(owing.page("/settle").select_one("#payments li form"))
    assert owing.transfers() == [("Anna", "Bram", 5)]


def test_a_line_is_paid_in_part_once_also_by_two_phones(owing):
    other_phone = owing.page("/settle").select_one("[data-from] details form")
    hand_over(owing, "€ 2")
    owing.submit(other_phone, **{"part-2-1": "2"})
    assert owing.transfers() == [("Bram", "Anna", 295)]


def test_a_forgotten_comma_is_asked_about_and_a_bad_amount_named(owing):
    assert "at most two decimals" in hand_over(owing, "").text
    asked = soup(hand_over(owing, "495", rest="off"))
    assert "Is €495.00 really right?" in words(asked.select_one("details[open]"))
    assert payments(owing) == []
    owing.submit(asked.select_one("details[open] form"))
    assert payments(owing) == [("€495.00", False)]


def test_rounding_one_line_up_leaves_the_others_as_they_were(scorer):
    imported(scorer, "Datum;Anna;Bram;Cor;Dirk;Eva\n6-3-2025;6,95;5,10;-4,95;-4,05;-3,05")
    for line in range(len(plan := scorer.transfers())):
        hand_over(scorer, str(plan[line][2] // 100 + 1), line, rest="off")
        assert scorer.transfers() == plan[:line] + plan[line + 1 :]
        for _entry in range(2):
            scorer.submit(scorer.page("/settle").select_one("#payments li form"))


@pytest.mark.parametrize(
    "typed",
    [
        "https://tikkie.me/pay/aB1",
        " Tikkie.ME/pay/aB1",
        "Wil je betalen? https://tikkie.me/pay/aB1 Dank!",
    ],
)
def test_a_payment_link_is_offered_by_its_name_and_never_to_a_watcher(owing, typed):
    owing.post(owing.player_paths()["Anna"], pay_link=typed)
    link = owing.page("/settle").select_one("[data-link=pay]")
    assert (link["href"], words(link)) == ("https://tikkie.me/pay/aB1", "Pay with Tikkie")
    assert "noreferrer" in link["rel"]
    watcher = Scorer(owing.client, owing.watch_path())
    for path in ("", "/statistics", "/statistics/1", "/players/1", "/paper/1", "/backup.json"):
        assert "tikkie" not in watcher.get(path).text


@pytest.mark.parametrize(
    "typed",
    [
        "http://bunq.me/anna",
        "javascript:alert(1)",
        "https://tikkie.me@elders.example/",
        "https://tikkie.me\\@elders.example/",
        "https://t\u0456kkie.me/pay",
        "https://bunq.me/a https://bunq.me/b",
        "https://bunq.me/" + "a" * 300,
    ],
)
def test_any_other_link_is_refused(owing, typed):
    assert owing.post(owing.player_paths()["Anna"], pay_link=typed).status_code == 422


def test_all_of_it_is_in_the_backup_and_the_spreadsheet(owing):
    hand_over(owing, "5", rest="off")
    imported(owing, debts="settled").finish()
    owing.post("/games/1/about", note="=1+1")
    owing.post(owing.player_paths()["Anna"], pay_link="bunq.me/anna")
    saved = owing.get("/backup.json")
    again = restored(owing.client, saved.data)
    assert saved.json["format"] == FORMAT
    assert again.get("/backup.json").json == saved.json
    assert (again.standings(), again.balances()) == (owing.standings(), owing.balances())
    book = load_workbook(io.BytesIO(owing.get("/results.xlsx").data))
    cells = {sheet.title: [cell for row in sheet.values for cell in row] for sheet in book}
    assert {"On paper 1", "=1+1"} <= {*cells["Games"]}
    assert "written off" in cells["Payments"]
    assert "https://bunq.me/anna" in cells["Balances"]
    assert {"Zoë", 1.5, "settled"} <= {*cells["Old scores"]}


def test_change_that_was_let_go_is_taken_back_with_its_payment(owing):
    hand_over(owing, "5", rest="off")
    owing.submit(owing.page("/settle").select("#payments li form")[1])
    assert (owing.transfers(), payments(owing)) == ([("Bram", "Anna", 495)], [])


def test_a_write_off_leaves_the_other_lines_as_they_were(scorer):
    imported(scorer, "Datum;Anna;Bram;Cor;Dirk;Eva;Fee\n6-3-2025;9;9;3;-4;-4;-13")
    pairs = [line[:2] for line in scorer.transfers()]
    hand_over(scorer, "2,95", pairs.index(("Fee", "Cor")))
    hand_over(scorer, "3,63", pairs.index(("Eva", "Bram")))
    others = [line for line in scorer.transfers() if line[:2] != ("Fee", "Anna")]
    hand_over(scorer, "8,63", pairs.index(("Fee", "Anna")), rest="off")
    assert scorer.transfers() == others


def test_a_link_in_a_sentence_loses_the_full_stop(owing):
    owing.post(owing.player_paths()["Anna"], pay_link="Hier: https://bunq.me/anna. Dank!")
    stored = owing.page(owing.player_paths()["Anna"]).select_one("#pay_link")["value"]
    assert stored == "https://bunq.me/anna"
