"""Random games over random settings."""

import json
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoreboard import rules
from scoreboard.files.record import read_record, replay, write_record
from scoreboard.rules import Action
from scoreboard.values.games import Record, Setup
from scoreboard.web.board.verbs import VERBS, action_for
from scoreboard.wording.actions import narrate, recount
from scoreboard.wording.refusals import why_refused
from tests.support.notation import LETTERS

UNDO = Action("undo")
SMALL = {"limit": 8, "bitch_limit": 3, "first_pass_limit": 2}  # so that the corners come up


@st.composite
def setups(draw):
    values = {}
    for name in (field.name for field in fields(rules.Settings)):
        if allowed := rules.RANGES.get(name):
            values[name] = draw(st.integers(allowed[0], SMALL.get(name, allowed[-1])))
        else:
            values[name] = draw(st.sampled_from(rules.CHOICES.get(name, (True, False))))
    if values["ending"] == "first_out":
        values |= {"pot_cents": 0, "buy_in": False}
    count = draw(st.sampled_from(rules.PLAYERS))
    return Setup(rules.Settings(**values), tuple(LETTERS[:count]), draw(st.integers(0, count - 1)))


def candidates(game):
    count = len(game.players)
    return [UNDO, *(action_for(v, s, (s + 1) % count) for v in VERBS for s in game.seats)]


@st.composite
def records(draw):
    setup, chance = draw(setups()), draw(st.randoms(use_true_random=True))
    game, actions = setup.start(), []
    for _ in range(draw(st.integers(0, 60))):
        allowed = [each for each in candidates(game) if not rules.refusal(game, each)]
        weights = [5 if each.type in ("knock", "pass") else 1 for each in allowed]
        actions += chance.choices(allowed, weights)
        game = rules.play(game, actions[-1])
    return Record(setup, tuple(actions))


@settings(max_examples=40)
@given(records())
def test_what_is_offered_is_accepted_and_nothing_else_and_undo_restores_exactly(record):
    for game in replay(record).history()[::3]:
        for action in candidates(game):
            if reason := rules.refusal(game, action):
                with pytest.raises(rules.Refused) as refused:
                    rules.play(game, action)
                assert refused.value.reason is reason
                assert why_refused(reason, action, refused.value.player, record.setup.names)
            elif action != UNDO:
                assert rules.play(game, action, UNDO) == game


@given(records())
def test_every_state_is_sound(record):
    for game in replay(record).history():
        assert min(player.left for player in game.players) >= 0
        assert min(game.scores) >= 0
        assert not all(player.out for player in game.players)
        assert game.finished or len(game.round.seats) >= 2
        assert not any(game.players[seat].out for seat in game.round.seats)
        assert sum(rules.net_cents(game)) == 0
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
