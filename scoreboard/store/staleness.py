"""Whether a tap still means what it meant when it was made.

A tap says how much of the log its phone had seen. Only what other phones added since can make
it stale: a phone's own earlier taps never count against it.
"""

from scoreboard import rules
from scoreboard.rules import ActionType
from scoreboard.store.log import Entry

_ALWAYS_COUNT = {ActionType.ADJUST, ActionType.BITCH}
_MEANT_FOR_A_KNOCK = {
    ActionType.KNOCK,
    ActionType.BLIND,
    ActionType.PASS,
    ActionType.LATE_PASS,
    ActionType.BLIND_PASS,
    ActionType.BLIND_CALL,
}


def overtaken_by(
    log: Entry, action: rules.Action, phone: str | None, seen: int, sure: int
) -> Entry | None:
    """The entry from another phone that makes this action stale, if there is one."""
    if action.type in _ALWAYS_COUNT:
        return None
    # Two people reach for the same button, and the first tap shows just before the second lands.
    for entry in log.since(sure):
        if entry.number <= seen and entry.phone != phone and entry.action == action:
            return entry
    unseen = log.since(seen)
    own = [entry for entry in unseen if phone and entry.phone == phone]
    foreign = [entry for entry in unseen if not phone or entry.phone != phone]
    if not foreign:
        return None
    if action.type is ActionType.UNDO:
        return foreign[-1]

    def moment(game: rules.Game) -> tuple[int, int]:
        return game.rounds_played, game.round.knocks if action.type in _MEANT_FOR_A_KNOCK else 0

    for entry in reversed(foreign):
        repeated = entry.action == action and moment(entry.before) == moment(log.state)
        if repeated or moment(entry.before) != moment(entry.state):
            return entry
    # Taps from two phones can close a round together, such as the last two passes.
    try:
        believed = rules.play(unseen[0].before, *(entry.action for entry in own if entry.action))
    except rules.Refused:
        return foreign[-1]
    return foreign[-1] if moment(believed) != moment(log.state) else None
