"""Whether a tap still means what it meant when it was made.

A tap says how much of the log its phone showed, and how much of that a person can have noticed.
Only what other phones added since can make it stale: a phone's own taps never count against it.
"""

from scoreboard import rules
from scoreboard.rules import ActionType
from scoreboard.store.log import Entry
from scoreboard.values.games import UNDO
from scoreboard.values.taps import Tap

_ALWAYS_COUNT = {ActionType.ADJUST, ActionType.BITCH}
_MEANT_FOR_A_KNOCK = {
    ActionType.KNOCK,
    ActionType.BLIND,
    ActionType.PASS,
    ActionType.LATE_PASS,
    ActionType.BLIND_PASS,
    ActionType.BLIND_CALL,
}


def overtaken_by(log: Entry, action: rules.Action, tap: Tap) -> Entry | None:
    """The entry from another phone that makes this action stale, if there is one."""
    if action.type in _ALWAYS_COUNT:
        return None
    unnoticed = _since(log, tap.sure, tap)
    return (
        _ending(unnoticed, tap)
        or _twin(unnoticed, action, tap)
        or _moved_on(log, _since(log, tap.seen, tap), action, tap)
    )


def finished_unseen(log: Entry, tap: Tap) -> bool:
    """Whether another phone finished the game before this tap's phone showed it."""
    return log.state.finished and any(
        _is_foreign(entry, tap) and entry.state.finished and not entry.before.finished
        for entry in log.since(tap.seen)
    )


def _is_foreign(entry: Entry, tap: Tap) -> bool:
    return not tap.phone or entry.phone != tap.phone


def _since(log: Entry, number: int, tap: Tap) -> list[Entry]:
    """Without what the tap's own phone has undone: it has dealt with that."""
    entries: list[Entry] = []
    for entry in log.since(number):
        own_undo = entry.action == UNDO and not _is_foreign(entry, tap)
        if own_undo and entries and entries[-1].action != UNDO:
            entries.pop()
        else:
            entries.append(entry)
    return entries


def _ending(unnoticed: list[Entry], tap: Tap) -> Entry | None:
    """Another phone ended the round or the game, or reopened the game.

    Two phones can also end a round together, as with the last two passes.
    """
    thinned_out = None
    for entry in unnoticed:
        before, after = entry.before, entry.state
        ended = after.rounds_played > before.rounds_played or after.finished != before.finished
        if _is_foreign(entry, tap):
            if ended:
                return entry
            if len(after.round.seats) < len(before.round.seats):
                thinned_out = entry
        elif ended:
            if thinned_out and entry.action and entry.action.type is not ActionType.WIN:
                return thinned_out
            thinned_out = None
    return None


def _twin(unnoticed: list[Entry], action: rules.Action, tap: Tap) -> Entry | None:
    """Two people reach for the same button, and the first tap shows just before the second."""
    shown = (entry for entry in unnoticed if entry.number <= tap.seen)
    return next((each for each in shown if _is_foreign(each, tap) and each.action == action), None)


def _moved_on(log: Entry, unseen: list[Entry], action: rules.Action, tap: Tap) -> Entry | None:
    """Play is no longer at the round, or the knock, that the tap's phone took it to be at."""
    foreign = [entry for entry in unseen if _is_foreign(entry, tap)]
    if not foreign:
        return None
    if action == UNDO:
        return foreign[-1]

    def moment(game: rules.Game) -> tuple[int, int]:
        return game.rounds_played, game.round.knocks if action.type in _MEANT_FOR_A_KNOCK else 0

    for entry in reversed(foreign):
        repeated = entry.action == action and moment(entry.before) == moment(log.state)
        if repeated or moment(entry.before) != moment(entry.state):
            return entry
    own = [entry.action for entry in unseen if entry.action and not _is_foreign(entry, tap)]
    try:
        believed = rules.play(unseen[0].before, *own)
    except rules.Refused:
        return foreign[-1]
    return foreign[-1] if moment(believed) != moment(log.state) else None
