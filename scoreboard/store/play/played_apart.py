"""Taps that a phone played apart from the others: recognising them, and storing them.

These are the taps that were late while another phone played on, and those behind a refused one. A
tap is late if it waited for over three seconds, or through a failed request.

In one transaction they are played on a copy of the game as that phone showed it, and on a new game
after each rematch. Only then does `versions.matching` set those games against the table's.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.sent import Sent
from scoreboard.model.tables import Table
from scoreboard.model.taps import Command, Tap
from scoreboard.model.times import ago
from scoreboard.store.db import receipts
from scoreboard.store.db.changes import arranging
from scoreboard.store.db.receipts import PlayedTo, Receipt
from scoreboard.store.db.transactions import savepoint
from scoreboard.store.games import actions, games, giving_way
from scoreboard.store.games.log import Entry
from scoreboard.store.games.stored_game import AFTERWARDS, StoredGame
from scoreboard.store.play import taps
from scoreboard.store.tournaments import tournaments
from scoreboard.store.versions import aside, extra_games, matching, versions
from scoreboard.store.versions.matching import Branch


def keep(table: Table, run: Sequence[Tap]) -> None:
    """Play these taps apart, and store the games that they give, in one transaction.

    Each tap gets a receipt that says where it went, so that later taps on top of it go there too.
    """
    group_id = table.group.id
    with arranging(group_id, Sent()):
        known = receipts.of(group_id, [run[0].follows, *(each.id for each in run)])
        kept_before = {id_: it.kept_in for id_, it in known.items() if it.kept_in}
        new = [each for each in run if each.id not in kept_before]
        if not new:
            return
        play = _Play(table, kept_before.get(new[0].follows or ""))
        played = []
        for tap in new:
            if not (tap.stands_alone and tap.id in known):
                played.append((tap, play.take(tap), play.branches[-1:]))
        homes = matching.file_branches(table, play.branches)
        for tap, refusal, last in played:
            home = homes.get(last[0], PlayedTo()) if last else None
            receipts.replace(group_id, tap.id, Receipt(refusal, home))


class _Play:
    """A replay of one phone's taps, with a `Branch` for each game that they lead through."""

    def __init__(self, table: Table, goes_on_from: PlayedTo | None) -> None:
        self.table, self.goes_on_from = table, goes_on_from
        self.branches: list[Branch] = []
        self.is_in_a_game = False
        self.last_was_refused = False

    def take(self, tap: Tap) -> Refusal | None:
        """Play one tap, and return the `Refusal` if it is refused."""
        try:
            if tap.stands_alone:
                with savepoint():
                    taps.on_the_board(self.table, games.find(self.table), tap)
            elif tap.is_undo and self.last_was_refused:
                self.last_was_refused = False  # the undo was for that tap, which left nothing
            else:
                self._play(tap)
                self.last_was_refused = False
        except Refusal as refusal:
            self.last_was_refused = not tap.stands_alone
            return refusal
        return None

    def _play(self, tap: Tap) -> None:
        table = self.table
        taps.check_intent(table, tap)
        if tap.by_guest:
            tournaments.check_made_in_time(table, tap.waited)
        if not self.is_in_a_game:
            self.branches.append(_resumed(table, self.goes_on_from) or _as_shown(table, tap))
            self.is_in_a_game, self.goes_on_from = True, None
        branch = self.branches[-1]
        mine = branch.mine
        if tap.intent is Command.REMATCH:
            at = actions.played_at(mine, tap.waited)
            following = aside.begin(table, taps.rematch_of(table, mine), at)
            self.branches.append(Branch(following, branch.number + 1))
        elif tap.is_undo and _is_back_at_the_rematch(table, branch, tap):
            self._take_back_the_rematch()
        elif tap.intent is not Command.RESUME or mine.stopped:  # a copy is never a stopped game
            with savepoint():
                branch.mine = taps.apply(table, mine, tap)
            branch.is_played |= tap.is_play
            branch.last_waited = tap.waited

    def _take_back_the_rematch(self) -> None:
        """Leave the last branch for the game before it.

        The branch is deleted, unless it is a copy of a table's game: that stays for its undos.
        """
        left = self.branches[-1]
        if left.theirs is None:
            games.delete(self.branches.pop().mine)
        # If no branch holds the game before, the next tap begins one from what it showed.
        self.is_in_a_game = bool(self.branches) and self.branches[-1].number < left.number


def _is_back_at_the_rematch(table: Table, branch: Branch, tap: Tap) -> bool:
    """Whether this undo takes back the rematch that began the branch.

    It does not if the phone showed rounds of a game that the table no longer has.
    """
    is_rematch = branch.number > 1 and not table.tournament
    return is_rematch and branch.mine.is_blank and tap.shown.seen <= branch.mine.log.number


