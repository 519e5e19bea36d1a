"""Taps that cross: each is made on a board that has not seen the other."""

import pytest

from tests.support.scorer import Scorer, words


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
        ("plus B", "plus B", [0, 2, 0, 0]),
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
    assert (one.send(tap | {"back": "1"}).status_code, one.scores) == (200, [1, 0, 0, 0])


def test_a_plus_is_taken_back_whatever_other_phones_did_around_it(phones):
    one, other = phones
    tap = one.fields("plus A")
    other.play("plus B")
    one.send(tap)
    other.play("plus C")
    assert (one.send(tap | {"back": "1"}).status_code, one.scores) == (200, [0, 1, 1, 0])


def test_an_id_is_applied_once_also_after_the_game_has_moved_on(phones):
    one, other = phones
    tap = one.fields("plus A")
    assert [one.send(tap).status_code for _ in range(2)] == [200, 200]
    assert one.scores == [1, 0, 0, 0]
    other.look().play("stop, rematch")
    assert (one.send(tap).status_code, one.scores) == (200, [0, 0, 0, 0])


@pytest.mark.parametrize("arrived_first", [True, False])
def test_a_tap_that_is_taken_back_does_not_count_whenever_it_arrives(phones, arrived_first):
    one, _ = phones
    tap = one.play("win A").fields("win B")
    back = tap | {"back": "1"}
    for each in [tap, back, back, tap] if arrived_first else [back, tap, back]:
        assert one.send(each).status_code == 200
    assert one.scores == [0, 1, 1, 1]


def test_taking_back_never_undoes_another_phones_tap(phones):
    one, other = phones
    tap = one.fields("win B")
    one.send(tap)
    other.look().play("win C")
    assert one.send(tap | {"back": "1"}).status_code == 409
    assert one.look().scores == [2, 1, 1, 2]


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
@pytest.mark.parametrize(("answer", "cents"), [({"confirmed": 1}, 15), ({"back": 1}, 20)])
def test_a_plus_that_comes_after_the_end_is_asked_about(client, afterwards, answer, cents):
    one = Scorer.start(client, limit=4)
    other = one.another_phone()
    late = other.fields("plus A")
    one.finish().play(afterwards)
    for _ in range(2):  # also if the question is lost on its way
        assert other.send(late).headers["Scoreboard-Confirm"]
    assert one.transfers()[0] == ("Bram", "Anna", 20)
    assert [other.send(late | answer).status_code for _ in range(2)] == [200, 200]
    other.send(late)
    assert one.transfers()[0] == ("Bram", "Anna", cents)


def test_taking_back_replays_without_the_tap(client):
    one = Scorer.start(client, limit=3).play("plus A, plus A, knock B")
    stray, win = queued(one, "plus A, win B")
    one.send(stray)
    assert one.another_phone().play("pass C").scores == [3, 0, 1]
    assert [one.send(tap).status_code for tap in (stray | {"back": 1}, win)] == [200, 200]
    assert one.scores == [3, 0, 1]
    assert words(one.page("/game").select(".story")[-1]).startswith(
        "Bram knocks: stake 2. Cor passes for 1 point. Bram wins. Anna is out"
    )


def test_taking_back_never_moves_a_later_tap_to_another_round(client):
    one = Scorer.start(client, limit=3).play("plus A, plus A, knock B")
    stray = one.fields("plus A")
    one.send(stray)
    one.another_phone().play("pass C, win B")
    assert "Too late" in one.send(stray | {"back": 1}).text


def test_a_tap_that_another_phone_undid_is_not_taken_back_again(phones):
    one, other = phones
    tap = one.play("plus A").fields("plus A")
    one.send(tap)
    other.look().play("undo")
    assert (one.send(tap | {"back": 1}).status_code, one.scores) == (200, [1, 0, 0, 0])
