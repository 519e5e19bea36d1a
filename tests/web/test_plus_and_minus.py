"""+ and − as a way to play: taps that are close together are one round."""

import pytest

from tests.support.groups import restored
from tests.support.scorer import Scorer


class Clocked:
    """A scorer whose taps are two seconds apart, and whose rounds take a minute."""

    def __init__(self, scorer):
        self.scorer, self.ms = scorer, 1_800_000_000_000

    def round(self, script, after=60):
        self.ms += (after - 2) * 1000
        for text in script.split(","):
            self.ms += 2000
            assert self.scorer.tap(text, at=self.ms).status_code == 200
        return self


@pytest.fixture
def table(scorer):
    return Clocked(scorer)


def test_the_round_the_dealer_and_the_rounds_won_move_on(table, scorer):
    table.round("plus A, plus C, bitch_plus A, plus C")
    assert (scorer.shown("h1"), scorer.shown("#said")) == ("Round 2", "Cor +1. Bram wins")
    assert "dealer" in scorer.shown("[data-player=Bram]")
    table.round("plus A, plus B")
    assert scorer.stories() == [
        "Anna +1, Cor +2. Anna +1 bitch point. Bram wins.",
        "Anna +1, Bram +1. Cor wins.",
    ]
    assert restored(scorer.client, scorer.get("/backup.json").data).stories() == scorer.stories()


@pytest.mark.parametrize(("seconds", "heading"), [(15, "Round 2"), (16, "Round 1")])
def test_the_pause_that_ends_a_round(table, scorer, seconds, heading):
    table.round("plus A").round("plus B", after=seconds)
    assert scorer.shown("h1") == heading


@pytest.mark.parametrize("at", [{}, {"at": "soon"}, {"at": "9" * 30}])
def test_without_the_phones_time_the_servers_counts(scorer, at):
    for text in ("plus A", "plus B"):
        scorer.tap(text, **at)
    assert scorer.shown("h1") == "Round 2"


def test_a_restart_or_a_second_phone_does_not_split_a_round(table, scorer, make_app):
    table.round("plus A")
    table.scorer = Scorer(make_app().test_client(), scorer.path)
    table.round("plus B", after=5)
    assert scorer.look().shown("h1") == "Round 2"


def test_a_wrong_tap_that_is_undone_later_is_replaced_in_its_own_round(table, scorer):
    table.round("plus A, plus B").round("undo, plus C")
    assert scorer.stories() == ["Anna +1, Cor +1. Bram wins."]
    table.round("plus B, plus C").round("undo, undo, plus A, plus B")
    assert scorer.stories()[1:] == ["Anna +1, Bram +1. Cor wins."]


def test_three_who_go_out_together_share_a_place_whatever_is_tapped_after(client):
    table = Clocked(Scorer.start(client, "ABCD", limit=2))
    table.round("plus A, plus B, plus C").round("plus C, plus A, plus B").round("minus A, plus A")
    assert table.scorer.places == {"A": "2", "B": "2", "C": "2", "D": "1"}


@pytest.mark.parametrize("seconds", [2, 600])
def test_minus_then_plus_on_one_player_changes_no_place(client, seconds):
    table = Clocked(Scorer.start(client, limit=2))
    table.round("plus A, plus A, plus B").round("plus B").round("minus A").round("plus A", seconds)
    assert table.scorer.places == {"Anna": "3", "Bram": "2", "Cor": "1"}
    assert table.scorer.shown(".title small") == "2 rounds"


def test_a_withdrawn_tap_leaves_its_round_open_for_the_right_one(table, scorer):
    slip = scorer.fields("plus C", at=table.ms)
    scorer.send(slip)
    table.round("plus A", after=2)
    scorer.send(slip | {"back": 1})
    table.round("plus B", after=5)
    assert scorer.stories() == ["Anna +1, Bram +1. Cor wins."]


def test_corrections_in_a_game_kept_with_wins_are_no_round_and_need_no_new_format(client):
    scorer = Scorer.start(client, "AB")
    Clocked(scorer).round("win A").round("plus B, plus B").round("plus A, minus B").round("win B")
    assert scorer.shown("h1") == "Round 3"
    assert (
        scorer.get("/record.json").json["format"] == scorer.get("/backup.json").json["format"] == 1
    )
    assert "batch" not in scorer.get("/record.json").text
