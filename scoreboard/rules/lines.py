"""Reading a game back: as the lines of a scoresheet, and as each player's totals."""

from dataclasses import dataclass
from itertools import pairwise

from scoreboard.rules.actions import ARRANGING, KNOCKS, PASSES, Action, ActionType
from scoreboard.rules.by_hand import cleared_row
from scoreboard.rules.state import Game


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a scoresheet: a round, + and − that make no round, or an action of section 11."""

    before: Game
    steps: tuple[Game, ...]  # the game after each of its actions

    @property
    def after(self) -> Game:
        return self.steps[-1]

    @property
    def actions(self) -> list[Action]:
        return [step.last_action for step in self.steps if step.last_action]

    @property
    def number(self) -> int | None:
        """The round's number, or None if the line is no round."""
        played = self.winner is not None or not self.after.round.fresh
        return self.before.rounds_played + 1 if played else None

    @property
    def winner(self) -> int | None:
        return self.after.won_since(self.before)

    @property
    def by_hand(self) -> bool:
        """Whether the line was entered with + and −."""
        between_rounds = any(_adjusted_seat(step) is not None for step in self.steps)
        return between_rounds or self.after.batch is not None

    @property
    def is_loose(self) -> bool:
        """Whether the line is loose: it holds + and − that make no round."""
        return self.by_hand and self.number is None

    @property
    def arranges(self) -> bool:
        """Whether the line is a join, leave, move, set or finish (section 11)."""
        return _arranges(self.after)

    @property
    def stake(self) -> int:
        """The highest stake that the round reached; in a round by hand, the most anyone lost."""
        if self.after.batch:
            pairs = zip(self.after.batch.start.players, self.after.players, strict=True)
            return max(before.left - after.left for before, after in pairs)
        states = self.steps if self.winner is None else (self.before, *self.steps[:-1])
        under_way = [state.round.stake for state in states if not state.round.fresh]
        return max(under_way, default=states[-1].round.stake)

    def knocks(self, seat: int | None = None) -> int:
        """Return how often this player knocked in the line, or everyone if no seat is given."""
        return sum(each.type in KNOCKS and seat in (None, each.player) for each in self.actions)

    def passes(self, seat: int) -> int:
        return sum(each.type in PASSES and each.player == seat for each in self.actions)


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's counts over a game, for the statistics and the awards."""

    rounds_won: int
    knocks: int
    knocks_won: int  # knocks in rounds that the knocker went on to win
    passes: int
    bitch_points: int  # all that were received, also those that going along cleared


def lines(game: Game) -> list[Line]:
    """Split the actions that stand into the lines of a scoresheet, oldest first."""
    found: list[Line] = []
    start, *states = game.history()
    steps: list[Game] = []
    adjusted: set[int] = set()
    for state in states:
        seat = _adjusted_seat(state)
        if steps and state.batch and state.batch == steps[-1].paused:
            while start.moves > state.batch.start.moves:  # rejoin a paused batch's first part
                start, steps = found[-1].before, [*found.pop().steps, *steps]
        elif steps and _starts_a_line(start, steps[-1], state, adjusted):
            found.append(Line(start, tuple(steps)))
            start, steps, adjusted = steps[-1], [], set()
        steps.append(state)
        if seat is not None:
            adjusted.add(seat)
    return [*found, Line(start, tuple(steps))] if steps else found


def tallies(game: Game) -> list[Tally]:
    """Return each seat's tally for this game."""
    won, knocks, knocks_won, passes, bitch = ([0] * len(game.players) for _ in range(5))
    knockers: list[int] = []
    for before, after in pairwise(game.history()):
        assert after.last_action
        kind, seat = after.last_action.type, after.last_action.player or 0
        if kind in KNOCKS:
            knocks[seat] += 1
            knockers.append(seat)
        passes[seat] += kind in PASSES
        if kind in (ActionType.PASS, ActionType.BITCH):
            bitch[seat] += after.players[seat].bitch_points - before.players[seat].bitch_points
            bitch[seat] += cleared_row(after)
        if (winner := after.just_won) is not None:
            won[winner] += 1
            knocks_won[winner] += knockers.count(winner)
            knockers.clear()
        elif after.rounds_played < before.rounds_played:
            won[before.last_winner or 0] -= 1  # a + or − took back its batch's round (13.4)
    return [Tally(*row) for row in zip(won, knocks, knocks_won, passes, bitch, strict=True)]


def _adjusted_seat(state: Game) -> int | None:
    """Return the seat whose score the last action moved with + or −, if the round was fresh."""
    action, before = state.last_action, state.previous
    if action and before and action.type is ActionType.ADJUST and before.round.fresh:
        return action.player
    return None


def _arranges(state: Game) -> bool:
    return state.last_action is not None and state.last_action.type in ARRANGING


def _starts_a_line(start: Game, last: Game, state: Game, adjusted: set[int]) -> bool:
    """Whether the action that led from `last` to `state` begins a new line.

    The current line began at `start`, and has a + or − for the seats in `adjusted`.
    """
    if state.batch or last.batch:
        return state.batch != last.batch
    if last.rounds_played > start.rounds_played or _arranges(last) or _arranges(state):
        return True
    if (seat := _adjusted_seat(state)) is None:
        return bool(adjusted)
    if seat in adjusted:
        # Without a batch we guess. Coming back to a player is a sign that a round was played.
        return seat != _adjusted_seat(last)
    # Another sign is that everyone would lose points in this line, since someone must have won.
    pairs = zip(start.players, state.players, strict=True)
    return all(not before.standing or after.left < before.left for before, after in pairs)
