"""Whole games that a phone played without a signal: which of the table's they are, if any."""

import pytest

from scoreboard.model.times import now_ms
from tests.support.groups import backup, game, restored
from tests.support.scorer import Scorer, setup_form
from tests.support.versions import FOUR, Choices, apart, history, meet, won

WEEK_MS = 7 * 24 * 3600_000


@pytest.mark.parametrize(
    ("choice", "games", "first"), [("mine", 2, "Bram"), ("theirs", 2, "Anna"), ("both", 3, "Anna")]
)
def test_no_whole_game_is_dropped(client, choice, games, first):
    choices = meet(client, "win B, win B, rematch, win C, win C", "win A, win A", limit=2)
    scorer = choices.scorer
    assert won(scorer) == {"Anna": "+€0.20", "Cor": "+€0.20", "Bram": "−€0.20", "Dirk": "−€0.20"}
    choices.choose(choice)
    assert {row[3] for row in scorer.standings()} == {str(games)}
    assert f"{first} wins" in scorer.stories()[0]


def test_a_game_that_is_being_played_stays_on_the_board_until_a_choice_ends_it(client):
    choices = meet(client, "win B, win B, rematch, win C, win C, rematch, win D", "win A", limit=2)
    scorer = choices.scorer.look()
    assert (scorer.scores, won(scorer)["Cor"]) == ([0, 1, 1, 1], "+€0.30")
    assert "Cor wins" in scorer.stories(-2)[0]
    assert choices.choose("mine").scores == [1, 1, 1, 0]
    assert history(scorer)[:3] == ["Game 3", "Game 2", "Game 1"]


def test_a_game_that_two_phones_had_apart_from_a_third_counts_once(client):
    scorer = Scorer.start(client, limit=2)
    waiting = [scorer.another_phone().waiting("win B, win B, rematch, win C, win C") for _ in "AB"]
    scorer.play("win A")
    first, second = (Choices.after(scorer, taps) for taps in waiting)
    first.choose("mine")
    assert won(scorer) == {"Bram": "+€0.10", "Cor": "+€0.10", "Anna": "−€0.20"}
    assert Choices(scorer, second.address).option("theirs").input.has_attr("checked")


@pytest.mark.parametrize("theirs", ["rematch", "rematch, win B", "rematch, win B, win B"])
def test_games_that_waited_a_week_keep_their_evening(client, theirs):
    scorer = restored(client, backup([game()]))
    taps = scorer.waiting("rematch, win B, win B, rematch, win C, win C, rematch")
    shown = scorer.another_phone().play(theirs).scores
    week_later = [tap | {"at": now_ms() - WEEK_MS, "sent": now_ms()} for tap in taps]
    assert "2 games from this phone" in scorer.send_all(week_later).json["news"]["text"]
    evenings = scorer.page("/history").select("main section")
    assert [len(each.select(".lines > li")) for each in evenings] == [1, 2, 1]
    assert scorer.look().scores == shown


def test_an_extra_game_can_be_corrected_like_any_other(client):
    scorer = meet(client, "win B, win B, rematch, win C, win C", "win A", limit=2).scorer
    fields = {"game": -2, "seen": 0, "confirmed": 1}
    assert scorer.tap("plus C", **fields).status_code == 200
    assert won(scorer)["Cor"] == "+€0.15"
    for path in ("/record.json", "/scoresheet.pdf", "/rules"):
        assert scorer.get(f"/games/-2{path}").status_code == 200
    scorer.post("/games/-2/void")
    assert (scorer.transfers(), "Extra game" in history(scorer)) == ([], True)
    assert "/versions/" in scorer.get("/games/-1").location


def test_a_rematch_that_was_taken_back_loses_no_round(client):
    scorer, taps = apart(client, "win B", "undo", before="win A, win A, rematch", limit=2)
    scorer.send_all(taps)
    assert (scorer.look().scores, scorer.stories(2)) == ([1, 0, 1, 1], ["Bram wins."])


def test_games_that_came_out_the_same_are_matched_whatever_their_numbers(client, clock):
    scorer = Scorer.start(client, FOUR, limit=2)
    taps = scorer.waiting("win A, win A, rematch, win B, win B, rematch, win C, win C")
    other = scorer.another_phone()
    for index, tap in enumerate(taps):
        clock.run(minutes=3)
        tap["at"] = now_ms()
        if index >= 3:  # the other phone missed the first game
            other.play(tap["tap"])
    clock.run(minutes=30)
    taps = [tap | {"sent": now_ms()} for tap in taps]
    assert "choose" not in scorer.send_all(taps).json["news"]
    assert won(scorer) == {**dict.fromkeys(FOUR[:3], "+€0.10"), "Dirk": "−€0.30"}
    assert scorer.look().scores == [2, 2, 0, 2]


def test_a_game_that_is_being_played_takes_the_place_of_one_that_was_only_set_up(client):
    scorer = Scorer.start(client, limit=2).finish()
    taps = scorer.waiting("rematch, win B")
    scorer.post("/new", **setup_form(FOUR))
    scorer.send_all(taps)
    assert scorer.look().scores == [1, 0, 1]


def test_a_game_that_the_other_phone_voided_takes_no_other_along(client):
    scorer, taps = apart(client, "win B, win B", "win B, win B", limit=2)
    scorer.post("/games/1/void")
    scorer.send_all(taps)
    assert won(scorer)["Bram"] == "+€0.30"


def test_games_that_began_hours_apart_are_asked_about_however_alike(client):
    scorer = restored(client, backup([game()]))
    taps = scorer.waiting("rematch, win B", at=now_ms() - 8 * 3600_000, sent=now_ms())
    scorer.another_phone().play("rematch, win B")
    assert scorer.send_all(taps).json["news"]["choose"]


def test_a_version_of_a_rematch_that_is_taken_back_is_a_game_of_its_own(client):
    scorer = meet(client, "win B, win B", "win C", before="win A, win A, rematch", limit=2).scorer
    scorer.look().play("undo, undo")
    assert (won(scorer)["Bram"], scorer.board.select("#choice")) == ("+€0.20", [])


def test_a_rematch_leads_to_the_game_that_another_phone_has_begun_already(client, clock):
    scorer = meet(client, "win B, win B, rematch, win C", "win A", limit=2).scorer
    clock.run(minutes=3)
    assert scorer.look().play("win A").tap("rematch").status_code == 409
    assert (scorer.look().scores, scorer.fields("undo")["game"]) == ([1, 1, 0, 1], "2")
    assert "Extra game" not in history(scorer)


@pytest.mark.parametrize(("theirs", "scores"), [("win A", [0, 2, 2]), (None, [1, 1, 0])])
def test_last_weeks_game_keeps_the_board_only_if_it_is_played_on(client, theirs, scores):
    unfinished = game(limit=3) | {"ended_at": None}
    del unfinished["record"]["actions"][1:]
    scorer = restored(client, backup([unfinished]))
    taps = scorer.waiting("win B, win B, win B, rematch, win C")
    if theirs:
        scorer.another_phone().play(theirs)
    scorer.send_all(taps)
    assert scorer.look().scores == scores
