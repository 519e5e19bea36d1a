"""Whether one version of a game is the beginning of another. Players are matched by name."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from scoreboard.rules.actions import SEAT_FIELDS, ActionType
from scoreboard.rules.lines import Line, lines
from scoreboard.rules.state import Game


class Side(NamedTuple):
    """One version of a game."""

    game: Game
    names: tuple[str, ...]  # by seat
    stopped: bool = False


def is_beginning(short: Side, long: Side) -> bool:
    """Also if they are the same. `short` may break off halfway through a round."""
    own, other = lines(short.game), lines(long.game)
    if len(own) > len(other) or (short.stopped and not (long.stopped and len(own) == len(other))):
        return False
    return all(
        _outcome(line, short) == _outcome(whole, long)
        or (line is own[-1] and _leads_to(line, short, whole, long))
        for line, whole in zip(own, other, strict=False)
    )


def shared_moves(one: Side, other: Side) -> int:
    """How many actions both begin with, to the letter."""
    moves = -1
    for own, theirs in zip(one.game.history(), other.game.history(), strict=False):
        seats = len(own.players)
        if own != theirs or one.names[:seats] != other.names[:seats]:
            break
        moves += 1
    return max(moves, 0)


def _outcome(line: Line, side: Side) -> Hashable:
    """A round is known by its winner and its scores, so one kept with + equals one with Wins."""
    if line.winner is None:
        return frozenset(_actions(line, side).items())
    scores = frozenset((side.names[seat], line.after.scores[seat]) for seat in line.after.order)
    return side.names[line.winner], scores


def _leads_to(part: Line, side: Side, whole: Line, other: Side) -> bool:
    if part.winner is not None:
        return False
    if part.is_loose and all(action.type is ActionType.ADJUST for action in part.actions):
        return _points(part, side) <= _points(whole, other)
    return _actions(part, side) <= _actions(whole, other)


def _actions(line: Line, side: Side) -> Counter[Hashable]:
    found: Counter[Hashable] = Counter()
    for action in line.actions:
        seats = (getattr(action, field) for field in SEAT_FIELDS)
        names = tuple(None if seat is None else side.names[seat] for seat in seats)
        without_seats = {field: 0 for field in SEAT_FIELDS if getattr(action, field) is not None}
        found[replace(action, batch=None, **without_seats), names] += 1  # type: ignore[arg-type]
    return found


def _points(line: Line, side: Side) -> Counter[Hashable]:
    """By name and direction."""
    pairs = zip(side.names, line.before.scores, line.after.scores, strict=False)
    return Counter({(name, new > old): abs(new - old) for name, old, new in pairs})
