"""Many tables at once, and a tap that crosses from one process to another."""

import asyncio
import json
import os
from collections import defaultdict
from random import Random
from statistics import median, quantiles
from time import perf_counter

from scripts.benchmark.harness import Phone, Server, serving
from scripts.benchmark.play import Table
from scripts.benchmark.report import figure, ratio

TABLES, PHONES_EACH, TAPS_A_SECOND = 500, 4, 50
SECONDS = 40  # longer than a poll waits, so that expiring polls are part of the load
SCORERS = 20


class Crowd:
    def __init__(self, tables: list[Table]) -> None:
        self.tables = tables
        self.tapped_at: defaultdict[str, list[float]] = defaultdict(list)
        self.delays: list[float] = []
        self.errors = 0
        self._watchers: list[asyncio.Task[None]] = []

    async def watch(self, server: Server, phones_each: int) -> None:
        self.tapped_at.clear()
        for table in self.tables * phones_each:
            phone = await Phone.at(server)
            version = (await phone.get(f"{table.path}/live")).find(r'data-version="(\d+)"')
            self._watchers.append(asyncio.create_task(self._poll(phone, table, int(version))))

    async def _poll(self, phone: Phone, table: Table, first: int) -> None:
        version = first
        while True:
            reply = await phone.get(f"{table.path}/live?after={version}")
            if reply.status == 200:
                arrived, newer = perf_counter(), int(reply.find(r'data-version="(\d+)"'))
                shown = self.tapped_at[table.path][version - first : newer - first]
                self.delays += [arrived - tapped for tapped in shown]
                version = newer
            elif reply.status != 204 or "Retry-After" in reply.head:
                self.errors += 1
                return

    async def tap(self, server: Server, seconds: int, a_second: int) -> list[float]:
        """On a fixed schedule, whether or not earlier taps have been answered."""
        start, times = perf_counter(), []

        async def score(number: int) -> None:
            phone, chance = await Phone.at(server), Random(number)
            for turn in range(number, seconds * a_second, SCORERS):
                await asyncio.sleep(start + turn / a_second - perf_counter())
                table = chance.choice(self.tables[number::SCORERS])
                self.tapped_at[table.path].append(perf_counter())
                times.append((await table.tap(phone)).seconds)

        await asyncio.gather(*map(score, range(SCORERS)))
        return times

    async def leave(self) -> None:
        await asyncio.sleep(1)
        self.errors += sum(not watcher.cancel() for watcher in self._watchers)


async def _tables(server: Server, count: int) -> list[Table]:
    phone = await Phone.at(server)
    return [await Table.under_way(phone, seed, 30) for seed in range(count)]


async def measure() -> None:
    async with serving(WAITING_PHONES=TABLES * PHONES_EACH, TABLES_PER_HOUR=TABLES) as server:
        crowd = Crowd(await _tables(server, TABLES))
        idle = await crowd.tap(server, 10, TAPS_A_SECOND)
        await crowd.watch(server, PHONES_EACH)
        cpu = server.cpu_seconds
        busy = await crowd.tap(server, SECONDS, TAPS_A_SECOND)
        share = (server.cpu_seconds - cpu) / SECONDS
        await crowd.leave()
        phone, lost = await Phone.at(server), 0
        for table in crowd.tables:
            stored = json.loads((await phone.get(f"{table.path}/record.json")).text)["actions"]
            lost += abs(len(table.game.actions) - len(stored))
        missed = len(busy) * PHONES_EACH - len(crowd.delays)
        figure(
            "errors, lost taps and missed updates",
            crowd.errors + lost + missed,
            "",
            0,
            f"{len(busy):,} taps",
        )
        ratio("tap with 2,000 phones waiting / with none", busy, idle, 2)
        _delay("until the other phones have it", crowd.delays, 150)
        figure("memory", server.megabytes, "MB", 300, f"{share:.0%} of one core")


async def measure_across_processes() -> None:
    url = os.environ["BENCH_POSTGRES"]
    async with serving(DATABASE_URL=url) as one, serving(DATABASE_URL=url) as other:
        crowd = Crowd(await _tables(one, SCORERS))
        await crowd.watch(other, 1)
        taps = await crowd.tap(one, 10, 20)
        await crowd.leave()
        figure("errors and missed updates", crowd.errors + len(taps) - len(crowd.delays), "", 0)
        _delay("until a phone on another process has it", crowd.delays, 300)


def _delay(what: str, seconds: list[float], most: int) -> None:
    slow = quantiles(seconds, n=100)[-1] * 1000
    figure(what, median(seconds) * 1000, "ms", most, f"99% within {slow:.0f} ms")
