"""Section 13: rounds that are entered with + and −. "plus B 1" is a + in batch 1."""

import pytest

from scoreboard import rules
from tests.support.notation import action, actions, game


def winners(state):
    return [line.winner for line in rules.lines(state) if line.after.batch]


def test_a_batch_in_which_all_but_one_lose_points_is_a_round():
    state = game("toepapp", "0 0 0", "plus A 1, plus C 1, plus C 1, plus A 2, plus B 2")
    assert (state.rounds_played, state.dealer, winners(state)) == (2, 2, [1, 2])
    assert [tally.rounds_won for tally in rules.tallies(state)] == [0, 1, 1]
    assert [line.stake for line in rules.lines(state)] == [2, 1]


def test_counting_down_the_winner_may_gain_and_those_who_are_out_need_lose_nothing():
    assert winners(game("classic", "9 9 9", "plus B 1, minus A 1, minus C 1")) == [1]
    assert winners(game("toepapp", "10 0 0 0", "plus B 1, plus C 1")) == [3]
    assert winners(game("toepapp", "0 0 0 0", "leave A free, plus B 1, plus C 1")) == [3]


@pytest.mark.parametrize(
    "script", ["plus B 1", "plus B 1, plus C 2", "plus A 1, plus B 1, plus C 1", "plus B, plus C"]
)
def test_what_shows_no_winner_is_no_round(script):
    state = game("toepapp", "0 0 0", script)
    assert (state.rounds_played, state.dealer) == (0, 0)
    assert [tally.rounds_won for tally in rules.tallies(state)] == [0, 0, 0]


def test_a_slip_that_is_put_right_in_the_batch_leaves_no_trace():
    state = game("toepapp", "0 0 0", "plus A 1, plus C 1, plus B 1, minus C 1", deal="clockwise")
    assert (state.rounds_played, state.dealer, state.last_winner) == (1, 1, 2)
    assert [tally.rounds_won for tally in rules.tallies(state)] == [0, 0, 1]


def test_with_two_players_one_tap_is_a_round_unless_the_game_is_kept_with_wins():
    assert game("toepapp", "0 0", "plus A 1, plus B 2").rounds_played == 2
    for correction in ("plus B 1", "plus B 1, plus B 1", "plus A 1, minus B 1"):
        state = game("toepapp", "0 0", f"win A, {correction}")
        assert (state.rounds_played, state.dealer) == (1, 0)


def test_those_who_go_out_in_one_batch_share_a_place():
    taps = "plus A{0}, plus B{0}, plus C{0}"
    assert rules.places(game("toepapp", "9 9 9 0", taps.format(" 1"))) == (2, 2, 2, 1)
    assert rules.places(game("toepapp", "9 9 9 0", taps.format(""))) == (4, 3, 2, 1)


def test_minus_then_plus_changes_no_place_and_makes_no_round():
    state = game("toepapp", "10 9 0", "win C, minus A 1, plus A 1")
    assert (rules.places(state), state.rounds_played) == ((3, 2, 1), 1)


def test_the_last_round_is_entered_whole_although_its_first_tap_ends_the_game():
    state = game("classic", "1 5 5", "minus A 1, minus B 1")
    assert (state.finished, state.rounds_played, state.rematch_dealer) == (True, 1, 2)
    assert rules.play(state, action("minus B 2")).rounds_played == 1


def test_a_round_by_hand_ends_the_chance_to_buy_in_and_the_whistling():
    options = {"buy_in": True, "whistle": True}
    state = game("toepapp", "9 0 0", "whistle B, plus A 1, plus B 1", **options)
    assert (rules.refusal(state, action("buy_in A")), state.players[1].whistles) == (None, False)
    later = rules.play(state, action("plus B 2"))
    assert rules.refusal(later, action("buy_in A")) is rules.Reason.BUY_IN_TOO_LATE


def test_in_a_round_under_way_a_batch_means_nothing():
    state = game("toepapp", "0 0 0", "knock A, plus B 1, plus C 1")
    assert (state.rounds_played, state.round.stake) == (0, 2)


@pytest.mark.parametrize(
    ("beside", "scores"),
    [
        ("whistle C", (1, 10, 0, 3)),
        ("laundry C A false", (1, 10, 1, 3)),
        ("buy_in B", (1, 2, 0, 3)),
        ("dealer D", (1, 10, 0, 3)),
    ],
)
def test_a_batch_goes_on_after_what_happens_beside_it(beside, scores):
    start = game("toepapp", "0 9 0 2", whistle=True, buy_in=True)
    state = rules.play(start, *actions(f"plus B 1, {beside}, plus A 1, plus D 1"))
    assert (state.scores, state.rounds_played, state.dealer) == (scores, 1, 2)
    line = rules.lines(state)[-1]
    assert (len(line.steps), line.winner, line.stake) == (4, 2, 1)


def test_but_not_once_it_is_a_round_or_under_another_number():
    after_a_round = game("toepapp", "0 0 0", "plus A 1, plus B 1, dealer A, plus C 1")
    assert (after_a_round.rounds_played, after_a_round.dealer) == (1, 0)
    apart = game("toepapp", "0 0 0", "plus A 1, dealer B, plus B 3")
    assert (apart.rounds_played, len(rules.lines(apart))) == (0, 3)
