"""Comparing and joining two versions of one game, from phones that played on apart.

Players are matched by name. Versions are joined from the point where they parted, also if they go
on alike: two rounds with the same outcome may well be two rounds. They count once only when one
version is all of the other's beginning (`is_beginning`).
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from scoreboard.rules.actions import BATCH_NUMBERS, SEAT_FIELDS, Action, ActionType, InvalidAction
from scoreboard.rules.lines import Line, lines
from scoreboard.rules.play import play
from scoreboard.rules.refusals import Reason, Refused
from scoreboard.rules.round_edits import Misfit, Told, revise
from scoreboard.rules.settings import CHANGEABLE, SettingsClash
from scoreboard.rules.state import Game

_OTHER_BATCH = 1_000_000  # added to a batch number, to get past any that a tap names


class Side(NamedTuple):
    """One version of a game, with the names of its players."""

    game: Game
    names: tuple[str, ...]  # by seat
    stopped: bool = False


class Stretch(NamedTuple):
    """The part of a version that comes after its first `after_moves` moves."""

    side: Side
    after_moves: int

    def lines(self) -> list[Line]:
        """Return the stretch's lines. The first may be only the end of a line."""
        found = []
        for line in lines(self.side.game):
            steps = tuple(step for step in line.steps if step.moves > self.after_moves)
            if steps:
                found.append(Line(steps[0].previous or line.before, steps))
        return found


class UnfitLine(NamedTuple):
    """A line of which some actions were refused when the versions were joined."""

    stretch: Stretch
    line: Line
    misfits: list[Misfit]
    names: tuple[str, ...]  # by seat, for the actions in `misfits`

    @property
    def is_left_out(self) -> bool:
        """Whether every action of the line was left out."""
        return sum(not each.overruled for each in self.misfits) >= len(self.line.steps)


@dataclass(slots=True)
class Combination:
    """The game that joining versions gives, with the lines that did not fit."""

    game: Game
    names: tuple[str, ...]
    stopped: bool = False
    unfit: list[UnfitLine] = field(default_factory=list)

    @property
    def side(self) -> Side:
        return Side(self.game, self.names, self.stopped)


def combine(onto: Side, first: Side, then: Sequence[Stretch] = ()) -> Combination:
    """Play all of `first` and then the stretches, from the start of `onto`.

    The actions that `onto` and `first` both begin with are kept as they are.
    """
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


def is_beginning(short: Side, long: Side) -> bool:
    """Whether `short` is the beginning of `long`, or the same. It may break off in mid-round."""
    own, other = lines(short.game), lines(long.game)
    if len(own) > len(other) or (short.stopped and not (long.stopped and len(own) == len(other))):
        return False
    return all(
        _outcome(line, short) == _outcome(whole, long)
        or (line is own[-1] and _leads_to(line, short, whole, long))
        for line, whole in zip(own, other, strict=False)
    )


def shared_moves(one: Side, other: Side) -> int:
    """Return how many actions both versions begin with that are exactly the same."""
    moves = -1
    for own, theirs in zip(one.game.history(), other.game.history(), strict=False):
        seats = len(own.players)
        if own != theirs or one.names[:seats] != other.names[:seats]:
            break
        moves += 1
    return max(moves, 0)


def _begin_as(whole: Combination, side: Side) -> None:
    """Add actions that give `whole` the rules, players, order and dealer that `side` began with.

    Two phones' rematches can differ in those. An action that is refused is skipped.
    """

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
    """Play one line of a stretch onto `whole`, and note what does not fit.

    `is_at_a_seam` says that the line is the first after another stretch.
    """
    names = list(whole.names)

    def seat_of(theirs: int) -> int:
        """Return the seat in `whole` of the player who has seat `theirs` in the stretch.

        Someone who has no seat in `whole` gets the next one, which only a join can take.
        """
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
        whole.unfit.append(UnfitLine(stretch, line, misfits, tuple(names)))


def _would_run_together(game: Game, line: Line) -> bool:
    """Whether this line's batch would wrongly merge with the batch that the game ends in.

    Two phones give their next round by hand the same number. Two halves of a round may merge.
    """
    last, batch = game.last_batch, line.after.last_batch
    if not (last and batch and last.number == batch.number):
        return False
    is_a_whole_round = line.winner is not None and batch.start.moves >= line.before.moves
    return is_a_whole_round or game.won_since(last.start) is not None


def _outcome(line: Line, side: Side) -> Hashable:
    """Return what a line is compared by: a round's winner and scores, or else its actions.

    So a round that was kept with + equals one that was kept with Wins.
    """
    if line.winner is None:
        return frozenset(_actions(line, side).items())
    scores = frozenset((side.names[seat], line.after.scores[seat]) for seat in line.after.order)
    return side.names[line.winner], scores


def _leads_to(part: Line, side: Side, whole: Line, other: Side) -> bool:
    """Whether the unfinished line `part` can be the start of the other version's line `whole`."""
    if part.winner is not None:
        return False
    if part.is_loose and all(action.type is ActionType.ADJUST for action in part.actions):
        return _points(part, side) <= _points(whole, other)
    return _actions(part, side) <= _actions(whole, other)


def _actions(line: Line, side: Side) -> Counter[Hashable]:
    """Count a line's actions, with names in place of seats and without batch numbers."""
    found: Counter[Hashable] = Counter()
    for action in line.actions:
        seats = (getattr(action, field) for field in SEAT_FIELDS)
        names = tuple(None if seat is None else side.names[seat] for seat in seats)
        without_seats = {field: 0 for field in SEAT_FIELDS if getattr(action, field) is not None}
        found[replace(action, batch=None, **without_seats), names] += 1  # type: ignore[arg-type]
    return found


def _points(line: Line, side: Side) -> Counter[Hashable]:
    """Return how far the line moved each score, by the player's name and the direction."""
    pairs = zip(side.names, line.before.scores, line.after.scores, strict=False)
    return Counter({(name, new > old): abs(new - old) for name, old, new in pairs})
