"""The draw: who sits at which table in each round of a tournament.

All rounds are drawn at once, by a tabu search. Drawn one by one, the last rounds would be stuck
with the pairs that the first leave over.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, compress, islice, permutations, product
from math import comb, inf
from random import Random
from typing import TypeVar

Player = TypeVar("Player", bound=Hashable)
_Round = list[list[int]]

# The search's budget. It is counted, not timed, so that a seed gives the same draw on any machine.
_WORK = 20_000_000
_PATIENCE = 5  # swaps without progress, for each seat, before the search starts afresh
_STARTS = 12  # the most times that the search starts from a random plan
_LOOK = 12  # the most seats with a repeated meeting that are weighed for one swap
_TABU = (1, 4)  # the fewest and most steps until a swapped seat may change again


def table_sizes(players: int, size: int) -> list[int]:
    """Return the sizes of the fewest tables of at most `size` that seat everyone.

    The sizes are as even as can be, largest first.
    """
    if size < 2:
        raise ValueError("a table must seat at least two players")
    if players < 2:
        raise ValueError("a draw needs at least two players")
    tables = -(-players // size)
    seats, larger = divmod(players, tables)
    if seats < 2:
        raise ValueError(f"{players} players at tables of {size} leave one player alone")
    return [seats + 1] * larger + [seats] * (tables - larger)


def draw(
    players: Iterable[Player],
    size: int,
    rounds: int,
    *,
    earlier: Iterable[Iterable[Sequence[Player]]] = (),
    seed: int | None = None,
) -> list[list[list[Player]]]:
    """Draw new rounds of tables, at which players meet again as seldom as the search can find.

    The seats at smaller tables go round evenly. Both aims take the `earlier` rounds into account.
    """
    names = list(players)
    number = {player: index for index, player in enumerate(names)}
    if twice := [player for index, player in enumerate(names) if number[player] != index]:
        raise ValueError(f"{twice[0]!r} is among the players twice")
    if rounds < 0:
        raise ValueError("the number of rounds must not be negative")
    sizes = table_sizes(len(names), size)
    met, short = [[0] * len(names) for _ in names], [0] * len(names)
    for tables in map(list, earlier):
        if twice := [p for p, n in Counter(p for table in tables for p in table).items() if n > 1]:
            raise ValueError(f"{twice[0]!r} is in an earlier round twice")
        largest = max(map(len, tables), default=0)
        for table in tables:
            _count([number[p] for p in table if p in number], len(table) < largest, met, short)
    random = Random(seed)
    best = _search(sizes, rounds, met, short, random)
    return [[[names[p] for p in random.sample(t, len(t))] for t in tables] for tables in best]


def _count(table: list[int], smaller: bool, met: list[list[int]], short: list[int]) -> None:
    """Add a table's meetings to `met`, and its players to `short` if it is a smaller table."""
    for one, other in permutations(table, 2):
        met[one][other] += 1
    for player in table:
        short[player] += smaller


def _price(times: int) -> int:
    """Return the cost of one more meeting of a pair that has met `times` times.

    A pair's third meeting (3) is worse than two pairs' second (1 each).
    """
    return 2 * times - 1 if times > 0 else 0


def _cost(met: list[list[int]], new: int = 0) -> int:
    """Return the cost of all meetings in `met`, plus `new` more.

    The new ones go to the pairs that met least, which gives a lower bound.
    """
    pairs = Counter(times for player, row in enumerate(met) for times in row[:player])
    while new:
        least = min(+pairs)
        again = min(new, pairs[least])
        pairs.update({least: -again, least + 1: again})
        new -= again
    return sum(count * sum(map(_price, range(times))) for times, count in pairs.items())


def _search(
    sizes: list[int], rounds: int, met: list[list[int]], short: list[int], random: Random
) -> list[_Round]:
    """Return the cheapest plan found in which the seats at smaller tables are shared fairly."""
    bound = _cost(met, new=rounds * sum(comb(size, 2) for size in sizes))
    best: list[_Round] = []
    lowest, work = inf, 0
    for _ in range(_STARTS):
        plan = _Plan(sizes, rounds, met, short, random)
        record, idle = inf, 0
        while idle <= _PATIENCE * rounds * len(met):
            cost = plan.cost if plan.pressure == 1 else inf
            record, idle = (cost, 0) if cost < record else (record, idle + 1)
            if cost < lowest:
                lowest, best = cost, [tables.copy() for tables in plan.rounds]
            if lowest == bound or work + plan.work > _WORK or len(sizes) == 1:
                return best
            plan.step()
        work += plan.work
    return best


