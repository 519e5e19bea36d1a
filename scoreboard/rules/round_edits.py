"""Changing an earlier round's points or winner, and playing the later rounds again (section 14)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scoreboard.rules.actions import ANSWERS, KNOCKS, WINS, Action, ActionType
from scoreboard.rules.legality import as_overruled, can_overrule, has_seats, refusal
from scoreboard.rules.lines import Line
from scoreboard.rules.play import replay
from scoreboard.rules.refusals import Reason
from scoreboard.rules.state import Game, Player

_PLAY = KNOCKS | ANSWERS | WINS  # the actions that mean nothing outside their own round


class Told(NamedTuple):
    """A line of the scoresheet to be played again, as the players tell it: actions and winner."""

    actions: Sequence[Action]
    winner: int | None = None  # None for a round that is still open, and for what is no round
    by_hand: bool = False  # its + and − decide the winner, so it needs no `win`
    was: Line | None = None  # the existing line that it repeats or replaces


class Misfit(NamedTuple):
    """An action that is refused when played again. It is left out, unless it was `overruled`."""

    told: Told
    action: Action
    reason: Reason
    player: Player  # the action's player, just before it
    overruled: bool = False  # it was booked `anyway` (11.6)


@dataclass(slots=True)
class Revision:
    """A game after lines were played again, with what had to be left out or added."""

    game: Game
    kept: int = 0  # the moves before the first line that was played again
    misfits: list[Misfit] = field(default_factory=list)
    closed: list[Told] = field(default_factory=list)  # rounds that needed a `win` to end


class Loose(NamedTuple):
    """A loose point: a + or − that was booked in a line that is no round."""

    line: Line
    action: Action


def retold(line: Line) -> Told:
    """Return an existing line as one to be played again unchanged."""
    return Told(line.actions, line.winner, line.after.batch is not None, line)


def revise(start: Game, lines: Sequence[Told]) -> Revision:
    """Play these lines from `start`, as far as they fit.

    Each round stays a round of its own: nothing spills over into the next, or makes one more.
    """
    whole = Revision(start, start.moves)
    for told in lines:
        part = _fit(whole.game, told)
        whole.game = part.game
        whole.misfits += part.misfits
        whole.closed += part.closed
    return whole


def points_of(actions: Sequence[Action], seat: int) -> int:
    """Return the change that the + and − among these actions make to this player's score."""
    return sum(each.delta or 0 for each in _adjustments(actions, seat))


def with_one_more(actions: Sequence[Action], adjustment: Action) -> list[Action]:
    """Return the actions with one more + or −, or without its opposite if they hold that."""
    opposite = [it for it in _adjustments(actions, adjustment.seat) if it.delta != adjustment.delta]
    if not opposite:
        return [*actions, adjustment]
    at = actions.index(opposite[0])
    return [*actions[:at], *actions[at + 1 :]]


def points_for_winner(
    start: Game, actions: Sequence[Action], old: int | None, new: int, loose: Sequence[Loose]
) -> dict[int, int]:
    """Return each seat's points in a round by hand once `new` is its winner.

    The `old` winner and the new one swap their points. Without an old one, whoever has lost nothing
    loses their `loose` points, or else 1.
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
    """Return the points in the lines `beside` this one that may belong to the same round.

    Only players without points in `line` bring any, from the line that shares the fewest players
    with it.
    """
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


def taken_in(actions: Sequence[Action], loose: Sequence[Loose]) -> list[Loose]:
    """Return the loose points that these actions hold too, which would else be paid twice."""
    taken = []
    for seat in sorted({each.action.seat for each in loose}):
        points = points_of(actions, seat)
        own = [it for it in loose if it.action.seat == seat and (it.action.delta or 0) * points > 0]
        taken += own[: abs(points)]
    return taken


def _fit(start: Game, told: Told) -> Revision:
    """Play one line, and add a `win` if its round does not end by itself.

    If its winner cannot win the round, the line's knocks, passes and wins are left out.
    """
    part = _play(start, told)
    if told.winner is None or told.by_hand or part.game.rounds_played > start.rounds_played:
        return part
    win = Action(ActionType.WIN, told.winner)
    if _objection(part.game, win, told):
        return _play(start, told, can_be_won=False)
    part.game = replay(part.game, win)
    part.closed.append(told)
    return part


def _play(start: Game, told: Told, can_be_won: bool = True) -> Revision:
    """Play a line's actions, overruling or leaving out those that are refused."""
    part = Revision(start)
    for action in told.actions:
        game = part.game
        reason, overruled = _objection(game, action, told), False
        if start.finished and told.winner is not None:
            reason = Reason.GAME_FINISHED  # which would let + and − through
        elif action.type in _PLAY and game.rounds_played > start.rounds_played:
            reason = Reason.ROUND_OVER
        elif action.type in _PLAY and not can_be_won:
            reason = reason if reason and action.type in WINS else Reason.NO_WINNER
        elif reason and reason is not Reason.NO_SEAT:
            overruled = can_overrule(game, action)
        if reason:
            part.misfits.append(Misfit(told, action, reason, game.player_of(action), overruled))
        if overruled or not reason:
            part.game = replay(game, as_overruled(action) if overruled else action)
    return part


def _objection(game: Game, action: Action, told: Told) -> Reason | None:
    """Return why this action of a line cannot be played again here, or None if it can."""
    if not has_seats(game, action):
        return Reason.NO_SEAT
    if action.type is ActionType.JOIN and told.was:
        was_new = action.seat == len(told.was.before.players)
        if was_new != (action.seat == len(game.players)):
            return Reason.NO_SEAT  # that seat number now means someone else
    return refusal(game, action)


def _may_be_part_of_a_round(line: Line) -> bool:
    """Whether two or more players have no points in this line, unlike in scores from paper."""
    return sum(not points_of(line.actions, seat) for seat in line.before.round.seats) > 1


def _adjustments(actions: Sequence[Action], seat: int) -> list[Action]:
    return [it for it in actions if it.type is ActionType.ADJUST and it.player == seat]
