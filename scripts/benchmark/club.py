"""A round of the largest tournament: 30 tables that tap, a wall, and 120 phones on the ranking."""

import asyncio
import os
from bisect import bisect_right
from random import Random
from time import perf_counter

from scripts.benchmark.crowd import delay
from scripts.benchmark.harness import Phone, Server, serving
from scripts.benchmark.play import Game, Group
from scripts.benchmark.report import figure

TABLES, PLAYERS, LIMIT = 30, 120, 10
SECONDS_A_TAP = 1  # at each table; real ones take ten times as long


class Screen:
    """It follows one address, and remembers when each version came."""

    def __init__(self, phone: Phone, path: str, version: int) -> None:
        self.phone, self.path, self.first = phone, path, version
        self.arrivals = [(version, perf_counter())]
        self.following = asyncio.create_task(self._follow())

    @classmethod
    async def on(cls, server: Server, path: str) -> "Screen":
        phone = await Phone.at(server)
        return cls(phone, path, (await phone.get(f"{path}/live")).version)

    async def _follow(self) -> None:
        while True:
            reply = await self.phone.get(f"{self.path}/live?after={self.arrivals[-1][0]}")
            if reply.status == 200:
                self.arrivals.append((reply.version, perf_counter()))
            elif reply.status != 204:
                return

    def had(self, changes: int) -> float:
        """When it first showed this many changes."""
        return next(at for version, at in self.arrivals if version >= self.first + changes)

    async def is_current(self, server: Server) -> bool:
        newest = (await (await Phone.at(server)).get(f"{self.path}/live")).version
        return self.following.cancel() and self.arrivals[-1][0] == newest


async def measure() -> None:
    async with serving() as server:
        await _round("SQLite", server, server)
    url = os.environ["BENCH_POSTGRES"]
    async with serving(DATABASE_URL=url) as one, serving(DATABASE_URL=url) as other:
        await _round("PostgreSQL", one, other)


async def _round(database: str, for_tables: Server, for_screens: Server) -> None:
    page, watch, tables = await _drawn(await Phone.at(for_tables))
    wall = await Screen.on(for_screens, f"{watch}/wall")
    screens = [wall, *[await Screen.on(for_screens, f"{watch}/ranking") for _ in range(PLAYERS)]]
    screens += [await Screen.on(for_tables, table.path) for table in tables]
    taps: list[tuple[float, float]] = []  # sent and answered

    async def play(table: Group, chance: Random) -> None:
        phone = await Phone.at(for_tables)
        while not table.game.state.finished:
            await asyncio.sleep(chance.uniform(0, 2 * SECONDS_A_TAP))
            sent = perf_counter()
            await table.tap(phone)
            taps.append((sent, perf_counter()))

    await asyncio.gather(*(play(table, Random(seed)) for seed, table in enumerate(tables)))
    await asyncio.sleep(1)
    behind = [screen for screen in screens if not await screen.is_current(for_screens)]
    lost = len(taps) - (wall.arrivals[-1][0] - wall.first)
    done = int((await (await Phone.at(for_tables)).get(page)).find(r"(\d+) van 30 klaar"))
    errors = len(behind) + abs(lost) + TABLES - done
    figure(f"{database}: errors, lost taps, stale screens", errors, "", 0, f"{len(taps):,} taps")
    # A tap is certainly on the wall once that has all taps that were sent before its answer.
    starts = sorted(sent for sent, _answered in taps)
    waits = [wall.had(bisect_right(starts, answered)) - sent for sent, answered in taps]
    delay(f"{database}: until the wall has a tap, 99%", waits, 300)


async def _drawn(phone: Phone) -> tuple[str, str, list[Group]]:
    """The organiser's page, the watching link, and the tables."""
    names = ",".join(f"Speler {number}" for number in range(PLAYERS))
    made = await phone.post("/tournament", {"names": names, "toepapp-limit": LIMIT})
    page = made.find(r"Location: (\S+)") + "s/1"
    await phone.post(f"{page}/draw", {"mark": 0})
    tables = []
    for label in range(1, TABLES + 1):
        link = (await phone.get(f"{page}/rounds/1/{label}")).find(r'"http://[^/]+(/t/[^"]+)')
        tables.append(Group(Game(label, LIMIT, endless=False), link))
    return page, (await phone.get(page)).find(r"(/w/[^/]+)/wall"), tables
