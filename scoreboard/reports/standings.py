"""Sorting and ranking the rows of the standings."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from scoreboard.model.standings import Totals

ORDERS: dict[str, Callable[[Totals], int | Fraction]] = {
    "money": lambda totals: totals.cents,
    "points": lambda totals: totals.points,
    "wins": lambda totals: totals.wins,
    "rate": lambda totals: Fraction(totals.wins, totals.games) if totals.games else -1,
    "games": lambda totals: totals.games,
}


class Row(NamedTuple):
    rank: int
    player_id: int
    totals: Totals


def for_money(totals: Mapping[int, Totals]) -> bool:
    """Whether anyone won or lost money in these totals."""
    return any(each.turnover_cents for each in totals.values())


def for_points(totals: Mapping[int, Totals]) -> bool:
    """Whether anyone played a tournament game in these totals."""
    return any(each.tournament_games for each in totals.values())


def usable_order(totals: Mapping[int, Totals], wanted: str) -> str:
    """Return the `wanted` column to sort by if the standings have it, or else their first."""
    lacking = {"money": not for_money(totals), "points": not for_points(totals)}
    usable = [order for order in ORDERS if not lacking.get(order)]
    return wanted if wanted in usable else usable[0]


def ranked(totals: Mapping[int, Totals], order: str) -> list[Row]:
    """Return the rows sorted by a column. Players who are level in it share a rank: 1, 2, 2, 4."""
    value = {player_id: ORDERS[order](each) for player_id, each in totals.items()}
    rows = [
        Row(1 + sum(other > value[player_id] for other in value.values()), player_id, each)
        for player_id, each in totals.items()
    ]
    return sorted(rows, key=lambda it: (it.rank, -it.totals.wins, it.totals.games, it.player_id))
