"""What format 1 of the game record can hold. Older versions read no other, so we prefer it."""

from dataclasses import replace

from scoreboard import rules
from scoreboard.model.games import Record

_SETTINGS = ("deal", "jack_doubles", "four_of_a_kind")
_TYPES = ("join", "leave", "move", "set", "finish", "four")
_FIELDS = ("after", "pays", "rules", "anyway", "batch")
ADDED_IN_2 = frozenset({*_SETTINGS, *_TYPES, *_FIELDS})

_DEFAULTS = rules.Settings()


def as_format_1(record: Record) -> Record | None:
    """None if it needs format 2. Batches that made no difference to the game are left out."""
    if any(getattr(record.setup.settings, name) != getattr(_DEFAULTS, name) for name in _SETTINGS):
        return None
    if any(action.anyway or action.type in _TYPES for action in record.actions):
        return None
    if not any(action.batch for action in record.actions):
        return record
    plain_actions = []
    game = plain_game = record.setup.start()
    for action in record.actions:
        plain_actions.append(replace(action, batch=None) if action.batch else action)
        game, plain_game = rules.replay(game, action), rules.replay(plain_game, plain_actions[-1])
        if _standing(game) != _standing(plain_game):
            return None
    if rules.tallies(game) != rules.tallies(plain_game):  # a row of bitch points was cleared
        return None
    return replace(record, actions=tuple(plain_actions))


def _standing(game: rules.Game) -> tuple[object, ...]:
    """What a batch can change in the game: the rounds, and who went out before whom."""
    exits = [player.out_at or 0 for player in game.players]
    return game.rounds_played, [sum(other < own for other in exits) for own in exits]
