"""Deciding what becomes of a game that a phone played apart. Call it inside `changing`.

- If nobody else played on in the game, it counts.
- If the table has no such game, it is filed as a game of its own.
- If one version is the beginning of the other, the longer counts.
- Otherwise the table's version counts until people choose.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.tables import Table
from scoreboard.model.times import now
from scoreboard.model.versions import Choice
from scoreboard.rules.versions import is_beginning
from scoreboard.store.db.receipts import PlayedTo
from scoreboard.store.db.transactions import savepoint
from scoreboard.store.games import actions, games, giving_way, seating
from scoreboard.store.games.log import still_standing
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.tournaments import tournaments
from scoreboard.store.versions import aside, choices, extra_games, versions


@dataclass(eq=False, slots=True)
class Branch:
    """One game as a phone played it apart."""

    mine: StoredGame  # set aside
    number: int  # as the phone counted
    theirs: StoredGame | None = None  # the table's game that it began as a copy of
    forked_at: int = 0  # see `Version`
    theirs_from: int = 0
    is_alone: bool = False  # nobody else has played on since the phone showed it
    is_played: bool = True  # False if taps only passed through it, on the way to a rematch
    last_waited: timedelta = timedelta()  # how long its last tap waited on the phone

    @classmethod
    def forked(cls, mine: StoredGame, number: int, theirs: StoredGame, length: int) -> "Branch":
        """Return a branch that began as the first `length` entries of the table's game."""
        since = theirs.log.since(length)
        added = len(still_standing(entry for entry in since if not entry.origin.edit))
        theirs_from, is_alone = max(theirs.state.moves - added, 0), not (since or theirs.stopped)
        return cls(mine, number, theirs, length, theirs_from, is_alone=is_alone, is_played=False)

    @property
    def is_tied(self) -> bool:
        """Whether the branch can only be a version of the game that it was copied from."""
        shared = self.mine.up_to(self.forked_at).state.moves
        return bool(self.theirs and (shared or self.is_alone or self.theirs.tournament))


def file_branches(table: Table, branches: list[Branch]) -> dict[Branch, PlayedTo]:
    """Decide what becomes of each branch, and put the games that follow on the board.

    Return where each branch's play is kept, for the taps that go on from it.
    """
    played = [each for each in branches if each.is_played and not _adds_nothing(table, each)]
    pairs = _pairs(table, played)
    homes, earlier = {}, [game.id for game in extra_games.waiting(aside.table_for(table))]
    for branch in branches:
        if branch in played:
            home = _file_branch(table, branch, pairs.get(branch))
            homes[branch] = PlayedTo(home.id, home.log.number, branch.number)
        else:
            games.delete(branch.mine)
    # The phone's games from before one that the table also has are not put on the board.
    last_paired = max((it.mine.id for it in pairs), default=0)
    own = [it.mine.id for it in branches if it.mine.id >= last_paired]
    if coming := earlier + own:
        extra_games.bring_on(aside.table_for(table), min(coming))
    for last in branches[-1:]:  # the phone may play on in a rematch that has found no place
        if not (last.theirs or last.mine.log.number or games.by_id(table.group, last.mine.id)):
            giving_way.remember(table, last.mine, last.number, is_rematch=True)
    return homes


def _adds_nothing(table: Table, branch: Branch) -> bool:
    """Whether the branch is empty while the table has a game in its place.

    That happens when both phones tapped the rematch, and only the other went on.
    """
    is_empty = not (branch.mine.log.number or branch.is_alone)
    return is_empty and extra_games.in_place(table, branch.number) is not None


def _pairs(table: Table, branches: list[Branch]) -> dict[Branch, StoredGame]:
    """Return the table's game of which each branch is a version. Likelier matches go first."""
    pairs = {each: each.theirs for each in branches if each.is_tied and each.theirs}
    free = {
        each: _candidates(table, each, branches[0].number) for each in branches if each not in pairs
    }
    for is_match in (_are_the_same, _have_one_number, lambda _branch, _game: True):
        for branch, candidates in free.items():
            taken = {game.id for game in pairs.values()}
            matches = (it for it in candidates if it.id not in taken and is_match(branch, it))
            if branch not in pairs and (game := next(matches, None)):
                pairs[branch] = game
    return pairs


def _candidates(table: Table, branch: Branch, from_number: int) -> list[StoredGame]:
    """Return the games that the branch may be a version of.

    They have its number or were under way with it, share a player, and began the same evening.
    """
    mine = branch.mine
    in_its_place = branch.theirs or extra_games.in_place(table, branch.number)
    until = mine.ended_at or now() - branch.last_waited
    found = [
        *filter(None, [in_its_place]),
        *extra_games.played_meanwhile(table, mine, until, from_number),
    ]
    return [
        game
        for game in found
        if game.log.number and mine.log.number and not game.voided
        if {*mine.names} & {*game.names} and extra_games.are_one_evening(mine, game)
        if not _is_its_earlier_game(game, mine)
    ]


def _is_its_earlier_game(game: StoredGame, mine: StoredGame) -> bool:
    """Whether this is an extra game that the same phone had finished before it played `mine`."""
    phone = mine.log.origin.phone
    return bool(phone) and game.log.origin.phone == phone and game.is_aside and game.over


def _are_the_same(branch: Branch, game: StoredGame) -> bool:
    return game.state.finished and is_beginning(game.side, branch.mine.side)


def _have_one_number(branch: Branch, game: StoredGame) -> bool:
    return game.number == branch.number


def _file_branch(table: Table, branch: Branch, theirs: StoredGame | None) -> StoredGame:
    """File a branch against the table's game `theirs`. Return the game that holds its play."""
    group, mine = table.group, branch.mine
    if theirs is None:
        games.set_voided(group, mine, False)
        return mine
    theirs = games.reload(group, theirs)
    if branch.is_alone:
        with _if_allowed(table, theirs):
            return _absorbed(table, theirs, mine)
    parted = (branch.forked_at, branch.theirs_from) if branch.is_tied else (0, 0)
    version = versions.add(group, theirs, mine, *parted)
    if choices.longer_counts(version, mine.side, theirs.side):
        choices.apply(group, version, Choice.THEIRS)
    elif choices.longer_counts(version, theirs.side, mine.side) and mine.setup.is_like(
        theirs.setup
    ):
        with _if_allowed(table, theirs):
            choices.apply(group, version, Choice.MINE)
    return mine


@contextmanager
def _if_allowed(table: Table, game: StoredGame) -> Iterator[None]:
    """Roll the block back if it is refused, or if its tournament round is closed.

    The choice is then left to people.
    """
    with suppress(Refusal), savepoint():
        yield
        if table.tournament:
            tournaments.check_open_to_guests(table, game.number)


def _absorbed(table: Table, game: StoredGame, mine: StoredGame) -> StoredGame:
    """Give the game what was played on `mine`, its copy. Delete the copy, and return the game."""
    if game.entered_places:
        raise Refusal(Code.PLACES_ENTERED)
    with seating.checking_seats(table):
        games.update(game, stopped=mine.stopped, open_batch=mine.open_batch)
        game = aside.catch_up(table.group, game, mine)
        game = actions.set_times_and_result(
            table.group, game, mine.started_at, mine.ended_at or game.ended_at
        )
    games.delete(mine)
    return game
