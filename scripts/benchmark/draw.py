"""How long a large tournament's draw takes, and whether tight ones repeat a pair."""

from collections import Counter
from itertools import combinations
from random import Random
from time import perf_counter

from scoreboard.tournament import draw
from scripts.benchmark.report import figure, ratio

TIGHT = [(16, 4, 5), (20, 4, 5), (24, 4, 5), (28, 4, 6), (36, 4, 7), (30, 5, 4)]
SEEDS = 200
SHUFFLES = 500


def seconds(size: int) -> float:
    start = perf_counter()
    draw(range(120), size, 12, seed=0)
    return perf_counter() - start


def repeated_pairs(rounds: list[list[list[int]]]) -> int:
    tables = (sorted(table) for tables in rounds for table in tables)
    met = Counter(pair for table in tables for pair in combinations(table, 2))
    return sum(times > 1 for times in met.values())


def seconds_by_luck(size: int) -> float:
    """The plain way to draw, which leaves many pairs that meet twice: the best of many shuffles."""
    chance, start = Random(0), perf_counter()

    def shuffled() -> list[list[int]]:
        players = chance.sample(range(120), 120)
        return [players[first : first + size] for first in range(0, 120, size)]

    min(([shuffled() for _ in range(12)] for _ in range(SHUFFLES)), key=repeated_pairs)
    return perf_counter() - start


async def measure() -> None:
    slowest = max(map(seconds, range(3, 9)))
    what = f"120 players, 12 rounds / best of {SHUFFLES} shuffles"
    ratio(what, [slowest], [seconds_by_luck(4)], 3)
    for players, size, rounds in TIGHT:
        draws = (draw(range(players), size, rounds, seed=seed) for seed in range(SEEDS))
        what = f"repeated pairs, {players} at {size} for {rounds} rounds"
        figure(what, sum(map(repeated_pairs, draws)), "", 0, f"in {SEEDS} draws")
