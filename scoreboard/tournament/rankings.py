"""A tournament's ranking, from the places in its games (docs/rules.md, section 16)."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Player = TypeVar("Player", bound=Hashable)


@dataclass(frozen=True)
class Row(Generic[Player]):
    """One player's row in the ranking."""

    player: Player
    rank: int
    points: int
    wins: int
    games: int


def points_for(place: int, points: Sequence[int]) -> int:
    """Return the points for a place: `points[0]` for first, and the last value past the list."""
    if not points:
        raise ValueError("points must not be empty")
    if place < 1:
        raise ValueError(f"a place must be 1 or more, not {place}")
    return points[min(place, len(points)) - 1]


def points_at_table(points: Sequence[int], seats: int, table_size: int | None) -> tuple[int, ...]:
    """Return the points by place at a table of `seats`, where a full table has `table_size`.

    For each seat that it lacks, the middle value nearest to a full table's mean is dropped. So a
    seat is worth about the same at every table, and first and last place keep their points.
    """
    if table_size is None or seats >= table_size:
        return tuple(points)
    values = [points_for(place, points) for place in range(1, table_size + 1)]
    total = sum(values)
    while len(values) > max(seats, 2):
        # In whole numbers, so that two values that are equally near stay equal.
        distances = [abs(value * table_size - total) for value in values[1:-1]]
        del values[1 + distances.index(min(distances))]
    return tuple(values)


def ranking(
    games: Iterable[Mapping[Player, int]],
    points: Sequence[int],
    *,
    players: Iterable[Player] = (),
    final: Mapping[Player, int] | None = None,
    table_size: int | None = None,
) -> list[Row[Player]]:
    """Rank the players, best first, by points and then wins. Equals share a rank.

    Each game maps players to places. `players` adds those without a game, and orders equals.
    `final` is one more game, whose players stand above all others, by their place in it.
    With `table_size`, a game with fewer players gives the `points_at_table`.
    """
    if not points:
        raise ValueError("points must not be empty")
    finalists = final or {}
    places: dict[Player, list[int]] = {player: [] for player in players}
    totals: Counter[Player] = Counter()
    for game in (*games, finalists):
        by_place = points_at_table(points, len(game), table_size)
        for player, place in game.items():
            places.setdefault(player, []).append(place)
            totals[player] += points_for(place, by_place)
    keys = {
        p: (p not in finalists, finalists.get(p, 0), -totals[p], -places[p].count(1))
        for p in places
    }
    rows: list[Row[Player]] = []
    for position, p in enumerate(sorted(keys, key=keys.__getitem__), 1):
        rank = rows[-1].rank if rows and keys[rows[-1].player] == keys[p] else position
        rows.append(Row(p, rank, totals[p], places[p].count(1), len(places[p])))
    return rows
