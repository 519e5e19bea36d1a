"""The working copy of a game on which one action is carried out. Only the rules see it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from scoreboard.rules.actions import ARRANGING, Action
from scoreboard.rules.order import clockwise
from scoreboard.rules.settings import Settings
from scoreboard.rules.state import Batch, Game, Player, Round

STAKE = 1
PELT_STAKE = 2
_Part = TypeVar("_Part", Player, Round)


@lru_cache(maxsize=4096, typed=True)
def _shared(part: _Part) -> _Part:
    """Return an equal part that other states hold already, if any. That halves a log's memory."""
    return part


def fresh_round(settings: Settings, players: Sequence[Player], cut_short: bool = False) -> Round:
    """Return the fresh round for these scores (3.1, 6.1), with nobody in it after the end (4.1)."""
    standing = [seat for seat, player in enumerate(players) if player.standing]
    first_is_out = settings.ending == "first_out" and any(player.out for player in players)
    if cut_short or first_is_out or len(standing) == 1:
        return Round(stakes=(None,) * len(players))
    pelt = frozenset(seat for seat in standing if settings.pelt and players[seat].left == 1)
    stake = PELT_STAKE if pelt else STAKE
    return Round(tuple(stake if player.standing else None for player in players), pelt)


class Move:
    """A mutable copy of a game, with the steps that actions are made of.

    A move is one action that stands; moves are numbered from 1. `result` gives the game after it.
    """

    def __init__(self, game: Game) -> None:
        self.before = game
        self.number = game.moves + 1
        self.settings = game.settings
        self.players = list(game.players)
        self.round = game.round
        self.dealer = game.dealer
        self.opened_at = game.opened_at
        self.rounds_played = game.rounds_played
        self.last_winner = game.last_winner
        self.order = game.order
        self.cut_short = game.cut_short
        self.kept_with_wins = game.kept_with_wins
        self.batch: Batch | None = None  # not copied: an action outside a batch ends that batch
        self.paused: Batch | None = None

    def change(self, seat: int, **changes: Any) -> None:
        """Replace these fields of the player in this seat."""
        self.players[seat] = _shared(self.players[seat]._replace(**changes))

    def stake(self, seat: int) -> int:
        return self.round.stakes[seat] or 0

    def set_stake(self, seat: int, stake: int | None) -> None:
        stakes = self.round.stakes
        self.round = self.round._replace(stakes=(*stakes[:seat], stake, *stakes[seat + 1 :]))

    def add_points(self, seat: int, points: int) -> None:
        """Gain points, or pay them if negative (2.2, 2.3). Whoever goes out leaves the round."""
        left = max(self.players[seat].left + points, 0)
        if self.settings.count == "up":
            left = min(left, self.settings.limit)
        self.change(seat, left=left, out_at=None if left else self.number)
        if not left:
            self.set_stake(seat, None)

    def begin_play(self) -> None:
        """Mark the round as under way, if it was still fresh (3.1)."""
        if self.round.fresh:
            self.round = self.round._replace(fresh=False)
            self.opened_at = self.number

    def leave_round(self, seat: int, cost: int) -> None:
        """Take a player who passes out of the round, and charge them `cost` points."""
        self.add_points(seat, -cost)
        self.set_stake(seat, None)
        self.round = self.round._replace(passed=self.round.passed | {seat})

    def go_along(self, seat: int) -> None:
        """Let a player go along with an open ordinary knock, which can clear limits (section 5)."""
        round_, player = self.round, self.players[seat]
        if not round_.knocks or round_.blind_open or round_.knocker == seat:
            return
        if self.settings.bitch_reset and 0 < self.settings.bitch_limit <= player.bitch_points:
            self.change(seat, bitch_points=0)
        if round_.knocks == 1 and player.first_passes:
            self.change(seat, first_passes=0)

    def close_knock(self) -> None:
        """Let everyone who is still in the round go along with the open knock (3.4)."""
        for seat in self.round.seats:
            self.go_along(seat)

    def win(self, winner: int, jack: bool = False, at_least: int = 0) -> None:
        """Charge the others their stakes, give any bonus, and end the round (3.7, 12.2, 12.3)."""
        self.close_knock()
        times = 2 if jack and self.settings.jack_doubles else 1
        for seat in self.round.seats:
            if seat != winner:
                self.add_points(seat, -max(self.stake(seat) * times, at_least))
        if bonus := self.settings.winner_bonus + (jack and self.settings.jack_bonus):
            self.add_points(winner, bonus)
        self.kept_with_wins = True
        self.end_round(winner)

    def end_round(self, winner: int) -> None:
        self.rounds_played += 1
        self.last_winner = winner
        self.round = self.round._replace(fresh=True)
        self.clear_whistles()
        if self.settings.deal == "winner":
            self.dealer = winner
        else:
            self.pass_the_deal()

    def pass_the_deal(self) -> None:
        """Make the next standing player clockwise the dealer."""
        following = clockwise(self.order, self.dealer)
        self.dealer = next((seat for seat in following if self.players[seat].standing), self.dealer)

    def clear_whistles(self) -> None:
        for seat, player in enumerate(self.players):
            if player.whistles:
                self.change(seat, whistles=False)

    def worst_standing(self) -> int:
        """Return the fewest points left of any standing player.

        That is what someone gets who buys in or joins (4.5, 11.1).
        """
        return min((player.left for player in self.players if player.standing), default=0)

    def result(self, action: Action) -> Game:
        """Return the game after this move, with a fresh round if the last one has ended."""
        if not self.round.fresh and len(self.round.seats) == 1:
            self.win(self.round.seats[0])  # the last one in wins at once (3.8)
        if self.round.fresh or action.type in ARRANGING:
            self.round = fresh_round(self.settings, self.players, self.cut_short)
        return Game(
            settings=self.settings,
            players=tuple(self.players),
            round=_shared(self.round),
            dealer=self.dealer,
            rounds_played=self.rounds_played,
            last_winner=self.last_winner,
            moves=self.number,
            opened_at=self.opened_at,
            last_action=action,
            previous=self.before,
            order=self.order,
            cut_short=self.cut_short,
            kept_with_wins=self.kept_with_wins,
            batch=self.batch,
            paused=self.paused,
        )
