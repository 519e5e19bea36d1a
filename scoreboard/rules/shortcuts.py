"""What stands for a run of plain actions.

That is clearing a full row of bitch points (13.5), taking over scores from paper (13.6), and
counting a game that is cut short (16).
"""

from collections.abc import Mapping
from dataclasses import replace

from scoreboard.rules import paper
from scoreboard.rules.actions import Action, ActionType
from scoreboard.rules.legality import refusal
from scoreboard.rules.play import replay
from scoreboard.rules.refusals import Reason
from scoreboard.rules.state import Game

TYPED_SCORES = range(200)  # the scores that can be taken over from paper


def minus_bitch_point(seat: int) -> Action:
    """Return the action that takes one bitch point off this seat."""
    return Action(ActionType.BITCH, seat, delta=-1)


def why_not_cleared(game: Game, seat: int) -> Reason | None:
    """Return why this player's full row of bitch points cannot be cleared by hand, or None.

    After a knock it cannot, because going along then clears it (5.1).
    """
    clears = game.settings.bitch_reset and game.round.fresh
    return refusal(game, minus_bitch_point(seat)) or (None if clears else Reason.BITCH_LIMIT)


def clearing_row(game: Game, seat: int, batch: int | None) -> list[Action]:
    """Return the actions that take all of this player's bitch points off."""
    return [replace(minus_bitch_point(seat), batch=batch)] * game.players[seat].bitch_points


def to_scores(game: Game, scores: Mapping[int, int], batch: int) -> list[Action]:
    """Return the + and − that give these seats these scores, without making a round of them."""
    settings = game.settings
    left = {seat: paper.points_left(settings, score) for seat, score in scores.items()}
    steps = []
    # Those who stay in go first, so that no step puts the last standing player out (8.3).
    for seat in sorted(left, key=lambda seat: -left[seat]):
        gap = settings.score(left[seat]) - game.scores[seat]
        delta = 1 if gap > 0 else -1
        steps += [Action(ActionType.ADJUST, seat, delta=delta, batch=batch)] * abs(gap)
    if replay(game, *steps).won_since(game) is None:
        return steps
    # Only those who go out need the batch, to share a place.
    return [replace(each, batch=None) if left[each.seat] else each for each in steps]


def as_it_stands(game: Game) -> Game | None:
    """Return the state at which a game that is cut short is counted, or None if it has no score.

    A round that is half played is dropped: it has cost only those who passed (section 16).
    """
    start, *later = game.history()
    whole = next((state for state in reversed(later) if state.round.fresh), start)
    return whole if whole.scores != start.scores else None
