"""Taps that cross: each is made on a board that has not seen the other."""

import pytest

from tests.support.scorer import Scorer


@pytest.fixture
def phones(client):
    first = Scorer.start(client, "ABCD", limit=4, whistle="on")
    return first, first.another_phone()


def queued(phone, script):
    """As a phone without a connection makes them: all on the same board."""
    return [phone.fields(text) for text in script.split(",")]


@pytest.mark.parametrize(
    ("before", "first", "second"),
    [
        ("dealer A", "win A", "win A"),
        ("dealer A", "win A", "win B"),
        ("dealer A", "win A", "knock B"),
        ("dealer A", "knock A", "knock A"),
        ("dealer A", "knock A", "knock B"),
        ("win A, win B", "undo", "undo"),
        ("win A", "plus B", "undo"),
        ("win A", "undo", "win B"),
        ("knock A", "knock B", "pass C"),
        ("knock A", "win A, knock A", "pass C"),
        ("knock A", "undo, knock B", "pass C"),
        ("knock A", "pass B", "pass B"),
        ("win A, win A, win A, win A", "rematch", "rematch"),
        ("win A, win A, win A, win A", "rematch", "plus A"),
        ("win A, win A, win A, win A", "rematch, win A", "undo"),
        ("dealer A", "stop, rematch", "stop"),
    ],
)
def test_the_second_phone_is_told_and_changes_nothing(phones, before, first, second):
    one, other = phones
    one.play(before)
    other.look()
    one.play(first)
    refused = other.tap(second)
    assert refused.status_code == 409
    assert "Another phone" in refused.text
    assert other.look().version == one.version


@pytest.mark.parametrize(
    ("first", "second", "scores"),
    [
        ("pass B", "pass C", [0, 1, 1, 0]),
        ("plus B", "plus C", [0, 1, 1, 0]),
        ("plus B", "minus B", [0, 0, 0, 0]),
        ("plus B, undo", "plus B", [0, 1, 0, 0]),
        ("plus B", "bitch_plus B", [0, 1, 0, 0]),
        ("win A", "minus B", [0, 1, 2, 2]),
        ("pass B", "win C", [2, 1, 0, 2]),
        ("plus D", "knock B", [0, 0, 0, 1]),
    ],
)
def test_taps_that_do_not_clash_both_count(phones, first, second, scores):
    one, other = phones
    one.play("knock A")
    other.look()
    one.play(first)
    assert other.play(second).scores == scores


def test_a_phones_own_taps_never_count_against_it(phones):
    one, other = phones
    taps = queued(one, "knock A, pass B, win A, win B, undo, knock C, pass A")
    other.play("plus A, undo")
    del taps[3:5]  # an undo is the one tap that any foreign tap makes stale
    assert [one.send(tap).status_code for tap in taps] == [200] * 5
    assert one.scores == [1, 1, 2, 2]
    assert [one.send(tap).status_code for tap in queued(one, "win B, undo, undo")] == [200] * 3


def test_a_round_that_two_phones_close_together_takes_no_more_taps(phones):
    one, other = phones
    one.play("knock A, pass B")
    last_pass, win = queued(other.look(), "pass D, win C")
    one.play("pass C")
    assert [other.send(tap).status_code for tap in (last_pass, win)] == [200, 409]


def test_taps_for_a_rematch_that_was_refused_do_not_land_in_the_old_game(phones):
    one, other = phones
    rematch, plus = one.finish().fields("rematch"), one.fields("plus A", game=2, seen=0)
    other.look().play("undo")
    assert [one.send(tap).status_code for tap in (rematch, plus)] == [409, 409]
    other.play("win A, rematch")
    assert (one.send(plus | {"id": "anew"}).status_code, one.scores) == (200, [1, 0, 0, 0])


def test_the_same_tap_in_a_later_round_is_no_duplicate(phones):
    one, other = phones
    taps = queued(one.play("knock A"), "win A, knock B, pass C")
    other.look().play("pass C")
    assert [one.send(tap).status_code for tap in taps] == [200] * 3


def test_a_tap_that_showed_a_moment_before_the_same_tap_lands_counts_once(phones):
    one, other = phones
    one.play("whistle A")
    assert other.look().tap("whistle A", sure=0).status_code == 409
    assert other.tap("win B", sure=0).status_code == 200
    assert other.tap("win B", sure=0).status_code == 200


