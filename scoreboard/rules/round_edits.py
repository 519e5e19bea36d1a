"""Changing an earlier round: those after it are played again, as far as they fit (section 14)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scoreboard.rules.actions import ANSWERS, KNOCKS, WINS, Action, ActionType
from scoreboard.rules.legality import has_seats, refusal
from scoreboard.rules.lines import Line
from scoreboard.rules.overruling import as_overruled, can_overrule
from scoreboard.rules.play import replay
from scoreboard.rules.refusals import Reason
from scoreboard.rules.state import Game, Player

_PLAY = KNOCKS | ANSWERS | WINS  # what means nothing outside its round


class Told(NamedTuple):
    """One line of the scoresheet, as the table tells it."""

    actions: Sequence[Action]
    winner: int | None = None  # None for a round that is still open, and for what is no round
    by_hand: bool = False  # its + and − say who won
    was: Line | None = None  # what it repeats or replaces


class Misfit(NamedTuple):
    """An action that does not go as it was told. It is left out, unless it was `overruled`."""

    told: Told
    action: Action
    reason: Reason
    player: Player  # as they stood
    overruled: bool = False


@dataclass(slots=True)
class Revision:
    game: Game
    kept: int = 0  # the moves before the first line that was played again
    misfits: list[Misfit] = field(default_factory=list)
    closed: list[Told] = field(default_factory=list)  # rounds that needed a `win` to end


def retold(line: Line) -> Told:
    return Told(line.actions, line.winner, line.after.batch is not None, line)


def revise(start: Game, lines: Sequence[Told]) -> Revision:
    """Each round stays a round of its own: nothing spills over into the next, or makes one more."""
    whole = Revision(start, start.moves)
    for told in lines:
        part = _fit(whole.game, told)
        whole.game = part.game
        whole.misfits += part.misfits
        whole.closed += part.closed
    return whole


def _fit(start: Game, told: Told) -> Revision:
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
    if not has_seats(game, action):
        return Reason.NO_SEAT
    if action.type is ActionType.JOIN and told.was:
        was_new = action.seat == len(told.was.before.players)
        if was_new != (action.seat == len(game.players)):
            return Reason.NO_SEAT  # that seat number now means someone else
    return refusal(game, action)
