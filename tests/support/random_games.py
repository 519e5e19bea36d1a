"""Random games over random settings: for Hypothesis, or straight from a seed."""

from dataclasses import fields, replace
from random import Random

from hypothesis import strategies as st

from scoreboard import rules
from scoreboard.model.games import FINISH, UNDO, Record, Setup
from scoreboard.parsing.taps import VERBS, action_for
from scoreboard.rules import Action
from scoreboard.rules.actions import OVERRULABLE
from tests.support.notation import LETTERS

SMALL = {"limit": 8, "bitch_limit": 3, "first_pass_limit": 2}  # so that the corners come up


def _setup(pick):
    values = {}
    for name in (field.name for field in fields(rules.Settings)):
        if name in SMALL:
            values[name] = pick(range(rules.RANGES[name][0], SMALL[name] + 1))
        elif name in rules.RANGES:
            values[name] = pick((0, 1, 1)) and pick(rules.RANGES[name])
        else:
            values[name] = pick(rules.CHOICES.get(name, (True, False)))
    if values["ending"] == "first_out":
        values |= {"pot_cents": 0, "buy_in": False}
    count = pick(rules.PLAYERS)
    return Setup(rules.Settings(**values), tuple(LETTERS[:count]), pick(range(count)))


@st.composite
def setups(draw):
    return _setup(lambda values: values[draw(st.integers(0, len(values) - 1))])


def candidates(game):
    """Every kind of action, for every seat."""
    count, options = len(game.players), game.settings
    found = [UNDO, FINISH, Action("join", count), Action("join", count, after=game.dealer)]
    for seat in game.seats:
        other = (seat + 1) % count
        found += [action_for(verb, seat, other) for verb in VERBS]
        found += [Action("join", seat, after=other), Action("move", seat, after=other)]
    found += [action_for("laundry_bluff", 0, 0), Action("move", 0, after=0)]  # never allowed
    found += [replace(each, anyway=True) for each in found if each.type in OVERRULABLE]
    batch = game.last_batch.number if game.last_batch and game.moves % 6 else game.moves + 1
    found += [replace(each, batch=batch) for each in found if each.delta]
    for name in sorted(rules.changeable(options)):
        values = rules.CHOICES.get(name) or rules.RANGES.get(name, (False, True))
        found.append(Action("set", rules={name: values[game.moves % min(len(values), 9)]}))
    return found


def _weight(action):
    if action.type.startswith("blind") and not action.anyway:
        return 40  # seldom allowed
    if action.type in ("knock", "pass") and not action.anyway:
        return 10
    if action.type == "adjust" and action.batch:
        return 6
    return {"set": 0.5, "finish": 1, "leave": 1, "join": 4}.get(action.type, 2)


def _record(setup, chance, length):
    game, actions, newcomers = setup.start(), [], {}
    for index in range(length):
        allowed = [each for each in candidates(game) if not rules.refusal(game, each)]
        actions += chance.choices(allowed, [*map(_weight, allowed)])
        if actions[-1].player == len(game.players):
            newcomers[index] = f"Late {index}"
        game = rules.play(game, actions[-1])
    return Record(setup, tuple(actions), newcomers)


@st.composite
def records(draw):
    return _record(draw(setups()), draw(st.randoms(use_true_random=True)), draw(st.integers(0, 60)))


def seeded_record(seed):
    """For a test that must reach every corner. Hypothesis's games change with our source."""
    chance = Random(seed)
    return _record(_setup(chance.choice), chance, chance.randint(0, 60))
