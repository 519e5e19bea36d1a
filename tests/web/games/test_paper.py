"""Results from paper, and moving a game to another date."""

import pytest

from tests.support.scorer import soup, words


def places(scorer, number=1):
    rows = scorer.page(f"/paper/{number}").select(".places li")
    return {row.select_one(".name").text: row.select_one(".rank").text for row in rows}


def errors(reply):
    assert reply.status_code == 422
    return [words(each) for each in soup(reply).select("[role=alert]")]


def test_the_rules_give_the_payout_and_the_board_stays_as_it_is(scorer):
    scorer.play("win A")
    assert scorer.paper({"anna ": " 4", "Bram": "12"}).status_code == 303
    assert scorer.transfers() == [("Bram", "Anna", 30)]
    assert scorer.standings()[0] == ("1", "Anna", "1", "1", "100%", "W", "+€0.30")
    assert scorer.play("win A").scores == [0, 2, 2]
    assert [words(each) for each in scorer.page("/history").select("main li b:not(.amount)")] == [
        "Game 1",
        "On paper 1",
    ]
    assert "Friday 6 March 2026" in words(scorer.page("/history").select(".day h2")[1])


def test_the_order_of_going_out_is_asked_only_where_it_decides_places(scorer):
    scores = {"Anna": 4, "Bram": 10, "Cor": "af", "Dirk": 11}
    asked = soup(scorer.paper(scores))
    assert [each["name"] for each in asked.select("#questions select")] == [
        "out-1",
        "out-2",
        "out-3",
    ]
    assert scorer.transfers() == []
    scorer.paper(scores, out_1="", out_2=1, out_3="")
    assert places(scorer) == {"Anna": "1", "Bram": "2", "Dirk": "2", "Cor": "4"}
    scorer.paper({"Anna": 16, "Bram": 0, "Cor": -1}, preset="classic")
    assert places(scorer, 2) == {"Anna": "1", "Bram": "2", "Cor": "2"}


def test_two_players_left_standing_ask_whether_it_was_stopped_early(scorer):
    scores = {"Anna": 4, "Bram": 7, "Cor": 10}
    assert "Was the game stopped early?" in scorer.paper(scores).text
    assert scorer.paper(scores, early="off").status_code == 422
    assert scorer.paper(scores, early="on").status_code == 303
    assert scorer.transfers() == [("Bram", "Anna", 30), ("Cor", "Anna", 30)]


def test_buy_ins_are_asked_when_they_cost_money(scorer):
    rules = {"pot_cents": "1", "buy_in": "on", "cents_per_point": 0}
    assert "How often did they buy in?" in scorer.paper({"Anna": 4, "Bram": 10}, **rules).text
    scorer.paper({"Anna": 4, "Bram": 10}, buy_ins_0="", buy_ins_1=2, **rules)
    assert scorer.transfers() == [("Bram", "Anna", 300)]


@pytest.mark.parametrize(
    ("scores", "fields", "message"),
    [
        ({"Anna": 10, "Bram": 10}, {}, "everyone is out"),
        ({"Anna": "", "Bram": 10}, {}, "Type the final score"),
        ({"Anna": -1, "Bram": 10}, {}, "Nobody can end on -1"),
        ({"Anna": 1, "Bram": 10, " ": 3}, {}, "Fill in a name"),
        ({"Anna": 1, "ANNA": 10}, {}, "already a player"),
        ({"Anna": 1, "Bram": 10}, {"date": "2999-01-01"}, "has not come yet"),
        ({"Anna": 1, "Bram": 10}, {"date": "0026-01-01"}, "too long ago"),
        ({"Anna": 1, "Bram": 10}, {"note": "x" * 121}, "at most 120"),
    ],
)
def test_what_cannot_be_is_named_and_what_was_typed_stays(scorer, scores, fields, message):
    reply = scorer.paper(scores, **fields)
    assert message in errors(reply)[0]
    assert soup(reply).select_one("#score-1")["value"] == "10"
    assert scorer.standings() == []


def test_sent_twice_it_counts_once(scorer):
    for _tap in range(2):
        assert scorer.post(
            "/paper",
            player=["Anna", "Bram"],
            date="6-3-2026",
            form_id="a",
            **{"score-0": 4, "score-1": 10},
        ).location.endswith("/paper/1")
    assert scorer.transfers() == [("Bram", "Anna", 30)]


def test_it_can_be_edited_and_voided_and_a_mistyped_name_goes(scorer):
    scorer.paper({"Anna": 4, "Brma": 10}, note="<b>tuin</b>")
    form = scorer.page("/paper/1/edit")
    assert [form.select_one(each)["value"] for each in ("#score-0", "#note")] == [
        "4",
        "<b>tuin</b>",
    ]
    scorer.paper({"Anna": 10, "Bram": 8}, "/paper/1/edit", date="2025-05-01")
    assert scorer.balances() == {"Bram": "+€0.10", "Cor": "€0.00", "Anna": "−€0.10"}
    assert (len(scorer.standings("period=2025")), scorer.standings("period=2026")) == (2, [])
    scorer.post("/paper/1/void")
    assert scorer.transfers() == scorer.standings() == []
    scorer.post("/paper/1/count")
    assert scorer.transfers() == [("Anna", "Bram", 10)]


def test_a_game_moves_to_another_date_with_a_note_and_stays_there_when_corrected(scorer):
    form = scorer.finish().page("/games/1").select_one("#describe")
    scorer.submit(form, date="26-10-2025", note=" Kerst \n bij Cor ")
    scorer.post("/games/1/plus", seat=0)
    assert scorer.standings("period=tonight") == []
    assert scorer.standings("period=2025-10-26")[0][-1] == "+€0.90"
    assert "Sunday 26 October 2025" in words(scorer.page("/history"))
    assert scorer.page("/history").q.text == "Kerst bij Cor"
    assert "has not come yet" in errors(scorer.submit(form, date="2999-01-01"))[0]


def test_a_mistyped_score_loses_no_answer(scorer):
    rules = {"pot_cents": "1", "buy_in": "on"}
    answers = {"out_1": 1, "out_2": "", "buy_ins_0": "", "buy_ins_1": 2, "buy_ins_2": ""}
    page = soup(scorer.paper({"Anna": "4o", "Bram": "af", "Cor": "af"}, **rules, **answers))
    assert page.select_one("[name=buy-ins-1]")["value"] == "2"
    assert page.select_one("[name=out-1] [selected]")["value"] == "1"
