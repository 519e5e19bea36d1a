"""One game out of stretches of its versions, played one after the other as far as they fit."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from scoreboard.rules.actions import BATCH_NUMBERS, SEAT_FIELDS, Action, ActionType
from scoreboard.rules.comparing import Side, shared_moves
from scoreboard.rules.lines import Line, lines
from scoreboard.rules.play import replay
from scoreboard.rules.refusals import Reason
from scoreboard.rules.revision import Misfit, Told, revise
from scoreboard.rules.settings import SettingsClash
from scoreboard.rules.state import Game

_OTHER_BATCH = 1_000_000  # further on than any that a tap names


class Stretch(NamedTuple):
    """What a version holds after its first moves."""

    side: Side
    after_moves: int

    def lines(self) -> list[Line]:
        """The first one may be the end of a line."""
        found = []
        for line in lines(self.side.game):
            steps = tuple(step for step in line.steps if step.moves > self.after_moves)
            if steps:
                found.append(Line(steps[0].previous or line.before, steps))
        return found


class Unfit(NamedTuple):
    """A line that does not go as it was told."""

    stretch: Stretch
    line: Line
    misfits: list[Misfit]
    names: tuple[str, ...]  # of the seats that those name


@dataclass(slots=True)
class Combination:
    game: Game
    names: tuple[str, ...]
    stopped: bool = False
    unfit: list[Unfit] = field(default_factory=list)

    @property
    def side(self) -> Side:
        return Side(self.game, self.names, self.stopped)


def combine(onto: Side, first: Side, then: Sequence[Stretch] = ()) -> Combination:
    """All of `first` and then the stretches, with the seats and settings that `onto` began with."""
    kept = shared_moves(onto, first)
    start = onto.game.history()[kept]
    whole = Combination(start, onto.names[: len(start.players)], first.stopped)
    dealer = first.names[first.game.history()[kept].dealer]
    if dealer != whole.names[start.dealer] and dealer in whole.names:  # of two rematches
        whole.game = replay(start, Action(ActionType.DEALER, whole.names.index(dealer)))
    own = Stretch(first, kept)
    for stretch in (own, *then):
        for index, line in enumerate(stretch.lines()):
            _add(whole, stretch, line, is_at_a_seam=index == 0 and stretch is not own)
            whole.stopped = stretch.side.stopped
    whole.stopped &= not whole.game.finished
    return whole


def _add(whole: Combination, stretch: Stretch, line: Line, is_at_a_seam: bool) -> None:
    names = list(whole.names)

    def seat_of(theirs: int) -> int:
        """Someone who has no seat here gets the next one, which only a join can take."""
        if (name := stretch.side.names[theirs]) not in names:
            names.append(name)
        return names.index(name)

    def reseated(action: Action) -> Action:
        seats = {field: getattr(action, field) for field in SEAT_FIELDS}
        changes: dict[str, Any] = {it: seat_of(at) for it, at in seats.items() if at is not None}
        if action.batch and is_at_a_seam and _would_run_together(whole.game, line):
            changes["batch"] = BATCH_NUMBERS[(action.batch + _OTHER_BATCH) % len(BATCH_NUMBERS)]
        return replace(action, **changes)

    actions = [*map(reseated, line.actions)]
    winner = None if line.winner is None else seat_of(line.winner)
    told = Told(actions, winner, by_hand=line.after.batch is not None)
    try:
        revision = revise(whole.game, [told])
        whole.game, misfits = revision.game, revision.misfits
    except SettingsClash:
        misfits = [Misfit(told, actions[0], Reason.SETTING_OFF, whole.game.players[0])]
    whole.names = tuple(names[: len(whole.game.players)])
    if misfits:
        whole.unfit.append(Unfit(stretch, line, misfits, tuple(names)))


def _would_run_together(game: Game, line: Line) -> bool:
    """Two phones give their next round by hand the same number. Two halves may stay one round."""
    last, batch = game.last_batch, line.after.last_batch
    if not (last and batch and last.number == batch.number):
        return False
    is_a_whole_round = line.winner is not None and batch.start.moves >= line.before.moves
    return is_a_whole_round or game.won_since(last.start) is not None
