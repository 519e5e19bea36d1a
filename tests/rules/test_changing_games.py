"""Sections 11 and 12, beyond the worked examples."""

import pytest

from scoreboard import rules
from scoreboard.rules import Action, Reason
from tests.support.notation import action, game

REFUSED = [
    ("toepapp", "0 0 0", "knock A", "join D", Reason.FINISH_ROUND_FIRST),
    ("toepapp", "0 0 0", "knock A", "leave B free", Reason.FINISH_ROUND_FIRST),
    ("toepapp", "0 0 0", "knock A", "move A after B", Reason.FINISH_ROUND_FIRST),
    ("toepapp", "0 0 0", "knock A", "set limit 15", Reason.FINISH_ROUND_FIRST),
    ("toepapp", "0 0 0", "knock A", "finish", Reason.FINISH_ROUND_FIRST),
    ("toepapp", "10 0", "", "join C", Reason.GAME_FINISHED),
    ("toepapp", "0 0", "finish", "finish", Reason.GAME_FINISHED),
    ("toepapp", "0 0", "finish, set limit 15, plus A", "win A", Reason.GAME_FINISHED),
    ("toepapp", "10 0 0", "", "join A", Reason.ALREADY_PLAYING),
    ("toepapp", "0 0 0 0 0 0 0 0", "leave B free", "join B after B", Reason.OWN_NEIGHBOUR),
    ("toepapp", "0 0 0", "", "move A after A", Reason.OWN_NEIGHBOUR),
    ("toepapp", "0 0 0", "leave B free", "join D after B", Reason.NEIGHBOUR_HAS_LEFT),
    ("toepapp", "0 0 0", "leave B free", "plus B", Reason.HAS_LEFT),
    ("toepapp", "0 0 0", "leave B free", "bitch B 1", Reason.HAS_LEFT),
    ("toepapp", "0 0 0", "leave B free", "dealer B", Reason.HAS_LEFT),
    ("toepapp", "0 0 0", "leave B free", "leave B pays", Reason.HAS_LEFT),
    ("toepapp", "0 0 0", "leave B free", "move B after A", Reason.HAS_LEFT),
    ("toepapp", "9 0 9", "leave B free, plus A", "plus C", Reason.LAST_PLAYER),
    ("toepapp", "0 0", "", "four A", Reason.SETTING_OFF),
    ("toepapp", "0 0", "", "win A jack", Reason.SETTING_OFF),
    ("classic", "1 5 5", "knock B", "pass A anyway", Reason.ON_PELT),
    ("classic", "5 5 5", "knock B", "blind A 3 anyway", Reason.ROUND_UNDER_WAY),
    ("classic", "5 5 5", "knock B", "pass B anyway", Reason.OWN_KNOCK),
]


@pytest.mark.parametrize(("preset", "start", "script", "last", "reason"), REFUSED)
def test_what_is_refused(preset, start, script, last, reason):
    state = game(preset, start, script)
    assert rules.refusal(state, action(last)) is reason
    assert not rules.can_overrule(state, action(last))


def test_there_is_no_ninth_seat_even_if_someone_left():
    state = game("toepapp", "0 0 0 0 0 0 0 0", "leave B free")
    assert rules.refusal(state, Action("join", 8)) is Reason.TABLE_FULL
    assert rules.play(state, action("join B")).order == (0, 2, 3, 4, 5, 6, 7, 1)


def test_who_comes_back_keeps_their_counts_and_has_at_least_a_point():
    script = "knock A, pass B, win A, leave B pays, join B"
    bram = game("toepapp", "0 9 0 0", script, first_pass_limit=2).players[1]
    assert (bram.left, bram.bitch_points, bram.first_passes, bram.pays) == (1, 1, 1, False)
    assert game("toepapp", "0 0 5", "leave B free, win A, join B").scores == (0, 6, 6)


def test_the_order_is_written_from_its_lowest_seat():
    assert game("toepapp", "0 0 0", "leave A free").order == (1, 2)
    assert game("toepapp", "0 0 0", "move A after B, leave A free, join A").order == (0, 1, 2)
    assert game("toepapp", "0 0 0 0", "move A after C").order == (0, 3, 1, 2)


@pytest.mark.parametrize(
    ("preset", "start", "script", "places"),
    [
        ("toepapp", "10 0 9 0", "leave B pays, win D", (4, 3, 2, 1)),
        ("toepapp", "10 9 9 0", "plus B, leave A pays, win D", (4, 3, 2, 1)),
        ("toepapp", "10 0 9 0", "leave A pays, leave B pays, set limit 12, finish", (4, 3, 2, 1)),
        ("classic", "9 9 1 5", "leave A pays, leave B pays, minus C", (4, 3, 2, 1)),
        ("toepapp", "10 10 4 4", "finish", (4, 3, 1, 1)),
    ],
)
def test_places_of_those_who_left_or_went_out(preset, start, script, places):
    assert rules.places(game(preset, start, script)) == places