def _resumed(table: Table, kept: PlayedTo | None) -> Branch | None:
    """Return a branch that goes on from where the phone's earlier taps went, if there is one.

    The phone had not yet heard what became of those when it made the new taps.
    """
    game = kept and games.by_id(table.group, kept.game_id)
    if not (kept and game):
        return None
    version = versions.holding(table.group, game)
    if version and not version.replaced:
        versions.forget(version)
        return Branch(game, kept.number, version.game, version.forked_at, version.theirs_from)
    mine = aside.copy(table, game, kept.length, game.started_at)
    if version:  # a choice has taken the phone's version into the table's game
        return Branch(
            mine, kept.number, version.game, kept.length, version.later_from, is_played=False
        )
    return Branch.forked(mine, kept.number, game, kept.length)


def _as_shown(table: Table, tap: Tap) -> Branch:
    """Return a branch of the game as the tap's board showed it, with the phone's own taps that had
    already arrived."""
    number = tap.shown.game
    if setup := giving_way.setup_shown(table, tap):
        return Branch(aside.begin(table, setup, _began(table, tap)), number)
    game = games.find(table, number) if number > 0 else None
    if table.tournament and not (game and tap.shown.game_id in (None, game.id)):
        raise Refusal(Code.SEATING_CHANGED)
    if game is None:  # a rematch that has been taken back
        if not (last := games.find(table)):
            raise Refusal(Code.GAME_GAVE_WAY)
        at = actions.played_at(last, tap.waited)
        return Branch(aside.begin(table, taps.rematch_of(table, last), at), number)
    length = tap.shown.seen if _was_shown(game, tap) else 0
    own = [entry for entry in game.log.since(length) if _came_before(entry, tap)]
    while own and own[0].number == length + 1:
        length = own.pop(0).number
    was_begun = game.up_to(length).state.moves
    mine = aside.copy(table, game, length, game.started_at if was_begun else _began(table, tap))
    for entry in own:  # the phone's own entries that came after another phone's
        with suppress(Refusal), savepoint():
            assert entry.action
            newcomer = game.newcomers.get(entry.number)
            mine = actions.act(table.group, mine, entry.action, entry.origin, newcomer, tap.waited)
    return Branch.forked(mine, number, game, length)


def _came_before(entry: Entry, tap: Tap) -> bool:
    """Whether this entry is from an earlier tap of the same phone."""
    origin = entry.origin
    return tap.is_from(origin.phone) and origin.tap != tap.id and (origin.at_ms or 0) <= tap.at_ms


def _began(table: Table, tap: Tap) -> datetime:
    """Return the start time of a game whose first tap this is.

    Whatever the phone's clock says, that is not before the previous game or the group began.
    """
    earlier = games.find(table, tap.shown.game - 1) if tap.shown.game > 1 else None
    return ago(tap.waited, not_before=earlier.started_at if earlier else table.group.created_at)


def has_parted(table: Table, game: StoredGame, tap: Tap) -> bool:
    """Whether this tap must be played apart, because another phone has played on without it.

    Mixed into another phone's rounds, the taps that waited might each fit and yet all be wrong.
    """
    if tap.is_late and tap.is_play and not tap.is_loose and _has_played_on(game, tap):
        return True
    # Another phone has played this rematch already.
    return tap.intent is Command.REMATCH and game.over and bool(extra_games.waiting(table))


def are_loose(run: Sequence[Tap], game: StoredGame) -> bool:
    """Whether these taps make no round: only answers to a knock, and + and − for too few players.

    Such taps count on the board even if another phone has played on.
    """
    play = [each for each in run if each.is_play and not each.is_an_answer]
    players = {each.counts_for for each in play}
    return None not in players and len(players) < max(len(game.state.round.seats) - 1, 1)


def is_worth_keeping(table: Table, run: Sequence[Tap]) -> bool:
    """Whether a refused tap, the first of `run`, is played apart with those behind it.

    A message will do for a tap that was only just made, and has no play that builds on it.
    """
    first, *behind = run
    has_more = first.counts_for is None and any(each.is_play for each in behind)
    is_new = not receipts.is_claimed(table.group.id, run[-1].id)
    return first.is_play and (first.is_late or has_more) and is_new


def _was_shown(game: StoredGame, tap: Tap) -> bool:
    """Whether the tap's board showed this very log, going by `Entry.mark`.

    A rematch can be made anew, and a database put back.
    """
    seen, mark = tap.shown.seen, tap.shown.mark
    found = game.log.since(seen - 1)[:1]
    return not seen or (bool(found) and mark in (None, found[0].mark))


def _has_played_on(game: StoredGame, tap: Tap) -> bool:
    """Whether the game holds anything of another phone's that this one had not shown."""
    if tap.shown.game != game.number or not _was_shown(game, tap):
        return True
    origins = (entry.origin for entry in game.log.since(tap.shown.seen))
    # A correction from a game's page is no play, and may be this phone's own.
    return any(it.edit or not (tap.is_from(it.phone) or it.phone == AFTERWARDS) for it in origins)
