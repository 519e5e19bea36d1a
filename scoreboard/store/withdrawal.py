"""Taking back a tap that turned out to have arrived, and nothing that came after it."""

from itertools import dropwhile

from scoreboard import rules
from scoreboard.store import entering, games
from scoreboard.store.log import Entry, Origin
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.errors import Code, Stale
from scoreboard.values.games import UNDO
from scoreboard.values.tables import Table
from scoreboard.values.taps import Command, Tap


def take_back(table: Table, game: StoredGame, tap: Tap) -> StoredGame:
    """Inside `playing`. Undoes the log to before the tap, and enters the rest again."""
    too_late = Stale(Code.TOO_LATE_TO_TAKE_BACK)
    if tap.intent is Command.REMATCH and tap.game + 1 == game.number and not game.log.number:
        return games.discard(table, game)
    if isinstance(tap.intent, Command) or tap.intent == UNDO or tap.game != game.number:
        raise too_late
    from_it_on = dropwhile(lambda entry: entry.origin.tap != tap.id, game.log.since(0))
    if any(entry.origin.edit for entry in from_it_on):
        raise too_late
    standing = list(dropwhile(lambda entry: entry.origin.tap != tap.id, game.log.standing()))
    if not standing:
        return game  # someone has undone it already
    withdrawn, *later = standing
    # Other phones built on a round action. A + or − may have been a slip that nobody saw.
    if later and not (withdrawn.action and withdrawn.action.delta and _fit(withdrawn, later)):
        raise too_late
    for _entry in standing:
        game = entering.act(table.group, game, UNDO, Origin(tap.phone))
    for entry in later:
        assert entry.action
        game = entering.act(
            table.group, game, entry.action, entry.origin, game.newcomers.get(entry.number)
        )
    return game


def _fit(withdrawn: Entry, later: list[Entry]) -> bool:
    """Whether without it each later action is still allowed, and still falls in its own round."""
    state = withdrawn.before
    for entry in later:
        assert entry.action
        if state.round.fresh != entry.before.round.fresh or rules.refusal(state, entry.action):
            return False
        state = rules.play(state, entry.action)
    return True
