"""Random games over random settings."""

import copy
import json
import pickle
from itertools import pairwise

import pytest
from hypothesis import given, settings

from scoreboard import rules
from scoreboard.files.record import read_record, replay, write_record
from scoreboard.rules import Action
from scoreboard.values.games import UNDO
from scoreboard.wording.actions import narrate, recount
from scoreboard.wording.refusals import why_refused
from tests.support.random_games import candidates, records


@settings(max_examples=40)
@given(records())
def test_every_refusal_has_a_sentence(record):
    for game in replay(record).history()[::3]:
        for action in candidates(game):
            if reason := rules.refusal(game, action):
                player = game.players[action.player or 0]
                assert why_refused(reason, action, player, record.setup.names)


@given(records())
def test_whatever_is_accepted_nobody_knocks_twice_or_leaves_who_must_stay(record):
    options, knocker = record.setup.settings, None
    for before, after in pairwise(replay(record).history()):
        kind, seat = after.last_action.type, after.last_action.player
        if kind in ("knock", "blind"):
            assert seat != knocker
            knocker = seat
        if kind in ("knock", "blind", "pass", "late_pass", "blind_pass"):
            assert seat not in before.round.pelt
        if kind == "pass" and after.players[seat].bitch_points > before.players[seat].bitch_points:
            assert after.players[seat].bitch_points <= options.bitch_limit
        if after.rounds_played > before.rounds_played:
            knocker = None


@given(records())
def test_the_best_player_gets_their_points_left_from_every_loser_and_the_pot_if_alone(record):
    options = record.setup.settings
    for game in replay(record).history():
        left = [options.limit - each if options.count == "up" else each for each in game.scores]
        best = max(left)
        paying = [seat for seat in game.seats if left[seat] < best]
        if options.ending == "first_out":
            paying = [seat for seat in paying if left[seat] == min(left)]
        shares = sum(1 + game.players[seat].buy_ins for seat in paying) * (left.count(best) == 1)
        gets = len(paying) * best * options.cents_per_point + shares * options.pot_cents
        net = rules.net_cents(game)
        assert net[left.index(best)] == gets
        assert [seat for seat in game.seats if net[seat] < 0] == (paying if gets else [])


@given(records())
def test_every_state_is_sound(record):
    for game in replay(record).history():
        assert min(player.left for player in game.players) >= 0
        assert min(game.scores) >= 0
        assert not all(player.out for player in game.players)
        assert game.finished or len(game.round.seats) >= 2
        assert not any(game.players[seat].out for seat in game.round.seats)
        assert narrate(game, record.setup.names)


@given(records())
def test_the_lines_hold_every_action_and_round_once(record):
    game = replay(record)
    lines = rules.lines(game)
    assert [step for line in lines for step in line.steps] == game.history()[1:]
    won = [line.number for line in lines if line.winner is not None]
    assert won == list(range(1, game.rounds_played + 1))
    assert sum(tally.rounds_won for tally in rules.tallies(game)) == game.rounds_played
    assert all(recount(line, record.setup.names) for line in lines)


@given(records())
def test_a_record_written_and_read_again_gives_the_same_state(record):
    again = read_record(json.loads(write_record(record)))
    assert again == record
    assert replay(again) == replay(record)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_long_game_and_every_error_can_be_copied(clone):
    start = rules.new_game(rules.PRESETS["classic"], 3)
    game = rules.play(start, *[Action("adjust", 0, delta=1)] * 5000)
    assert clone(game).history() == game.history()
    assert rules.play(clone(game), *[UNDO] * 5000) == start
    for fail in (
        lambda: rules.play(game, Action("pass", 0)),
        lambda: Action("blind", 0),
        lambda: rules.Settings(limit=1),
        lambda: rules.Settings(ending="first_out", buy_in=True),
    ):
        with pytest.raises((rules.Refused, ValueError)) as raised:
            fail()
        error, copied = raised.value, clone(raised.value)
        assert (type(copied), str(copied), vars(copied)) == (type(error), str(error), vars(error))
