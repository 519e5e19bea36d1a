"""Later rounds, played again after an earlier one has changed."""

from scoreboard import rules
from scoreboard.rules.round_edits import Told, retold, revise
from scoreboard.wording.actions import announce
from tests.support.notation import LETTERS, actions, game


def revised(start, first, instead, later, preset="toepapp", **settings):
    """The game in which `first` was `instead`, and what did not fit."""
    before = game(preset, start, **settings)
    then = rules.play(before, *actions(first))
    lines = rules.lines(rules.play(then, *actions(later)))
    told = [retold(line) for line in lines if line.before.moves >= then.moves]
    revision = revise(before, [Told(actions(instead)), *told])
    misfits = [
        f"{announce(it.action, LETTERS)}: {'booked' if it.overruled else it.reason}"
        for it in revision.misfits
    ]
    return revision, misfits


def test_a_pass_that_is_now_one_too_many_stays_booked():
    later = "knock A, pass B, win A"
    revision, misfits = revised("0 0 0", "win A", later, later, bitch_limit=1)
    assert (revision.game.scores, misfits) == ((0, 2, 4), ["B passes: booked"])
    assert revision.game.previous.last_action.anyway


def test_a_round_whose_winner_is_now_out_goes_whole_and_the_next_is_its_own():
    revision, misfits = revised("0 0 9 0", "win C", "win A", "knock A, pass B, win C, win B")
    assert misfits == ["A knocks: no_winner", "B passes: no_winner", "C wins: is_out"]
    assert (revision.game.scores, revision.game.rounds_played) == ((1, 1, 10, 2), 2)


def test_a_round_that_now_ends_by_itself_gives_no_second_round():
    revision, misfits = revised("0 0 9", "win C", "win A", "knock A, pass B, win A")
    assert (misfits, revision.game.rounds_played) == (["A wins: round_over"], 2)


def test_a_round_that_no_longer_ends_by_itself_keeps_its_winner():
    revision, misfits = revised("0 0 9", "win A", "win C", "knock A, pass B, knock A, pass B")
    assert (misfits, [told.winner for told in revision.closed]) == ([], [0])
    assert (revision.game.scores, revision.game.rounds_played) == ((1, 3, 10), 3)


def test_rounds_after_an_earlier_end_are_listed_also_those_by_hand():
    revision, misfits = revised("9 0", "plus B 1", "plus A 1", "plus B 2, win A")
    assert misfits == ["B +1: game_finished", "A wins: game_finished"]
    assert revision.game.scores == (10, 0)


def test_without_a_join_nobody_else_gets_that_players_actions():
    later = "win D, leave D free, join D, join E, win A"
    revision, misfits = revised("0 0 0", "join D", "", later)
    assert [each.split(": ")[1] for each in misfits] == ["no_seat"] * 4
    assert revision.game.scores == (0, 1, 1)
