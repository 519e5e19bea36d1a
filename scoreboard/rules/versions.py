"""One game out of stretches of its versions, played one after the other as far as they fit."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from scoreboard.rules.actions import BATCH_NUMBERS, SEAT_FIELDS, Action, ActionType, InvalidAction
from scoreboard.rules.comparing import Side, shared_moves
from scoreboard.rules.lines import Line, lines
from scoreboard.rules.play import play
from scoreboard.rules.refusals import Reason, Refused
from scoreboard.rules.round_edits import Misfit, Told, revise
from scoreboard.rules.settings import CHANGEABLE, SettingsClash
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

    @property
    def is_left_out(self) -> bool:
        """All of it."""
        return sum(not each.overruled for each in self.misfits) >= len(self.line.steps)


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
    """All of `first` and then the stretches, in the game that `onto` began as."""
    kept = shared_moves(onto, first)
    start = onto.game.history()[kept]
    whole = Combination(start, onto.names[: len(start.players)], first.stopped)
    if not kept:
        _begin_as(whole, first)
    own = Stretch(first, kept)
    for stretch in (own, *then):
        for index, line in enumerate(stretch.lines()):
            _add(whole, stretch, line, is_at_a_seam=index == 0 and stretch is not own)
            whole.stopped = stretch.side.stopped
    whole.stopped &= not whole.game.finished
    return whole


def _begin_as(whole: Combination, side: Side) -> None:
    """Two phones' rematches can have other players and rules. Actions make them alike."""

    def attempt(kind: ActionType, name: str | None = None, **more: Any) -> None:
        names = whole.names if name is None or name in whole.names else (*whole.names, name)
        action = Action(kind, None if name is None else names.index(name), **more)
        with suppress(Refused, InvalidAction, SettingsClash):
            whole.game, whole.names = play(whole.game, action), names

    start = side.game.history()[0]
    starters = side.names[: len(start.players)]
    own, wanted = asdict(whole.game.settings), asdict(start.settings)
    if changes := {it: wanted[it] for it in sorted(CHANGEABLE) if wanted[it] != own[it]}:
        attempt(ActionType.SET, rules=changes)
    leavers = [name for name in whole.names if name not in starters]
    for name in starters:
        if name not in whole.names:
            attempt(ActionType.JOIN, name)
    for name in leavers:
        attempt(ActionType.LEAVE, name, pays=False)
    for before, name in pairwise(name for name in starters if name in whole.names):
        if whole.game.sits_after(whole.names.index(name)) != whole.names.index(before):
            attempt(ActionType.MOVE, name, after=whole.names.index(before))
    if whole.names[whole.game.dealer] != starters[start.dealer]:
        attempt(ActionType.DEALER, starters[start.dealer])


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
