import pytest
from hypothesis import given

from scoreboard import rules
from scoreboard.files.record import replay
from scoreboard.wording.awards import awards
from tests.support.notation import LETTERS, game
from tests.support.random_games import records


def given_in(state):
    return [f"{it.title}: {LETTERS[it.seat]} {it.feat}" for it in awards(state, rules.lines(state))]


@pytest.mark.parametrize(
    ("script", "wanted"),
    [
        (
            "knock A, pass C, win A, knock A, pass C, win B, knock A, win A",
            ["Best knocker: A won 2 of 3", "Chicken: C passed 2×"],
        ),
        (
            "win B, win B, win B, win A, win A, win A, win A",
            ["Comeback: A was 3 behind"],
        ),
        (
            "knock B, win A, knock B, win A, win A",
            ["Longest run: A 3 in a row", "Daredevil: B knocked in vain 2×"],
        ),
        ("win A, win B, win A", ["Most rounds: A won 2 of 3"]),
        ("bitch C 1, bitch C 1, win A", ["Most bitch points: C 2 in all"]),
        ("plus A, plus B, plus B, plus A", ["Winning margin: C 2 points"]),
        ("knock A, win A, knock B, win B", ["The last word: B won round 2"]),
        ("plus A", []),
    ],
)
def test_an_award_goes_to_one_player_for_what_they_did(script, wanted):
    assert given_in(game("toepapp", "0 0 0", f"{script}, finish", limit=20)) == wanted


@given(records())
def test_a_game_with_a_round_has_one_or_two_awards_for_different_players(record):
    state = replay(record, judge=False)
    if not state.finished and state.round.fresh and state.moves:
        state = rules.replay(state, rules.Action("finish"))
    if state.finished and state.rounds_played:
        seats = [award.seat for award in awards(state, rules.lines(state))]
        assert 1 <= len(set(seats)) == len(seats) <= 2
