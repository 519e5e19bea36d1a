"""Booking what the table let happen (11.6). `legality` says which refusals give way."""

from dataclasses import replace
from functools import lru_cache

from scoreboard.rules.actions import OVERRULABLE, Action
from scoreboard.rules.legality import refusal
from scoreboard.rules.state import Game


@lru_cache(maxsize=256)
def as_overruled(action: Action) -> Action:
    return replace(action, anyway=True)


def can_overrule(game: Game, action: Action) -> bool:
    """Of an action that is refused: whether `anyway` would book it (11.6)."""
    return action.type in OVERRULABLE and not refusal(game, as_overruled(action))


def was_overruled(game: Game) -> bool:
    """Whether the last action stands only because of its `anyway`."""
    action, before = game.last_action, game.previous
    if not (action and action.anyway and before):
        return False
    return refusal(before, replace(action, anyway=False)) is not None
