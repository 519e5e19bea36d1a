"""+ and − as a way to play: a round is open, for all to see, until it is closed."""

import pytest

from tests.support.groups import restored
from tests.support.organiser import Organiser
from tests.support.scorer import Scorer, form_fields, words

FOUR = ["Anna", "Bram", "Cor", "Zoë"]


@pytest.fixture
def four(client):
    return Scorer.start(client, FOUR)


def chips(scorer):
    found = scorer.board.select("#cards .chip")
    return {chip.find_parent("li")["data-player"]: chip.text for chip in found}


def foot(scorer):
    button = scorer.board.select_one("[data-action=next-round]")
    return button and words(button)


def round_and_dealer(scorer):
    return scorer.shown("h1"), scorer.board.select_one(".card:has(.dealer)")["data-player"]


def at_pace(scorer, *taps):
    """Each is seconds since the one before, and a tap."""
    ms = 1_800_000_000_000
    for seconds, text in taps:
        ms += seconds * 1000
        assert scorer.tap(text, at=ms).status_code == 200
    return scorer


def test_a_round_shows_from_its_first_point_and_moves_on_when_it_is_closed(four):
    watcher = Scorer(four.client, four.watch_path())
    four.play("plus B")
    assert (chips(four), foot(four)) == ({"Bram": "+1"}, "Close as a correction")
    four.play("plus A, plus A, bitch_plus B, plus C")
    assert chips(four) == chips(watcher.look()) == {"Anna": "+2", "Bram": "+1", "Cor": "+1"}
    assert (foot(four), foot(watcher)) == ("Zoë wins · next round", None)
    assert round_and_dealer(four) == ("Round 1", "Anna")
    four.play("next-round")
    assert (chips(four), foot(four), round_and_dealer(four)) == ({}, None, ("Round 2", "Zoë"))
    assert four.stories() == ["Anna +2, Bram +1, Cor +1. Bram +1 bitch point. Zoë wins."]
    assert restored(four.client, four.get("/backup.json").data).stories() == four.stories()


def test_a_pass_long_before_the_hand_ends_is_in_its_round(four):
    at_pace(four, (0, "plus B"), (20, "plus A"), (0, "plus A"), (1, "plus D"), (0, "plus D"))
    assert four.play("next-round").stories() == ["Anna +2, Bram +1, Zoë +2. Cor wins."]
    assert round_and_dealer(four) == ("Round 2", "Cor")


def test_two_quick_hands_are_two_rounds(four):
    first = [(0, "plus A"), (1, "plus B"), (1, "plus C"), (5, "next-round")]
    at_pace(four, *first, (5, "plus A"), (1, "plus C"), (1, "plus D"), (5, "next-round"))
    assert [story.split(". ")[-1] for story in four.stories()] == ["Zoë wins.", "Bram wins."]


@pytest.mark.parametrize(
    ("taps", "places"),
    [
        ([(0, "plus B"), (17, "plus C"), (1, "plus D")], ["3", "3"]),
        (
            [(0, "plus B"), (1, "plus A"), (1, "plus D"), (5, "next-round"), (5, "plus C")],
            ["4", "3"],
        ),
    ],
)
def test_only_those_who_go_out_in_one_round_share_a_place(client, taps, places):
    scorer = Scorer.start(client, FOUR, limit=3)
    scorer.tap("take-over", **{"score:Bram": "2", "score:Cor": "2"})
    at_pace(scorer, *taps).finish()
    assert [scorer.places["Bram"], scorer.places["Cor"]] == places


@pytest.mark.parametrize("closing", ["next-round", "knock A", "win A"])
def test_points_that_make_no_round_are_closed_as_a_correction(four, closing):
    four.play(f"plus B, {closing}")
    assert (chips(four), foot(four), four.stories()[0]) == ({}, None, "Bram +1.")


def test_a_buy_in_in_mid_hand_leaves_the_round_open(client):
    scorer = Scorer.start(client, FOUR, limit=2, buy_in="on").play("plus B, plus B, buy_in B")
    assert (scorer.scores, chips(scorer)) == ([0, 0, 0, 0], {"Bram": "+2"})
    assert chips(scorer.play("plus C, undo")) == {"Bram": "+2"}
    scorer.play("plus A, plus D, next-round")
    assert scorer.stories() == ["Anna +1, Bram +2, Zoë +1. Bram buys in. Cor wins."]


def test_a_waiting_plus_joins_neither_scores_from_paper_nor_a_correction(four):
    waiting = four.fields("plus C")
    four.another_phone().tap("take-over", **{"score:Anna": "5", "score:Bram": "7"})
    four.send(waiting)
    assert four.stories() == ["Anna +5, Bram +7.", "Cor +1."]
    waiting = [four.play("next-round").fields("plus A"), *map(four.fields, ("plus B", "plus C"))]
    four.post("/games/1/plus", seat=3)
    assert [four.send(each).status_code for each in waiting] == [200] * 3
    assert four.stories()[2:] == ["Zoë +1.", "Anna +1, Bram +1, Cor +1. Zoë wins."]