def test_a_refused_tap_stays_refused(phones):
    one, _ = phones
    tap = one.fields("minus A")
    assert one.send(tap).status_code == 409
    one.play("plus A")
    assert one.send(tap).text == "A is already at 0"
    assert one.look().scores == [1, 0, 0, 0]


def test_an_id_is_applied_once_also_after_the_game_has_moved_on(phones):
    one, other = phones
    tap = one.fields("plus A")
    assert [one.send(tap).status_code for _ in range(2)] == [200, 200]
    assert one.scores == [1, 0, 0, 0]
    other.look().play("stop, rematch")
    assert (one.send(tap).status_code, one.scores) == (200, [0, 0, 0, 0])


@pytest.mark.parametrize(
    ("before", "first", "second"),
    [
        ("knock A, pass B, pass C", "pass D", "win A"),
        ("dealer A", "win A", "win B"),
        ("dealer A", "win A", "knock B"),
        ("win B", "win A", "undo"),
        ("win A, win A, win A, win A", "undo", "knock B"),
    ],
)
def test_a_tap_made_before_an_ending_could_be_noticed_is_refused(phones, before, first, second):
    one, other = phones
    noticed = one.play(before).fields(second)["seen"]
    one.play(first)
    assert "Another phone was first" in other.look().tap(second, sure=noticed).text
    assert other.look().version == one.version
    assert other.tap(second).status_code == 200


def test_so_is_one_just_after_two_phones_closed_the_round_together(phones):
    one, other = phones
    one.play("knock A, pass B, pass C")
    assert other.look().tap("pass D", sure=2).status_code == 200
    assert other.tap("win A", sure=2).text == "Another phone was first: C passes"


def test_an_answer_to_a_knock_that_has_only_just_shown_counts(phones):
    one, other = phones
    one.play("knock A")
    taps = [other.look().tap(text, sure=0) for text in ("pass B", "pass C", "pass D", "win B")]
    assert [each.status_code for each in taps] == [200] * 4


@pytest.mark.parametrize("second", ["knock A", "plus A", "stop"])
def test_nothing_lands_in_a_game_that_could_not_have_been_noticed(phones, second):
    one, other = phones
    one.finish().play("rematch")
    assert "started a new game" in other.look().tap(second, sure_game=1).text


@pytest.mark.parametrize("afterwards", ["minus B, undo", "rematch"])
def test_a_plus_that_comes_after_the_end_counts_only_if_the_scorer_insists(client, afterwards):
    one = Scorer.start(client, limit=4)
    other = one.another_phone()
    late = other.fields("plus A")
    one.finish().play(afterwards)
    for _ in range(2):  # also if the offer is lost on its way
        refused = other.send(late)
        assert refused.text == "Another phone ended game 1 first"
    assert one.transfers()[0] == ("Bram", "Anna", 20)
    assert other.send(late | refused.anyway | {"id": "anew"}).status_code == 200
    assert one.transfers()[0] == ("Bram", "Anna", 15)


@pytest.mark.parametrize("first", ["plus B, plus C, plus D", "win A"])
@pytest.mark.parametrize("has_shown", [False, True])
def test_two_people_who_both_count_a_round_give_each_point_once(phones, first, has_shown):
    one, other = phones
    one.play(first)
    taps = queued(other.look() if has_shown else other, "plus B, plus C, plus D")
    taps = [tap | {"sure": 0} for tap in taps]
    refused = other.send_all(taps).json["refused"]
    assert (len(refused), one.look().scores) == (3, [0, 1, 1, 1])
    again = taps[1] | refused[taps[1]["id"]]["anyway"] | {"id": "anew"}
    assert (other.send(again).status_code, other.scores) == (200, [0, 1, 2, 1])


def test_of_points_that_cross_only_those_that_both_have_are_refused(phones):
    one, other = phones
    taps = queued(other, "plus B, plus C, plus D")
    one.play("plus C")
    assert [*other.send_all(taps).json["refused"]] == [taps[1]["id"]]
    assert one.stories() == ["B +1, C +1, D +1. A wins."]


def test_wins_is_refused_for_a_round_that_another_phone_has_begun_to_count(phones):
    one, other = phones
    one.play("plus B")
    assert other.tap("win A").text == "Another phone was first: B +1"


def test_a_point_that_has_been_noticed_can_be_given_again_on_another_phone(phones):
    one, other = phones
    one.play("plus B")
    assert other.look().play("plus B").scores == [0, 2, 0, 0]
