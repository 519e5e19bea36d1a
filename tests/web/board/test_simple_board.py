"""What a counter needs beside + and −: warnings, bitch points, and scores from paper."""

import pytest

from tests.support.groups import restored
from tests.support.scorer import Scorer

FULL_ROW = "bitch_plus B, bitch_plus B, bitch_plus B"


def dots(scorer, name="Bram"):
    return scorer.board.select_one(f"[data-player={name}] .dots")["aria-label"]


def take_over(scorer, *scores):
    typed = zip(scorer.players, scores, strict=True)
    return scorer.tap("take-over", **{f"score:{name}": score for name, score in typed})


def test_a_score_warns_in_words_at_three_points_from_the_end_and_at_two(scorer):
    take_over(scorer, "6", "7", "8")
    cards = scorer.board.select(".card")
    assert [{*card["class"]} & {"amber", "low"} for card in cards] == [set(), {"amber"}, {"low"}]
    assert [tag.text for tag in scorer.board.select(".caution, .alarm")] == [
        "3 to go",
        "nearly out",
    ]


def test_one_tap_clears_a_full_row_and_one_undo_fills_it_again(scorer, make_app):
    assert not scorer.play("bitch_plus B, bitch_plus B").board.select("[data-action=went_along]")
    other = scorer.play("bitch_plus B").another_phone()
    assert scorer.shown("[data-action=went_along]") == "went along?"
    scorer.play("went_along B")
    assert (dots(scorer), scorer.shown("#said")) == ("0 of 3 bitch points", "Bram went along")
    assert dots(other.play("went_along B")) == "0 of 3 bitch points"
    after_restart = Scorer(make_app().test_client(), scorer.path).play("undo")
    assert after_restart.board.select_one("[data-player=Bram] .dots")["data-points"] == "3"
    assert scorer.look().shown("#said") == "Undone: Bram went along"


def test_cleared_bitch_points_were_still_earned_also_after_a_restore(scorer):
    scorer.play(f"{FULL_ROW}, win A, went_along B").finish()
    assert scorer.stories()[2] == "Bram went along."
    for each in (scorer, restored(scorer.client, scorer.get("/backup.json").data)):
        assert "Most bitch points Bram 3 in all" in each.shown(".awards")


def test_a_row_never_reads_four_of_three_and_is_cleared_whole(scorer):
    assert dots(scorer.play(f"{FULL_ROW}, bitch_plus B")) == "3 of 3 bitch points"
    assert dots(scorer.play("went_along B")) == "0 of 3 bitch points"


@pytest.mark.parametrize("before", ["set bitch_reset off", "knock A"])
def test_a_row_that_the_rules_do_not_clear_by_hand_says_why(scorer, before):
    why = scorer.play(f"{FULL_ROW}, {before}").board.select_one("[data-action=went_along]")[
        "data-why"
    ]
    assert scorer.tap("went_along B").text == why == "Bram must go along: 3 bitch points"


@pytest.mark.parametrize("scores", [(4, 7, 2), (4, 7, 0)])
def test_scores_from_paper_are_one_step_and_no_round(scorer, scores):
    take_over(scorer, *map(str, scores))
    assert (tuple(scorer.scores), scorer.shown("h1")) == (scores, "Round 1")
    assert (scorer.shown("#said"), len(scorer.stories())) == ("The scores were taken over", 1)
    assert not scorer.board.select(".chip, #next-round")
    assert scorer.play("plus A, plus B, next-round").shown("h1") == "Round 2"
    assert scorer.play("undo, undo, undo").scores == [0, 0, 0]


def test_counting_down_they_may_be_above_the_start_and_an_empty_one_stays(client):
    scorer = Scorer.start(client, preset="classic")
    take_over(scorer, " 17", "", "4")
    assert scorer.scores == [17, 15, 4]


def test_those_who_are_out_on_paper_share_a_place(client):
    scorer = Scorer.start(client, "ABCD")
    take_over(scorer, "0", "10", "12", "5")
    assert scorer.finish().places == {"A": "1", "D": "2", "B": "3", "C": "3"}


@pytest.mark.parametrize(
    ("before", "scores", "message"),
    [
        ("plus A", ("3", "veel", "1"), "Bram: Type a whole number from 0 to 199."),
        ("plus A", ("10", "10", "10"), "Cor is the last one left"),
        ("plus A", ("", " ", ""), "Nothing was changed."),
        ("plus A, knock A", ("3", "2", "1"), "This round must be finished first"),
    ],
)
def test_scores_that_cannot_be_change_nothing(scorer, before, scores, message):
    assert take_over(scorer.play(before), *scores).text == message
    assert scorer.look().scores == [1, 0, 0]


def test_they_do_not_wipe_a_tap_that_this_phone_has_not_seen(scorer):
    scorer.another_phone().play("plus B")
    assert take_over(scorer, "3", "0", "1").text == "Another phone was first: Bram +1"