def test_the_end_screen_waits_for_the_round_that_ends_the_game(client):
    scorer = Scorer.start(client, FOUR, "classic", limit=2).play("minus A, minus A")
    assert (scorer.places, foot(scorer)) == ({}, "Close as a correction")
    scorer.play("minus B, minus C").look()
    assert (scorer.places, foot(scorer)) == ({}, "Zoë wins · to the result")
    assert scorer.play("next-round").places == {"Zoë": "1", "Bram": "2", "Cor": "2", "Anna": "4"}


def test_a_plus_that_crosses_the_end_is_offered_and_then_is_in_the_last_round(client):
    scorer = Scorer.start(client, preset="classic", limit=2).play("minus A")
    late = scorer.another_phone().fields("minus B")
    offer = scorer.play("minus A").send(late).anyway
    scorer.send(late | offer | {"id": "anew"})
    assert foot(scorer) == "Cor wins · to the result"


def test_it_stays_open_through_a_restart_and_for_a_second_phone(four, make_app):
    four.play("plus A")
    Scorer(make_app().test_client(), four.path).play("plus B, plus C")
    assert foot(four.look()) == "Zoë wins · next round"


def test_two_phones_that_begin_a_round_together_begin_the_same_one(four):
    other = four.another_phone()
    four.play("plus A")
    assert chips(other.play("plus B")) == {"Anna": "+1", "Bram": "+1"}


def test_a_button_that_runs_out_on_one_phone_closes_nothing_after_a_plus_on_another(four):
    other = four.play("plus A, plus B, plus C").another_phone()
    four.play("plus C")
    assert chips(other.play("next-round"))["Cor"] == "+2"


def test_a_plus_that_crosses_the_closing_is_in_the_round_that_its_board_showed(four):
    other = four.play("plus A, plus B, plus C").another_phone()
    other.play("next-round")
    assert four.play("plus C, next-round").stories() == ["Anna +1, Bram +1, Cor +2. Zoë wins."]


def test_a_plus_for_a_round_that_is_past_does_not_split_the_open_one(four):
    behind = four.play("plus A, plus B, plus C").another_phone()
    four.play("next-round, plus A")
    assert chips(behind.play("plus C")) == {"Anna": "+1", "Cor": "+1"}


def test_closing_is_never_refused_and_closes_no_other_games_round(client):
    scorer = Scorer.start(client, "AB", limit=2).play("plus A")
    behind = scorer.another_phone()
    scorer.play("plus A, rematch, plus B")
    assert behind.tap("next-round", late=1).status_code == 200
    assert chips(behind) == {"B": "+1"}


def test_undo_opens_the_round_that_it_takes_a_point_from_and_no_other(scorer):
    scorer.play("plus A, plus B, next-round, plus C, undo")
    assert (scorer.shown("h1"), chips(scorer)) == ("Round 2", {})
    assert chips(scorer.play("undo")) == {"Anna": "+1"}
    assert chips(scorer.play("knock A, undo")) == {"Anna": "+1"}
    assert scorer.play("plus C").stories() == ["Anna +1, Cor +1. Bram wins."]


def test_minus_then_plus_after_the_end_changes_no_place(client):
    scorer = Scorer.start(client, limit=2).play("plus A, plus A, plus B, next-round, plus B")
    scorer.play("next-round, minus A")
    assert scorer.shown("h1") == "Correction"
    assert scorer.play("plus A, next-round").places == {"Anna": "3", "Bram": "2", "Cor": "1"}
    for verb in ("minus", "plus"):
        scorer.post(f"/games/1/{verb}", seat=0)
    assert scorer.look().places == {"Anna": "3", "Bram": "2", "Cor": "1"}
    assert scorer.shown(".title small") == "2 rounds"


def test_corrections_in_a_game_kept_with_wins_are_no_round_also_after_a_restore(client):
    scorer = Scorer.start(client, "AB")
    scorer.play("win A, plus B, plus B, next-round, plus A, minus B, win B")
    assert scorer.shown("h1") == "Round 3"
    assert restored(client, scorer.get("/backup.json").data).shown("h1") == "Round 3"


def test_a_tournaments_table_counts_by_hand_too(client):
    organiser = Organiser.start(client)
    organiser.draw()
    guest = organiser.guest(1).play("plus A, plus B, plus C, next-round")
    assert (guest.scores, guest.board.form["data-rounds"]) == ([1, 1, 1, 0], "1")


def test_without_a_script_the_pages_own_fields_keep_the_rounds(four):
    for value in ("plus 1", "plus 0", "plus 2", "next-round 3", "plus 0"):
        page = four.look().board
        assert page.select_one(f'[name=tap][value="{value}"]')
        fields = form_fields(page.form) | {"form_id": page.select_one("[name=form_id]")["value"]}
        four.client.post(four.path, data=fields | {"tap": value})
    assert (four.look().shown("h1"), chips(four)) == ("Round 2", {"Anna": "+1"})
