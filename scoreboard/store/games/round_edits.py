"""Changing an earlier round: finding it in the log, and storing the game as it then goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, takewhile

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.limits import ACTIONS_AN_EDIT
from scoreboard.model.sent import Sent
from scoreboard.model.tables import Table
from scoreboard.rules.round_edits import Loose, Revision, Told, loose_points, retold, revise
from scoreboard.store.db.changes import changing
from scoreboard.store.games import actions, games, noting, seating
from scoreboard.store.games.stored_game import StoredGame


@dataclass(frozen=True, slots=True)
class Spot:
    """One line of a game (a round, say; see `rules.Line`), with the lines before and after it."""

    earlier: list[rules.Line]
    line: rules.Line
    later: list[rules.Line]

    def loose_points(self) -> list[Loose]:
        """Return the points in nearby lines that may make one round with this line's.

        There are none if this line is a round, and the search stops at a round on either side.
        """
        runs = (takewhile(lambda it: not it.number, it) for it in (self.earlier[::-1], self.later))
        return loose_points(self.line, [*chain(*runs)]) if self.line.is_loose else []

    def revised(self, instead: list[Told], moved: Sequence[Loose] = ()) -> Revision:
        """Return how the game goes with `instead` in place of this line.

        `moved` are points from `loose_points`, which are taken out of their own lines.
        """

        def without_moved(line: rules.Line) -> Told:
            left = line.actions
            for each in moved:
                if each.line is line:
                    left.remove(each.action)
            return retold(line)._replace(actions=left)

        first = min([self.line, *(each.line for each in moved)], key=lambda it: it.before.moves)
        earlier = [it for it in self.earlier if it.before.moves >= first.before.moves]
        told = [*map(without_moved, earlier), *instead, *map(without_moved, self.later)]
        return revise(first.before, told)


def anchors(game: StoredGame, lines: list[rules.Line]) -> list[int]:
    """Return each line's anchor: the number of its first log entry, by which a page names it.

    An edit gives the lines that it enters again new anchors.
    """
    standing = game.log.standing()
    return [standing[line.before.moves].number for line in lines]


def find(game: StoredGame, anchor: int) -> Spot:
    """Return the line with this anchor. Raises `Refusal` if it is gone, or too long to edit."""
    lines = rules.lines(game.state)
    known = anchors(game, lines)
    if anchor not in known:
        raise Refusal(Code.GAME_CHANGED)
    at = known.index(anchor)
    line = lines[at]
    if len(line.steps) > ACTIONS_AN_EDIT:
        raise Refusal(Code.ROUND_TOO_LONG, most=ACTIONS_AN_EDIT)
    return Spot(lines[:at], line, lines[at + 1 :])


def store(table: Table, number: int, revised: Callable[[StoredGame], Revision], sent: Sent) -> None:
    """Store the revision that `revised` makes of a game, which must be as the page showed it."""
    group = table.group
    with changing(group.id, sent) as change, seating.checking_seats(table):
        if change.is_repeat:
            return
        game = games.load(table, number)
        noting.check_as_shown(change, game)
        revision = revised(game)
        actions.edit(group, game, revision.kept, revision.game, sent.submission, game.log.number)
        noting.note_scores(change, game, games.reload(group, game))
