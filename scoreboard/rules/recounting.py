"""Changing the points of an earlier round of + and −, and giving it a winner (section 14)."""

from collections.abc import Sequence
from typing import NamedTuple

from scoreboard.rules.actions import Action, ActionType
from scoreboard.rules.lines import Line
from scoreboard.rules.state import Game


class Loose(NamedTuple):
    """A + or − that was booked in a line that is no round."""

    line: Line
    action: Action


def points_of(actions: Sequence[Action], seat: int) -> int:
    """What these do to this player's score."""
    return sum(each.delta or 0 for each in _adjustments(actions, seat))


def with_one_more(actions: Sequence[Action], adjustment: Action) -> list[Action]:
    """It cancels its opposite, if there is one."""
    opposite = [it for it in _adjustments(actions, adjustment.seat) if it.delta != adjustment.delta]
    if not opposite:
        return [*actions, adjustment]
    at = actions.index(opposite[0])
    return [*actions[:at], *actions[at + 1 :]]


def points_for_winner(
    start: Game, actions: Sequence[Action], old: int | None, new: int, loose: Sequence[Loose]
) -> dict[int, int]:
    """By seat. The old winner and the new one swap their points.

    Without an old one, whoever has lost nothing loses their loose points, or else 1.
    """
    points = {seat: points_of(actions, seat) for seat in start.order}
    if old is not None:
        return points | {old: points[new], new: points[old]}
    gained, beside = start.settings.points_gained, [each.action for each in loose]
    for seat in start.round.seats:
        if gained(points[seat]) >= 0:
            points[seat] = gained(min(gained(points_of(beside, seat)), -1))
    return points | {new: gained(start.settings.winner_bonus)}


def loose_points(line: Line, beside: Sequence[Line]) -> list[Loose]:
    """Of each player who has none in this line: those in the line beside it that overlaps least."""
    own, parts = {each.player for each in line.actions}, filter(_may_be_part_of_a_round, beside)
    likeliest = sorted(parts, key=lambda it: len(own & {each.player for each in it.actions}))
    found = []
    for seat in line.before.order:
        other = next((it for it in (line, *likeliest) if points_of(it.actions, seat)), line)
        if other is not line:
            points = points_of(other.actions, seat)
            taps = [it for it in _adjustments(other.actions, seat) if (it.delta or 0) * points > 0]
            found += [Loose(other, each) for each in taps[: abs(points)]]
    return found


def _may_be_part_of_a_round(line: Line) -> bool:
    """Not if nearly everyone has points in it, as with scores from paper."""
    return sum(not points_of(line.actions, seat) for seat in line.before.round.seats) > 1


def taken_in(actions: Sequence[Action], loose: Sequence[Loose]) -> list[Loose]:
    """The loose points that these actions hold too, and that would else be paid twice."""
    taken = []
    for seat in sorted({each.action.seat for each in loose}):
        points = points_of(actions, seat)
        own = [it for it in loose if it.action.seat == seat and (it.action.delta or 0) * points > 0]
        taken += own[: abs(points)]
    return taken


def _adjustments(actions: Sequence[Action], seat: int) -> list[Action]:
    return [it for it in actions if it.type is ActionType.ADJUST and it.player == seat]
