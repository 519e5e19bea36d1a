"""The steps that actions are made of, on a scratch copy of a game that never leaves the rules."""

from collections.abc import Sequence
from typing import Any

from scoreboard.rules.actions import Action
from scoreboard.rules.settings import Settings
from scoreboard.rules.state import Game, Player, Round

STAKE = 1
PELT_STAKE = 2


def fresh_round(settings: Settings, players: Sequence[Player]) -> Round:
    """The round that these scores give (3.1, 6.1). Nobody is in it if the game is over (4.1)."""
    standing = sum(not player.out for player in players)
    if standing == 1 or (settings.ending == "first_out" and standing < len(players)):
        return Round(stakes=(None,) * len(players))
    pelt = frozenset(seat for seat, each in enumerate(players) if settings.pelt and each.left == 1)
    stake = PELT_STAKE if pelt else STAKE
    return Round(tuple(None if player.out else stake for player in players), pelt)


class Move:
    def __init__(self, game: Game) -> None:
        self.before = game
        self.number = game.moves + 1
        self.settings = game.settings
        self.players = list(game.players)
        self.round = game.round
        self.dealer = game.dealer
        self.opened_at = game.opened_at
        self.winner: int | None = None

    def change(self, seat: int, **changes: Any) -> None:
        self.players[seat] = self.players[seat]._replace(**changes)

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
        if self.round.fresh:
            self.round = self.round._replace(fresh=False)
            self.opened_at = self.number

    def leave(self, seat: int, cost: int) -> None:
        self.add_points(seat, -cost)
        self.set_stake(seat, None)
        self.round = self.round._replace(passed=self.round.passed | {seat})

    def go_along(self, seat: int) -> None:
        """Going along with an ordinary knock can clear the limits on passing (section 5)."""
        round_, player = self.round, self.players[seat]
        if not round_.knocks or round_.blind_open or round_.knocker == seat:
            return
        if self.settings.bitch_reset and 0 < self.settings.bitch_limit <= player.bitch_points:
            self.change(seat, bitch_points=0)
        if round_.knocks == 1 and player.first_passes:
            self.change(seat, first_passes=0)

    def close_knock(self) -> None:
        for seat in self.round.seats:
            self.go_along(seat)

    def win(self, winner: int, jack: bool = False) -> None:
        """End the round (3.7)."""
        self.close_knock()
        for seat in self.round.seats:
            if seat != winner:
                self.add_points(seat, -self.stake(seat))
        if bonus := self.settings.winner_bonus + jack:
            self.add_points(winner, bonus)
        for seat, player in enumerate(self.players):
            if player.whistles:
                self.change(seat, whistles=False)
        self.dealer = self.winner = winner

    def finish(self, action: Action) -> Game:
        if self.winner is None and not self.round.fresh and len(self.round.seats) == 1:
            self.win(self.round.seats[0])  # the last one in wins at once (3.8)
        won = self.winner is not None
        fresh = won or self.round.fresh
        return Game(
            settings=self.settings,
            players=tuple(self.players),
            round=fresh_round(self.settings, self.players) if fresh else self.round,
            dealer=self.dealer,
            rounds_played=self.before.rounds_played + won,
            last_winner=self.winner if won else self.before.last_winner,
            moves=self.number,
            opened_at=self.opened_at,
            last_action=action,
            previous=self.before,
        )
