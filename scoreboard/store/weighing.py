"""What becomes of a game that a phone played apart. It runs inside `changing`.

- If nobody else played on in it, it counts.
- If the table has no such game, it is filed as a game of its own.
- If one is the beginning of the other, the longer counts.
- Otherwise the table's counts until people choose.
"""

from contextlib import suppress
from dataclasses import dataclass

from scoreboard.rules.combining import combine
from scoreboard.rules.comparing import is_beginning
from scoreboard.store import aside, choosing, games, tournaments, versions
from scoreboard.store.database import savepoint
from scoreboard.store.log import still_standing
from scoreboard.store.receipts import Kept
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.errors import Rejected
from scoreboard.values.tables import Table
from scoreboard.values.taps import Tap
from scoreboard.values.versions import Choice


@dataclass(eq=False, slots=True)
class Branch:
    """One game as a phone played it apart."""

    mine: StoredGame  # set aside
    theirs: StoredGame | None  # the table's game in the same place
    number: int  # as the phone counted
    mine_from: int = 0  # the moves before those that the phone added
    theirs_from: int = 0  # the same for the other phones
    is_new: bool = True  # begun by the phone's own rematch
    is_alone: bool = False  # nobody else has played on since the phone showed it
    is_changed: bool = True

    @classmethod
    def forked(cls, mine: StoredGame, theirs: StoredGame, number: int, length: int) -> "Branch":
        """From the first `length` entries of the table's game."""
        since = theirs.log.since(length)
        added = len(still_standing(entry for entry in since if not entry.origin.edit))
        mine_from = min(mine.state.moves, theirs.up_to(length).state.moves)
        theirs_from = max(theirs.state.moves - added, 0)
        is_alone = not since and not theirs.stopped
        return cls(mine, theirs, number, mine_from, theirs_from, False, is_alone, False)

    def follow(self, mine: StoredGame, tap: Tap) -> None:
        added = mine.log.since(self.mine.log.number)
        self.mine_from = min(self.mine_from, *(it.state.moves for it in added), mine.state.moves)
        self.is_changed |= tap.is_play
        self.mine = mine


def settle(table: Table, branch: Branch) -> Kept:
    """Returns where the phone's play now stands, for taps that go on from it."""
    mine, theirs = branch.mine, branch.theirs

    def at(game: StoredGame) -> Kept:
        return Kept(game.id, game.log.number, branch.number)

    if not branch.is_changed or (theirs and branch.is_new and not mine.log.number):
        games.delete(mine)
        return Kept()
    if theirs is None or _is_another_game(table, branch, theirs):
        games.set_voided(table.group, mine, False)
        return at(mine)
    theirs = games.reload(table.group, theirs)
    version = versions.add(table.group, theirs, mine, branch.mine_from, branch.theirs_from)
    if not branch.is_alone and is_beginning(mine.side, theirs.side):
        versions.update(version, choice=Choice.THEIRS)
    elif branch.is_alone or _is_longer(mine, theirs):
        with suppress(Rejected), savepoint():  # and then the choice stays open
            if table.tournament:
                tournaments.check_open_to_guests(table, theirs.number)
            written = choosing.apply(table.group, version, Choice.MINE)
            if branch.is_alone:
                versions.delete(table.group, version)
                return at(written)
    return at(mine)


def _is_another_game(table: Table, branch: Branch, theirs: StoredGame) -> bool:
    """Whether it has only its number in common with the table's."""
    mine = branch.mine
    if table.tournament or branch.is_alone or branch.mine_from or branch.theirs_from:
        return False
    are_the_same_people = {*mine.names} & {*theirs.names}
    return not (theirs.log.number and are_the_same_people and aside.are_one_sitting(mine, theirs))


def _is_longer(mine: StoredGame, theirs: StoredGame) -> bool:
    """And whether it would stay as it is: the table's may have been set up otherwise."""
    as_written = combine(theirs.side, mine.side)
    is_whole = not as_written.unfit and as_written.game.settings == mine.state.settings
    return is_whole and is_beginning(theirs.side, mine.side)
