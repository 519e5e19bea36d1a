"""How long a large tournament's draw takes, and whether tight ones repeat a pair."""

from collections import Counter
from itertools import combinations
from time import perf_counter

from scoreboard.tournament import draw
from scripts.benchmark.report import figure

TIGHT = [(16, 4, 5), (20, 4, 5), (24, 4, 5), (28, 4, 6), (36, 4, 7), (30, 5, 4)]
SEEDS = 200


def seconds(size: int) -> float:
    start = perf_counter()
    draw(range(120), size, 12, seed=0)
    return perf_counter() - start


def repeated_pairs(rounds: list[list[list[int]]]) -> int:
    tables = (sorted(table) for tables in rounds for table in tables)
    met = Counter(pair for table in tables for pair in combinations(table, 2))
    return sum(times > 1 for times in met.values())


async def measure() -> None:
    slowest, size = max((seconds(size), size) for size in range(3, 9))
    figure("120 players, 12 rounds, slowest of sizes 3-8", slowest, "s", 2, f"tables of {size}")
    for players, size, rounds in TIGHT:
        draws = (draw(range(players), size, rounds, seed=seed) for seed in range(SEEDS))
        what = f"repeated pairs, {players} at {size} for {rounds} rounds"
        figure(what, sum(map(repeated_pairs, draws)), "", 0, f"in {SEEDS} draws")
