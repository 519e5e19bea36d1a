"""Whether a tap still means what it meant when it was made.

Only what other phones added can make it stale: a phone's own taps never count against it. Each
function is one way in which that happens, and returns the other phone's entry.
"""

from scoreboard import rules
from scoreboard.rules import ActionType
from scoreboard.rules.actions import ARRANGING, COUNTING, WINS
from scoreboard.store.log import Entry
from scoreboard.store.sight import Sight
from scoreboard.store.stored_game import AFTERWARDS

# These mean the same in any round. The rules refuse a second join or leave.
_ALWAYS_COUNT = COUNTING | (ARRANGING - {ActionType.FINISH})
_NEED_ALL_SEEN = {ActionType.UNDO, ActionType.FINISH}
_MEANT_FOR_A_KNOCK = {
    ActionType.KNOCK,
    ActionType.BLIND,
    ActionType.PASS,
    ActionType.LATE_PASS,
    ActionType.BLIND_PASS,
    ActionType.BLIND_CALL,
}


def played_meanwhile(sight: Sight) -> Entry | None:
    """Taps that waited tell one story. Mixed into another, each might fit and all be wrong."""
    unseen = sight.from_others(sight.unseen()) if sight.tap.needs_all_seen else []
    # A correction from a game's page is no play, and may be this phone's own.
    play = (each for each in unseen if each.origin.edit or each.origin.phone != AFTERWARDS)
    return next(play, None)


def overtaken_by(sight: Sight, action: rules.Action) -> Entry | None:
    if action.type in _ALWAYS_COUNT:
        return None
    return (
        _edited_by_another(sight)
        or _ended_by_another(sight)
        or _ended_together(sight)
        or _same_button_just_before(sight, action)
        or _changed_unseen(sight, action)
        or _repeated_or_moved_on(sight, action)
        or _own_taps_led_elsewhere(sight, action)
    )


def last_unseen(sight: Sight) -> Entry | None:
    others = sight.from_others(sight.unseen())
    return others[-1] if others else None


def _edited_by_another(sight: Sight) -> Entry | None:
    return next((each for each in sight.from_others(sight.unnoticed()) if each.origin.edit), None)


def _ended_by_another(sight: Sight) -> Entry | None:
    """It ended the round or the game, or reopened the game."""
    return next(filter(_is_an_ending, sight.from_others(sight.unnoticed())), None)


def _ended_together(sight: Sight) -> Entry | None:
    """It took a player out of the round, so that this phone's pass ended the round unawares."""
    thinned_out = None
    for entry in sight.unnoticed():
        if not sight.is_own(entry):
            if len(entry.state.round.seats) < len(entry.before.round.seats):
                thinned_out = entry
        elif _is_an_ending(entry):
            if thinned_out and entry.action and entry.action.type not in WINS:
                return thinned_out
            thinned_out = None
    return None


def _same_button_just_before(sight: Sight, action: rules.Action) -> Entry | None:
    """Two people reach for the same button, and the first tap shows just before the second."""
    others = sight.from_others(sight.just_shown())
    return next((entry for entry in others if entry.action == action), None)


def _changed_unseen(sight: Sight, action: rules.Action) -> Entry | None:
    """An undo would cancel, or a finish would count, something that its phone never showed."""
    return last_unseen(sight) if action.type in _NEED_ALL_SEEN else None


def _repeated_or_moved_on(sight: Sight, action: rules.Action) -> Entry | None:
    """It has entered this very action, or has taken play to another round or knock."""
    now = _moment(sight.log.state, action)
    for entry in reversed(sight.from_others(sight.unseen())):
        before, after = _moment(entry.before, action), _moment(entry.state, action)
        if (entry.action == action and before == now) or before != after:
            return entry
    return None


def _own_taps_led_elsewhere(sight: Sight, action: rules.Action) -> Entry | None:
    """Without it, this phone's earlier taps would have led to another round or knock."""
    unseen = sight.unseen()
    if not (others := sight.from_others(unseen)):
        return None
    own = [entry.action for entry in unseen if entry.action and sight.is_own(entry)]
    try:
        believed = rules.play(unseen[0].before, *own)
    except (rules.Refused, rules.InvalidAction):
        return others[-1]
    return others[-1] if _moment(believed, action) != _moment(sight.log.state, action) else None


def _is_an_ending(entry: Entry) -> bool:
    before, after = entry.before, entry.state
    return after.rounds_played > before.rounds_played or after.finished != before.finished


def _moment(game: rules.Game, action: rules.Action) -> tuple[int, int]:
    """Where play is, as far as it matters to this action."""
    return game.rounds_played, game.round.knocks if action.type in _MEANT_FOR_A_KNOCK else 0
