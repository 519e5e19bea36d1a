"""A tournament as plain data, with the limits on what an organiser can choose.

A tournament is terms, entrants, and games at tables of its own. The rules know nothing of it.
"""

from dataclasses import dataclass
from datetime import datetime

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.tournament import Row

PLAYERS = range(4, 121)  # at the start
PRESENT = range(rules.PLAYERS[0], PLAYERS.stop)  # later, when people have gone home
TABLE_SIZES = range(3, 9)
ROUNDS = range(1, 31)
POINTS = range(-999, 1000)


@dataclass(frozen=True, slots=True)
class Terms:
    """What the organiser chooses when starting a tournament."""

    name: str  # may be empty
    settings: rules.Settings
    table_size: int = 4
    rounds: int = 4  # without a final
    points: tuple[int, ...] = (5, 3, 2, 1, 0)  # by place
    fair_points: bool = True  # False in tournaments from before small tables got their own points

    @property
    def full_table(self) -> int | None:
        """The size below which a table gets `tournament.points_at_table`, if there is one."""
        return self.table_size if self.fair_points else None


@dataclass(frozen=True, slots=True)
class Tournament:
    number: int  # 1, 2, 3... in its group
    terms: Terms
    drawn: int  # how many rounds have been drawn, a final included
    has_final: bool  # if so, the final is the last round drawn
    started_at: datetime
    ended_at: datetime | None

    @property
    def rounds(self) -> int:
        """The number of rounds in all, a final included."""
        return self.drawn if self.has_final else self.terms.rounds

    def is_final(self, round_number: int) -> bool:
        return self.has_final and round_number == self.drawn


def check_players(count: int, allowed: range) -> None:
    if count not in allowed:
        raise Refusal(Code.HOW_MANY_PLAYERS, count=count, least=allowed[0], most=allowed[-1])


def checked_points(points: tuple[int, ...]) -> tuple[int, ...]:
    """Return the points by place, or raise `Refusal` if they are out of range or rise.

    A list that rises is a slip: the most points win, and "2,5" would be read as 2 and 5.
    """
    fits = 0 < len(points) <= rules.PLAYERS[-1] and all(each in POINTS for each in points)
    if not fits or list(points) != sorted(points, reverse=True):
        raise Refusal(Code.BAD_POINTS, places=rules.PLAYERS[-1], most=POINTS[-1])
    return points


def podium(ranking: list[Row[int]]) -> list[Row[int]]:
    """Return the rows of ranks 1 to 3, shared ranks included, of those who have played."""
    return [row for row in ranking if row.rank <= 3 and row.games]
