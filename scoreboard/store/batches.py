"""Which + and − were tapped together. The action records that, so the rules need no clock."""

from dataclasses import replace

from scoreboard import rules
from scoreboard.rules.actions import COUNTING
from scoreboard.store.log import Entry
from scoreboard.values.games import UNDO

PAUSE_MS = 15_000


def in_its_batch(log: Entry, action: rules.Action, at_ms: int) -> rules.Action:
    """A new batch takes its number from the log, so that no two have the same."""
    if action.type not in COUNTING or not log.state.round.fresh:
        return action
    if batch := log.state.batch:
        last_ms = _last_touched(log, batch.number)
        in_time = last_ms is not None and abs(at_ms - last_ms) <= PAUSE_MS
        if in_time or _puts_out_again(log.state, action):
            return replace(action, batch=batch.number)
    return replace(action, batch=log.number + 1)


def _puts_out_again(state: rules.Game, action: rules.Action) -> bool:
    """The last tap brought someone back by mistake. However late this is, they keep their place."""
    last, before = state.last_action, state.previous
    if not (last and before and last.type is action.type is rules.ActionType.ADJUST):
        return False
    opposite = last.player == action.player and last.delta != action.delta
    return opposite and before.players[last.seat].out


def _last_touched(log: Entry, batch: int) -> int | None:
    """When a tap of this batch was last entered or undone."""
    entry = log
    while entry.earlier:
        action = entry.before.last_action if entry.action == UNDO else entry.action
        if action and action.batch == batch:
            return None if entry.origin.edit else entry.origin.at_ms
        entry = entry.earlier
    return None