class _Plan:
    """A draw that is being improved by swaps.

    Players are numbers. A seat here is a round (`at`) and a player.
    """

    def __init__(
        self, sizes: list[int], rounds: int, met: list[list[int]], short: list[int], random: Random
    ) -> None:
        self.met = [row.copy() for row in met]  # how often two players share a table
        self.short = short.copy()  # how often a player sits at a smaller table
        self.rounds: list[_Round] = []
        self.random, self.size, self.steps = random, sizes[0], 0
        players = range(len(met))
        for _ in range(rounds):
            queue = sorted(players, key=lambda p: (-self.short[p], random.random()))
            larger = self.size * sizes.count(self.size)
            parts = queue[:larger], queue[larger:]
            seats = (p for part in parts for p in random.sample(part, len(part)))
            self.rounds.append([list(islice(seats, size)) for size in sizes])
            for table in self.rounds[-1]:
                _count(table, len(table) < self.size, self.met, self.short)
        self.cost = _cost(self.met)
        self.price = [list(map(_price, row)) for row in self.met]
        # A swap may spoil the fair share of smaller tables, or 4 + 3 players could never mix.
        # The pressure to restore it grows with every step, and is 1 only in a fair plan.
        self.fair, self.pressure = sorted(self.short), 1
        self.work = 8 * rounds * len(met) * (self.size + 8)  # roughly in additions
        self.tabu = [[0] * len(met) for _ in range(rounds)]  # the step until which a seat stays
        self.table = [[0] * len(met) for _ in range(rounds)]  # the index of a seat's table
        self.gain = [[0] * len(met) for _ in range(rounds)]  # the cost saved by leaving a seat
        self.seats = list(product(range(rounds), players))
        for at, tables in enumerate(self.rounds):
            for index, table in enumerate(tables):
                self._seat(at, index, table)

    def step(self) -> None:
        """Make the first good swap found, or else the least bad one."""
        self.steps += 1
        self.work += len(self.seats)
        repeats = list(compress(self.seats, chain.from_iterable(self.gain))) or self.seats
        swaps: list[tuple[int, int, int, int]] = []
        for at, one in self.random.sample(repeats, min(_LOOK, len(repeats))):
            found = list(self._swaps(at, one)) if self.tabu[at][one] <= self.steps else []
            swaps += found
            if found and found[-1][0] < 0:
                break
        if swaps:
            least = min(swaps)[0]
            self._swap(*self.random.choice([swap[1:] for swap in swaps if swap[0] == least]))
        self.pressure = 1 if sorted(self.short) == self.fair else self.pressure + 1

    def _swaps(self, at: int, one: int) -> Iterator[tuple[int, int, int, int]]:
        """Yield a seat's allowed swaps with their change in cost, each no worse than the last."""
        price, gain, tabu, short = self.price[one], self.gain[at], self.tabu[at], self.short
        home = self.rounds[at][self.table[at][one]]
        joining = list(map(sum, zip(*(self.price[p] for p in home if p != one), strict=True)))
        self.work += (len(price) + 12) * (self.size + 8)
        least = inf
        for table in self.rounds[at]:
            if table is home:
                continue
            larger = len(table) - len(home)
            moving = sum([price[p] for p in table]) - gain[one]
            for other in table:
                change = moving - price[other] + joining[other] - gain[other]
                if larger:
                    change += self.pressure * (1 + larger * (short[other] - short[one]))
                if change <= least and tabu[other] <= self.steps:
                    least = change
                    yield change, at, one, other

    def _swap(self, at: int, one: int, other: int) -> None:
        self.work += 8 * self.size * (len(self.rounds) + self.size + 20)
        here, there = self.table[at][one], self.table[at][other]
        left = [p for p in self.rounds[at][here] if p != one]
        right = [p for p in self.rounds[at][there] if p != other]
        for player, old, new in (one, left, right), (other, right, left):
            self.short[player] += len(old) - len(new)
            self.tabu[at][player] = self.steps + self.random.randint(*_TABU)
            changes = {p: self._meet(player, p, 1 if p in new else -1) for p in old + new}
            for when, tables in enumerate(self.rounds):
                for mate in tables[self.table[when][player]]:
                    if mate in changes:
                        self.gain[when][player] += changes[mate]
                        self.gain[when][mate] += changes[mate]
        self._seat(at, here, [*left, other])
        self._seat(at, there, [*right, one])

    def _meet(self, one: int, other: int, more: int) -> int:
        """Add or drop a meeting, and return the change in `gain` wherever else these two meet."""
        before = self.met[one][other]
        self.met[one][other] = self.met[other][one] = after = before + more
        self.price[one][other] = self.price[other][one] = _price(after)
        self.cost += more * _price(min(before, after))
        return _price(after - 1) - _price(before - 1)

    def _seat(self, at: int, index: int, table: list[int]) -> None:
        self.rounds[at][index] = table
        for player in table:
            self.table[at][player] = index
            met = self.met[player]
            self.gain[at][player] = sum([_price(met[p] - 1) for p in table])
