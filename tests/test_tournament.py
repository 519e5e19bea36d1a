import os
import subprocess
import sys
from collections import Counter
from dataclasses import astuple
from itertools import combinations

import pytest

from scoreboard.tournament import draw, points_for, ranking, table_sizes

TIGHT = [(16, 4, 5), (20, 4, 5), (24, 4, 5), (28, 4, 6), (36, 4, 7), (30, 5, 4)]


def meetings(rounds):
    tables = [sorted(table) for tables in rounds for table in tables]
    return Counter(pair for table in tables for pair in combinations(table, 2))


def at_smaller_tables(rounds):
    return Counter(p for tables in rounds for t in tables if len(t) < len(tables[0]) for p in t)


def rows(*args, **kwargs):
    return [astuple(row) for row in ranking(*args, **kwargs)]


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [(8, 4, [4, 4]), (13, 4, [4, 3, 3, 3]), (5, 4, [3, 2]), (2, 8, [2]), (9, 8, [5, 4])],
)
def test_tables_are_as_few_and_as_even_as_can_be(players, size, sizes):
    assert table_sizes(players, size) == sizes


@pytest.mark.parametrize(
    ("players", "size", "rounds"), [(3, 4, 3), (5, 3, 7), (13, 4, 2), (19, 4, 4), (45, 6, 3)]
)
def test_everyone_plays_every_round_and_the_smaller_tables_go_round(players, size, rounds):
    drawn = draw(range(players), size, rounds, seed=1)
    assert len(drawn) == rounds
    for tables in drawn:
        assert list(map(len, tables)) == table_sizes(players, size)
        assert sorted(p for table in tables for p in table) == list(range(players))
    counts = [at_smaller_tables(drawn)[p] for p in range(players)]
    assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize(("players", "size", "rounds"), [*TIGHT, (15, 4, 5)])
def test_no_pair_meets_twice_in_a_tight_draw(players, size, rounds):
    for seed in range(10):
        assert max(meetings(draw(range(players), size, rounds, seed=seed)).values()) == 1


@pytest.mark.parametrize(("players", "size", "rounds"), TIGHT)
def test_no_pair_meets_twice_when_the_rest_is_drawn_again(players, size, rounds):
    first = draw(range(players), size, rounds, seed=0)
    for played in range(1, rounds):
        rest = draw(range(players), size, rounds - played, earlier=first[:played], seed=played)
        assert len(rest) == rounds - played
        assert max(meetings(first[:played] + rest).values()) == 1


@pytest.mark.parametrize(("players", "size", "rounds", "times"), [(4, 2, 30, 10), (7, 4, 7, 3)])
def test_repeats_that_cannot_be_avoided_are_spread_evenly(players, size, rounds, times):
    assert set(meetings(draw(range(players), size, rounds, seed=0)).values()) == {times}


def test_two_pairs_meet_twice_rather_than_one_a_third_time():
    # Either a and b meet a third time, or two pairs a second time.
    earlier = [["ab"], ["ab"], ["ac", "bd"], ["ad", "bc"]]
    for seed in range(20):
        assert ("a", "b") not in meetings(draw("abcd", 2, 1, earlier=earlier, seed=seed))


def test_earlier_rounds_may_hold_leavers_lack_latecomers_and_have_other_sizes():
    earlier = [[["a", "b", "gone"], ["c", "d", "e"]]]
    drawn = draw("abcdef", 2, 2, earlier=earlier, seed=0)
    assert all(sorted(p for table in tables for p in table) == list("abcdef") for tables in drawn)
    assert max(meetings(earlier + drawn).values()) == 1


def test_whoever_sat_at_a_smaller_table_earlier_gets_a_larger_one():
    earlier = [[[0, 1, 2], [3, 4]], [[2, 3, 4], [0, 5]]]
    ((_, smaller),) = draw(range(5), 3, 1, earlier=earlier, seed=0)
    assert sorted(smaller) == [1, 2]


def test_a_seed_gives_the_same_draw_in_any_process():
    code = "from scoreboard.tournament import draw; print(draw('abcdefghijklmno', 4, 3, seed=7))"
    for hash_seed in "12":
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
        assert printed.strip() == str(draw("abcdefghijklmno", 4, 3, seed=7))


