"""What the standings are made of: a period, and each player's totals over it."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, NamedTuple

FORM_LENGTH = 5
WON, NOT_WON = "W", "-"


@dataclass(frozen=True, slots=True)
class Period:
    """A range of evenings, with both ends included."""

    kind: Literal["evening", "month", "year", "range", "all"]
    first: date = date.min
    last: date = date.max

    @classmethod
    def around(cls, day: date, kind: Literal["evening", "month", "year"]) -> "Period":
        """Return the evening, month or year that this day falls in."""
        if kind == "evening":
            return cls(kind, day, day)
        if kind == "month":
            return cls(
                kind, day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
            )
        return cls(kind, date(day.year, 1, 1), date(day.year, 12, 31))

    @property
    def eve(self) -> date:
        """The day before the period's first evening."""
        return self.first - timedelta(days=1) if self.first > date.min else date.min


ALL_TIME = Period("all")


class Totals(NamedTuple):
    """One player's figures, added up over games and old scores.

    Those of games are stored as they run on, so any period is the difference of two (`since`).
    """

    games: int = 0
    wins: int = 0
    cents: int = 0
    turnover_cents: int = 0  # all that was won or lost, so 0 only if nothing was at stake
    form: str = ""  # WON or NOT_WON for each of the last games, the newest last
    tournament_games: int = 0
    points: int = 0  # tournament points

    def with_game(self, cents: int, won: bool, points: int | None) -> "Totals":
        """Return the totals with one more game. `points` is None outside a tournament."""
        return Totals(
            self.games + 1,
            self.wins + won,
            self.cents + cents,
            self.turnover_cents + abs(cents),
            (self.form + (WON if won else NOT_WON))[-FORM_LENGTH:],
            self.tournament_games + (points is not None),
            self.points + (points or 0),
        )

    def with_old_scores(self, cents: int, turnover_cents: int) -> "Totals":
        return self._replace(
            cents=self.cents + cents, turnover_cents=self.turnover_cents + turnover_cents
        )

    def since(self, earlier: "Totals") -> "Totals":
        """Return what was added after the `earlier` totals."""
        games = self.games - earlier.games
        return Totals(
            games,
            self.wins - earlier.wins,
            self.cents - earlier.cents,
            self.turnover_cents - earlier.turnover_cents,
            self.form[-games:] if games else "",
            self.tournament_games - earlier.tournament_games,
            self.points - earlier.points,
        )
