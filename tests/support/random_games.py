"""Random games over random settings, for Hypothesis."""

from dataclasses import fields

from hypothesis import strategies as st

from scoreboard import rules
from scoreboard.values.games import UNDO, Record, Setup
from scoreboard.web.verbs import VERBS, action_for
from tests.support.notation import LETTERS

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