def test_seats_at_a_table_are_shuffled():
    assert len({tuple(table) for (table,) in draw([None, 1, "a", ()], 4, 10, seed=0)}) > 1


def test_no_rounds_is_an_empty_draw():
    assert draw("abcd", 2, 0) == []


@pytest.mark.parametrize(
    ("players", "size", "rounds", "message"),
    [
        ("abca", 4, 1, "'a' is among the players twice"),
        ("abcd", 1, 1, "seat at least two"),
        ("abcd", 4, -1, "negative"),
        ("a", 4, 1, "needs at least two"),
        ("abc", 2, 1, "one player alone"),
    ],
)
def test_an_impossible_draw_is_refused(players, size, rounds, message):
    with pytest.raises(ValueError, match=message):
        draw(players, size, rounds)


def test_a_player_twice_in_an_earlier_round_is_refused():
    with pytest.raises(ValueError, match="'a' is in an earlier round twice"):
        draw("abcd", 2, 1, earlier=[["ab", "ac"]])


def test_places_past_the_list_get_its_last_value():
    assert [points_for(place, [3, 1, -1]) for place in range(1, 6)] == [3, 1, -1, -1, -1]


def test_points_decide_and_then_wins():
    games = [{"b": 2, "a": 1, "c": 3}, {"c": 1, "b": 2, "a": 3}, {"c": 2, "d": 2, "e": 1}]
    assert rows(games, [2, 1, 0]) == [
        ("c", 1, 3, 1, 3),
        ("a", 2, 2, 1, 2),
        ("e", 2, 2, 1, 1),
        ("b", 4, 2, 0, 2),
        ("d", 5, 1, 0, 1),
    ]


def test_equals_stand_in_the_order_of_the_players_and_then_of_appearance():
    ranked = ranking([dict.fromkeys("dcba", 1)], [1], players="ab")
    assert [(row.player, row.rank) for row in ranked] == [(player, 1) for player in "abdc"]


def test_a_player_without_a_game_stands_above_one_with_negative_points():
    assert rows([{"a": 1, "b": 2}], [1, -1], players="c")[1:] == [
        ("c", 2, 0, 0, 0),
        ("b", 3, -1, 0, 1),
    ]


def test_finalists_stand_on_top_by_their_place_in_the_final():
    games = [{"a": 1, "b": 2, "c": 3}] * 3
    assert rows(games, [3, 1, 0], final={"c": 2, "b": 2, "d": 1}) == [
        ("d", 1, 3, 1, 1),
        ("b", 2, 4, 0, 4),
        ("c", 3, 1, 0, 4),
        ("a", 4, 9, 3, 3),
    ]


@pytest.mark.parametrize(
    ("points", "size", "seats", "expected"),
    [
        ([5, 3, 2, 1], 4, 3, [5, 2, 1]),
        ([5, 3, 2, 1, 0], 4, 3, [5, 2, 1]),  # only the full table's values count
        ([5, 3, 2, 1], 4, 2, [5, 1]),
        ([4, 3, 2, 1], 4, 3, [4, 2, 1]),  # of two that are equally near, the earlier
        ([10, 8, 6, 5, 1, 0], 6, 4, [10, 8, 1, 0]),  # the mean stays that of the full table
        ([3, 1], 5, 3, [3, 1, 1]),
        ([9, 0, 0, -9], 4, 3, [9, 0, -9]),
        ([5, 3, 2, 1], 4, 1, [5]),
        ([5, 3, 2, 1, 0], 4, 6, [5, 3, 2, 1, 0, 0]),
        ([5, 3, 2, 1], None, 3, [5, 3, 2]),
    ],
)
def test_a_small_table_drops_the_values_nearest_to_the_mean(points, size, seats, expected):
    game = {place: place for place in range(1, seats + 1)}
    for ranked in (
        ranking([game], points, table_size=size),
        ranking([], points, final=game, table_size=size),
    ):
        assert [row.points for row in ranked] == expected


def test_no_points_or_a_place_below_one_is_refused():
    with pytest.raises(ValueError, match="empty"):
        ranking([], [])
    with pytest.raises(ValueError, match="1 or more"):
        ranking([{"a": 0}], [1])
    with pytest.raises(ValueError, match="1 or more"):
        ranking([], [1], final={"a": 0})
