"""Taking back a tap that turned out to have arrived, and nothing that came after it."""

from scoreboard import rules
from scoreboard.store import games
from scoreboard.store.games import StoredGame
from scoreboard.store.log import Entry
from scoreboard.values.errors import Code, Stale
from scoreboard.values.games import UNDO
from scoreboard.values.groups import Group
from scoreboard.values.taps import Command, Tap


def take_back(group: Group, game: StoredGame, tap: Tap) -> StoredGame:
    """Inside `changing`. Undoes the log to before the tap, and enters the rest again."""
    too_late = Stale(Code.TOO_LATE_TO_TAKE_BACK)
    if isinstance(tap.intent, Command) or tap.intent == UNDO or tap.game != game.number:
        raise too_late
    standing = game.log.standing()
    taps = [entry.tap for entry in standing]
    if tap.id not in taps:
        return game  # someone has undone it already
    withdrawn, *later = standing[taps.index(tap.id) :]
    # Other phones built on a round action. A + or − may have been a slip that nobody saw.
    if later and not (tap.intent.delta and _fit_without(withdrawn, later)):
        raise too_late
    for _entry in (withdrawn, *later):
        game = games.act(group, game, UNDO, tap.phone)
    for entry in later:
        assert entry.action
        game = games.act(group, game, entry.action, entry.phone, entry.tap)
    return game


def _fit_without(withdrawn: Entry, later: list[Entry]) -> bool:
    """Whether each later action is still allowed, and still falls in its own round."""
    state = withdrawn.before
    for entry in later:
        assert entry.action
        if state.rounds_played != entry.before.rounds_played or rules.refusal(state, entry.action):
            return False
        state = rules.play(state, entry.action)
    return True