def test_who_leaves_and_pays_is_a_loser_even_if_the_others_are_level():
    state = game("classic", "9 15 9", "leave B pays, finish")
    assert (rules.net_cents(state), rules.buys_drinks(state)) == ([45, -90, 45], [])
    with_pot = game("toepapp", "0 0 1", "leave B pays", cents_per_point=0, pot_cents=100)
    assert rules.net_cents(with_pot) == [200, -100, -100]


def test_a_new_limit_moves_every_seat_and_debts_use_the_settings_of_now():
    state = game("classic", "9 2 7", "leave B free, set limit 10, set cents_per_point 10")
    assert (state.scores, rules.net_cents(state)) == ((4, 0, 2), [40, 0, -40])
    assert game("toepapp", "10 3 3", "set limit 5").scores == (5, 3, 3)
    assert game("toepapp", "9 3", "set pelt true").round.stakes == (2, 2)


def test_passes_do_not_count_while_their_limit_is_off_but_going_along_clears():
    passed = "knock A, pass B, set first_pass_limit 0, set bitch_limit 0, knock A, pass B"
    state = game("classic", "9 9", passed, bitch_limit=3)
    assert (state.players[1].first_passes, state.players[1].bitch_points) == (1, 1)
    assert game("classic", "9 9", passed + ", knock A, win A").players[1].first_passes == 0


@pytest.mark.parametrize("changes", [{}, {"preset": "classic"}, {"count": "up"}, {"limit": 1}, 5])
def test_a_set_that_could_never_be_right_cannot_be_made(changes):
    with pytest.raises(rules.InvalidAction, match="rules"):
        Action("set", rules=changes)


def test_a_pot_cannot_be_set_in_a_game_that_could_not_have_started_with_one():
    state = game("classic", "9 9")
    assert {"pot_cents", "buy_in"}.isdisjoint(rules.changeable(state.settings))
    with pytest.raises(rules.SettingsClash):
        rules.play(state, action("set pot_cents 100"))


@pytest.mark.parametrize(
    ("start", "script", "settings", "scores"),
    [
        ("5 5", "knock A, knock A anyway, win A", {}, (6, 2)),
        ("2 5", "knock B, knock A anyway, win A", {"knock_cap": True}, (3, 2)),
        ("1 5", "knock A anyway, win A", {}, (2, 2)),
        ("1 5 5", "blind B 3 anyway, blind_call A, win B", {}, (0, 6, 2)),
        ("9 9", "knock A, pass B, knock A, pass B, knock A, pass B anyway", {}, (12, 6)),
    ],
)
def test_what_anyway_books(start, script, settings, scores):
    assert game("classic", start, script, **settings).scores == scores
    with pytest.raises(rules.Refused):
        game("classic", start, script.replace(" anyway", ""), **settings)


def test_a_buy_in_that_is_too_late_can_be_booked_but_not_in_mid_round():
    state = game("toepapp", "9 0 0", "win B, four C", buy_in=True, four_of_a_kind=3)
    assert rules.refusal(state, action("buy_in A")) is Reason.BUY_IN_TOO_LATE
    assert rules.play(state, action("buy_in A anyway")).scores == (3, 3, 1)
    assert not rules.can_overrule(rules.play(state, action("knock B")), action("buy_in A"))


def test_the_house_rules_together():
    both = {"jack_doubles": True, "jack_bonus": True}
    assert game("toepapp", "4 4", "win A jack", **both).scores == (3, 6)
    assert game("toepapp", "4 4", "win A jack", jack_doubles=True).scores == (4, 6)
    assert game("toepapp", "0 0", "knock A, knock B, four A", four_of_a_kind=2).scores == (0, 3)
    state = game("toepapp", "0 0 0", "move C after A, win A", deal="clockwise")
    assert (state.dealer, state.rematch_dealer) == (2, 2)


def test_playing_on_is_offered_only_where_it_would_reopen_the_game():
    assert rules.limit_to_play_on(game("toepapp", "10 0")) == 15
    assert rules.limit_to_play_on(game("toepapp", "12 0", limit=12)) == 15
    for state in (game("toepapp", "9 0"), game("toepapp", "9 0", "finish")):
        assert rules.limit_to_play_on(state) is None
    assert rules.limit_to_play_on(game("toepapp", "95 0", limit=95)) is None
