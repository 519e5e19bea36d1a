"""Changing an earlier round: finding it in the log, and storing the game as it then goes."""

from dataclasses import dataclass

from scoreboard import rules
from scoreboard.rules.revision import Revision, Told, retold, revise
from scoreboard.store import entering, games, receipts, seating
from scoreboard.store.changes import changing
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.errors import Code, Forbidden, Stale
from scoreboard.values.groups import Group
from scoreboard.values.limits import ACTIONS_AN_EDIT
from scoreboard.values.tables import Table


@dataclass(frozen=True, slots=True)
class Spot:
    """One line of a game, with those after it."""

    line: rules.Line
    later: list[rules.Line]

    def revised(self, instead: list[Told]) -> Revision:
        return revise(self.line.before, [*instead, *map(retold, self.later)])


def anchors(game: StoredGame, lines: list[rules.Line]) -> list[int]:
    """What names each line: the number of its first entry. An edit gives it another."""
    standing = game.log.standing()
    return [standing[line.before.moves].number for line in lines]


def find(game: StoredGame, anchor: int) -> Spot:
    lines = rules.lines(game.state)
    known = anchors(game, lines)
    if anchor not in known:
        raise Stale(Code.GAME_CHANGED)
    line, *later = lines[known.index(anchor) :]
    if len(line.steps) > ACTIONS_AN_EDIT:
        raise Forbidden(Code.ROUND_TOO_LONG, most=ACTIONS_AN_EDIT)
    return Spot(line, later)


def is_done(group: Group, submission: str | None) -> bool:
    """Whether this very form has been stored already. Its round is then no longer to be found."""
    return receipts.is_claimed(group.id, submission)


def store(
    group: Group, seen: StoredGame, spot: Spot, revised: rules.Game, submission: str | None
) -> None:
    """What was shown is what is stored: the game must still be as it was `seen`."""
    table = Table(group, seen.table)
    with changing(group.id), seating.kept_apart(table):
        game = games.load(table, seen.number, known=seen)
        if not receipts.claim(group.id, submission):
            return
        if (game.id, game.log.number) != (seen.id, seen.log.number):
            raise Stale(Code.GAME_CHANGED)
        entering.edit(group, game, spot.line.before.moves, revised, submission)
