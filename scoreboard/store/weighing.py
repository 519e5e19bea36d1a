"""What becomes of a game that a phone played apart. It runs inside `changing`.

- If nobody else played on in it, it counts.
- If the table has no such game, it is filed as a game of its own.
- If one is the beginning of the other, the longer counts.
- Otherwise the table's counts until people choose.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from scoreboard.rules.combining import combine
from scoreboard.rules.comparing import is_beginning
from scoreboard.store import aside, choosing, entering, games, seating, tournaments, versions
from scoreboard.store.database import savepoint
from scoreboard.store.log import still_standing
from scoreboard.store.receipts import Kept
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.errors import Code, Forbidden, Rejected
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


def settle(table: Table, branches: list[Branch]) -> dict[Branch, Kept]:
    """Returns where the play of each now stands, for taps that go on from it."""
    homes: dict[Branch, Kept] = {}
    taken = {each.mine.id for each in branches}  # a game is a version of at most one of them
    for branch in branches:
        theirs = _counterpart(table, branch, taken) if branch.is_changed else branch.theirs
        taken |= {theirs.id} if theirs else set()
        home = _settle(table, branch, theirs)
        homes[branch] = Kept(home.id, home.log.number, branch.number) if home else Kept()
    return homes


def _settle(table: Table, branch: Branch, theirs: StoredGame | None) -> StoredGame | None:
    group, mine = table.group, branch.mine
    if not branch.is_changed or (branch.theirs and not mine.log.number and branch.is_new):
        games.delete(mine)
        return None
    if theirs is None:
        games.set_voided(group, mine, False)
        return mine
    theirs = games.reload(group, theirs)
    if branch.is_alone:
        with _if_allowed(table, theirs):
            return _absorbed(table, theirs, mine)
    version = versions.add(group, theirs, mine, branch.mine_from, branch.theirs_from)
    if is_beginning(mine.side, theirs.side):
        versions.update(version, choice=Choice.THEIRS)
    elif _is_longer(mine, theirs):
        with _if_allowed(table, theirs):
            choosing.apply(group, version, Choice.MINE)
    return mine


def _counterpart(table: Table, branch: Branch, taken: set[int]) -> StoredGame | None:
    """The game with its number if that can be the same game, or else one of the same time."""
    mine, theirs = branch.mine, branch.theirs
    if table.tournament or branch.is_alone or branch.mine_from or branch.theirs_from:
        return theirs
    for game in filter(None, [theirs, *aside.played_meanwhile(table, mine, branch.number)]):
        is_played = game.log.number and mine.log.number and game.id not in taken
        if is_played and {*mine.names} & {*game.names} and aside.are_one_sitting(mine, game):
            return game
    return None


@contextmanager
def _if_allowed(table: Table, game: StoredGame) -> Iterator[None]:
    """What is refused inside leaves nothing behind, and the choice is then left to people."""
    with suppress(Rejected), savepoint():
        yield
        if table.tournament:
            tournaments.check_open_to_guests(table, game.number)


def _absorbed(table: Table, game: StoredGame, mine: StoredGame) -> StoredGame:
    """`mine` is a copy of the game that has gone on."""
    if game.entered_places:
        raise Forbidden(Code.PLACES_ENTERED)
    with seating.kept_apart(table):
        games.update(game, stopped=mine.stopped, open_batch=mine.open_batch)
        game = aside.catch_up(table.group, game, mine)
        game = entering.dated(table.group, game, mine.started_at, mine.ended_at or game.ended_at)
    games.delete(mine)
    return game


def _is_longer(mine: StoredGame, theirs: StoredGame) -> bool:
    """And whether it would stay as it is: the table's may have been set up otherwise."""
    as_written = combine(theirs.side, mine.side)
    is_whole = not as_written.unfit and as_written.game.settings == mine.state.settings
    return is_whole and is_beginning(theirs.side, mine.side)
