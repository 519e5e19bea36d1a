"""Joining, leaving, other seats and other rules, stopping, overruling, and a rematch taken back."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.support.database import contents
from tests.support.groups import restored
from tests.support.scorer import Scorer, form_fields, setup_form, soup, words


def regulars(scorer):
    return [words(each) for each in scorer.page("/menus").select("#join [data-fills]")]


def test_a_latecomer_sits_where_they_said_and_is_read_back(scorer):
    assert scorer.play("win A").join("  eva ", after="A").status_code == 200
    assert (scorer.players, scorer.scores) == (["Anna", "eva", "Bram", "Cor"], [0, 1, 1, 1])
    assert scorer.play("move A B, win D").players == ["Anna", "Cor", "eva", "Bram"]
    assert scorer.stories() == [
        "Anna wins.",
        "eva joins on 1.",
        "Anna now sits after Bram.",
        "eva wins.",
    ]
    first_round = scorer.page("/game").select(".rounds tbody tr")[0]
    assert [words(cell) for cell in first_round.select("td")] == ["0", "1", "1", ""]


def test_an_undone_join_frees_its_seat_and_survives_a_restart_and_a_backup(scorer, make_app):
    scorer.join("Evva")
    assert scorer.play("undo").shown("#said") == "Undone: Evva joins on 0"
    assert regulars(scorer) == []
    scorer.join("Eva", after="C")
    scorer.play("win D")
    backup = scorer.get("/backup.json")
    for again in (
        Scorer(make_app().test_client(), scorer.path),
        restored(scorer.client, backup.data),
    ):
        assert (again.players, again.scores) == (["Anna", "Bram", "Cor", "Eva"], [1, 1, 1, 0])
        assert [each.get("player") for each in again.actions()] == ["Evva", None, "Eva", "Eva"]
        assert again.get("/backup.json").json == backup.json


def test_two_phones_that_add_the_same_latecomer_add_them_once(app, scorer):
    other = scorer.another_phone()
    scorer.join("Eva")
    reply = other.join("EVA ", after="B")
    assert (reply.status_code, reply.text) == (409, "Eva is already playing")
    assert other.look().players == ["Anna", "Eva", "Bram", "Cor"]
    assert len(contents(app)["players"]) == 4


def test_two_phones_that_make_the_same_change_make_it_once(scorer):
    other = scorer.another_phone()
    for phone in (scorer, other):
        phone.play("set limit 15, move A B")
    assert [each["type"] for each in scorer.actions()] == ["set", "move"]


def test_a_tap_for_someone_whose_join_was_undone_reaches_nobody_else(scorer):
    scorer.join("Eva")
    offline = scorer.another_phone()
    scorer.play("undo").join("Fred")
    assert offline.tap("plus D", who="Eva").text == "That player is not in this game"
    scorer.join("Eva", after="C")
    scorer.post(scorer.player_paths()["Anna"], name="Annie")
    offline.tap("plus D", who="Eva")
    offline.tap("plus A", who="Anna")
    assert dict(zip(offline.players, offline.scores, strict=True)) == {
        "Annie": 1,
        "Fred": 0,
        "Bram": 0,
        "Cor": 0,
        "Eva": 1,
    }


@pytest.mark.parametrize(
    ("tap", "typed", "message"),
    [
        ("join A", {"newcomer": " "}, "Fill in a name"),
        ("join A", {"newcomer": "x" * 25}, "at most 24 characters"),
        ("join H", {"newcomer": "Eva"}, "not in this game"),
        ("set limit", {"set-limit": "vijftien"}, "whole number from 2 to 99"),
        ("set limit", {"set-limit": "2"}, "would put someone out"),
        ("set pot_cents 2,50", {}, "ends when one player is left"),
        ("set cents_per_point", {}, "did not understand"),
        ("set count up", {}, "did not understand"),
        ("set pelt perhaps", {}, "Choose one"),
        ("move A A", {}, "after someone else"),
    ],
)
def test_bad_input_gets_its_cause_and_changes_nothing(app, client, tap, typed, message):
    scorer = Scorer.start(client, preset="classic").play("win A, win A")
    before = contents(app) | {"taps": None}
    reply = scorer.tap(tap, **typed)
    assert (reply.status_code, message in reply.text) == (409, True), reply.text
    assert contents(app) | {"taps": None} == before


def test_without_a_script_what_was_typed_is_kept_and_a_refusal_can_be_overruled(client):
    scorer = Scorer.start(client, preset="classic")

    def press(value, **typed):
        scorer.submit(scorer.page("").select_one("#board"), tap=value, **typed)
        return scorer.page("")

    page = press("set", **{"set-limit": "1OO", "was-limit": "15"})
    assert page.select_one("[name=set-limit]")["value"] == "1OO"
    offer = press("blind 1", **{"points-1": "5"}).select_one("#anyway:not([hidden])")
    assert (
        words(press(offer["value"]).select_one("#said"))
        == "Bram knocks blind: stake 5 (booked anyway)"
    )
    page = press("join 0", newcomer="Eva")
    assert "must be finished first" in words(page.select_one("#notice"))
    assert page.select_one("[name=newcomer]")["value"] == "Eva"


def test_money_is_read_as_people_type_it(scorer):
    scorer.tap("set cents_per_point", **{"set-cents_per_point": " € 0,10"})
    scorer.tap("set pot_cents", **{"set-pot_cents": "2,5"})
    assert scorer.stories() == ["Cents a point: 10.", "Pot in euros: €2.50."]


def test_only_a_refusal_that_can_be_lifted_offers_it(client):
    scorer = Scorer.start(client, bitch_limit=1).play("knock A, pass B, win A, knock A")
    offered = [each["value"] for each in scorer.board.select("[data-anyway]")]
    assert offered == ["knock 0", "pass 1"]
    assert scorer.tap("pass A").anyway is None
    assert scorer.tap("pass B").anyway == {"tap": "pass 1 anyway"}
    assert scorer.tap("pass A anyway").status_code == 409
    scorer.play("pass B anyway, pass C anyway")
    assert (
        "Bram passes for 1 point (booked anyway). Cor passes for 1 point. " in scorer.stories()[1]
    )


@pytest.fixture
def evening(client):
    """Bram leaves for free, Cor pays, Dirk is late, and Anna wins: 3 points at 10 cents."""
    scorer = Scorer.start(client, limit=2).play("win A")
    scorer.join("Dirk")
    return scorer.play("leave_free B, set cents_per_point 10, set limit 3, leave_pays C").finish()


def test_history_statistics_and_spreadsheet_of_who_came_late_or_left(evening):
    for scorer in (evening, restored(evening.client, evening.get("/backup.json").data)):
        assert scorer.transfers() == [("Cor", "Anna", 30), ("Dirk", "Anna", 30)]
        assert "no. 1 Anna no. 2 Dirk no. 3 Cor Bram gone" in words(scorer.page("/history"))
        assert "Bram" not in words(scorer.page("/statistics").main)
        assert "Bram no place · gone" in words(scorer.page("/games/1"))
        book = load_workbook(BytesIO(scorer.get("/results.xlsx").data))
        assert list(book["Games"].values)[1][6:9] == (3, 0.1, "Anna, Bram, Cor, Dirk")
        results = [row[2:7] for row in list(book["Results"].values)[1:]]
        assert results == [("Anna", 1, 0, 0.6, 3), ("Cor", 3, 1, -0.3, 0), ("Dirk", 2, 3, -0.3, 0)]


def test_a_finished_game_whose_first_seat_left_for_free_is_not_taken_for_an_open_one(scorer):
    assert "open again" not in words(scorer.play("leave_free A").finish("B").page("/settle"))


def test_a_rematch_takes_the_players_order_and_settings_of_the_end(evening):
    record = evening.play("rematch").get("/record.json").json
    assert record["players"] == ["Anna", "Dirk"]
    assert (record["rules"]["limit"], record["rules"]["cents_per_point"]) == (3, 10)
    assert regulars(evening) == ["Bram", "Cor"]


def test_playing_on_takes_the_money_back_until_the_new_end(scorer):
    button = scorer.finish().board.select_one(".result [data-action=set]")
    assert words(button) == "Play on to 15"
    assert (scorer.play(button["value"]).scores, scorer.transfers()) == ([0, 10, 10], [])
    assert "at 15 you are out" in words(scorer.page("/rules"))
    assert scorer.finish().transfers() == [("Bram", "Anna", 75), ("Cor", "Anna", 75)]


def test_stopping_counts_for_the_amount_shown_and_can_be_undone(scorer):
    scorer.play("win A, win B, win A")
    assert scorer.shown("#status").endswith("Anna gets €0.90")
    assert scorer.play("finish").transfers() == [("Bram", "Anna", 45), ("Cor", "Anna", 45)]
    assert not scorer.board.select(".result [data-action=set]")
    assert scorer.play("undo").transfers() == []
    assert "finished first" in scorer.play("knock A").tap("finish").text


def test_stopping_does_not_count_an_amount_that_was_never_shown(scorer):
    scorer.play("win A").another_phone().play("plus A")
    assert scorer.tap("finish").text == "Another phone was first: Anna +1"


@pytest.mark.parametrize(("choice", "owed"), [("count", 2), ("discard", 0)])
def test_another_game_over_a_running_one_asks_the_same(scorer, choice, owed):
    form = scorer.play("win A").page("/new").select_one(".setup")
    assert "Anna gets €1.00" in words(form.select_one("#running"))
    scorer.play("win B, win A")
    again = soup(scorer.submit(form, **setup_form(["Eva", "Fred"]), running=choice))
    assert "changed meanwhile" in words(again)
    assert "Anna gets €0.90" in words(again.select_one("#running"))
    assert again.select_one("[name=player]")["value"] == "Eva"
    scorer.submit(again.select_one(".setup"), **setup_form(["Eva", "Fred"]), running=choice)
    assert (scorer.look().players, len(scorer.transfers())) == (["Eva", "Fred"], owed)


def test_a_game_that_was_thrown_away_can_still_be_counted_from_its_page(scorer):
    scorer.play("win A, stop, rematch")
    scorer.submit(scorer.page("/games/1").select_one("[action$=finish]"))
    assert scorer.transfers() == [("Bram", "Anna", 50), ("Cor", "Anna", 50)]


def test_undo_takes_back_a_rematch_in_which_nothing_stands(scorer):
    assert scorer.tap("undo").text == "There is nothing to undo"
    owed = scorer.finish().transfers()
    fields = scorer.play("rematch, win B, undo").fields("undo")
    for _lost_reply in range(2):
        assert scorer.send(fields).status_code == 200
        assert (scorer.scores, scorer.transfers()) == ([0, 10, 10], owed)
    assert scorer.play("rematch, win B").scores == [1, 0, 1]
    assert len(scorer.get("/backup.json").json["games"]) == 2


def test_two_phones_that_take_a_rematch_back_leave_the_last_game_whole(scorer):
    behind = scorer.finish().play("rematch").another_phone()
    scorer.play("undo")
    assert behind.tap("undo").status_code == 409
    assert behind.look().tap("undo", sure_game=2).text == "The new game has been taken back"
    assert scorer.look().scores == [0, 10, 10]


def test_the_house_rules_go_from_the_start_form_to_the_board_and_the_rules_page(client):
    fields = form_fields(soup(client.get("/")).select_one(".setup")) | setup_form()
    chosen = {"deal": "clockwise", "jack_doubles": "on", "four_of_a_kind": "3"}
    scorer = Scorer(client, client.post("/", data=fields | chosen).location)
    assert scorer.play("four C, win_jack A").scores == [3, 5, 2]
    assert "dealer" in scorer.shown("[data-player=Cor]")
    page, plain = words(scorer.page("/rules")), words(Scorer.start(client).page("/rules"))
    for text in ("goes round clockwise", "twice their stake", "The others pay 3"):
        assert (text in page, text in plain) == (True, False)
    assert ("winner deals" in page, "winner deals" in plain) == (False, True)
