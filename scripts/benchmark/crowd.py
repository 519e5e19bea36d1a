"""Many groups at once, and a tap that crosses from one process to another."""

import asyncio
import gc
import json
import os
from collections import defaultdict
from random import Random
from time import perf_counter

from scripts.benchmark.harness import Phone, Server, serving
from scripts.benchmark.play import Group
from scripts.benchmark.report import figure, ratio, slowest_hundredth

GROUPS, PHONES_EACH, TAPS_A_SECOND = 2500, 4, 100
SECONDS = 40  # longer than a poll waits, so that expiring polls are part of the load
SCORERS = 20


class Crowd:
    def __init__(self, groups: list[Group]) -> None:
        self.groups = groups
        self.tapped_at: defaultdict[str, list[float]] = defaultdict(list)
        self.delays: list[float] = []
        self.errors = 0
        self.behind = 0.0  # the share of its time by which the last stream of taps ran over
        self._watchers: list[asyncio.Task[None]] = []

    async def watch(self, server: Server, phones_each: int) -> None:
        self.tapped_at.clear()
        for group in self.groups * phones_each:
            phone = await Phone.at(server)
            self._watchers.append(asyncio.create_task(self._poll(phone, group, group.version)))
        await asyncio.sleep(1)  # until the last of them wait

    async def _poll(self, phone: Phone, group: Group, first: int) -> None:
        version = first
        while True:
            reply = await phone.poll(group.page, version)
            if reply.status == 200:
                arrived, newer = perf_counter(), reply.version
                shown = self.tapped_at[group.path][version - first : newer - first]
                self.delays += [arrived - tapped for tapped in shown]
                version = newer
            elif reply.status != 204 or "retry-after" in reply.head.lower():
                self.errors += 1
                return

    async def tap(self, server: Server, seconds: int, a_second: int) -> list[float]:
        """On a fixed schedule, which a server that cannot keep up falls `behind`."""
        start, times = perf_counter(), []

        async def score(number: int) -> None:
            phone, chance = await Phone.at(server), Random(number)
            for turn in range(number, seconds * a_second, SCORERS):
                await asyncio.sleep(start + turn / a_second - perf_counter())
                group = chance.choice(self.groups[number::SCORERS])
                self.tapped_at[group.path].append(perf_counter())
                times.append((await group.tap(phone)).seconds)

        await asyncio.gather(*map(score, range(SCORERS)))
        self.behind = max((perf_counter() - start) / seconds - 1, 0)
        return times

    async def leave(self) -> None:
        await asyncio.sleep(1)
        self.errors += sum(not watcher.cancel() for watcher in self._watchers)


async def _groups(server: Server, count: int) -> list[Group]:
    phone = await Phone.at(server)
    return [await Group.under_way(phone, seed, 30) for seed in range(count)]


async def measure() -> None:
    async with serving(GROUPS_PER_HOUR=GROUPS) as server:
        crowd = Crowd(await _groups(server, GROUPS))
        gc.disable()  # ours stops all phones for half a second, which is no delay of the server
        # Slowly: if the baseline filled the core too, its queue would make any crowd look cheap.
        quiet = await crowd.tap(server, 10, TAPS_A_SECOND // 4)
        await crowd.watch(server, PHONES_EACH)
        cpu = server.cpu_seconds
        busy = await crowd.tap(server, SECONDS, TAPS_A_SECOND)
        share = (server.cpu_seconds - cpu) / (SECONDS * (1 + crowd.behind))
        await crowd.leave()
        gc.enable()
        phone, lost = await Phone.at(server), 0
        for group in crowd.groups:
            stored = json.loads((await phone.get(f"{group.path}/record.json")).text)["actions"]
            lost += abs(len(group.game.actions) - len(stored))
        missed = len(busy) * PHONES_EACH - len(crowd.delays)
        figure(
            "errors, lost taps and missed updates",
            crowd.errors + lost + missed,
            "",
            0,
            f"{len(busy):,} taps",
        )
        kept_up = f"{TAPS_A_SECOND / (1 + crowd.behind):.0f} taps a second"
        figure("the taps fall behind their schedule", 100 * crowd.behind, "%", 1, kept_up)
        ratio("tap with 10,000 phones waiting / with none", busy, quiet, 2)
        slowest_hundredth("until the others have it, 99% / quiet tap", crowd.delays, quiet, 20)
        figure("memory, at its peak", server.peak_megabytes, "MB", 300, f"{share:.0%} of one core")


async def measure_across_processes() -> None:
    url = os.environ["BENCH_POSTGRES"]
    async with serving(DATABASE_URL=url) as one, serving(DATABASE_URL=url) as other:
        crowd = Crowd(await _groups(one, SCORERS))
        quiet = await crowd.groups[0].quiet_taps(await Phone.at(one))
        await (await Phone.at(other)).get(crowd.groups[0].path)  # it compiles its templates once
        await crowd.watch(other, 1)
        taps = await crowd.tap(one, 10, 20)
        await crowd.leave()
        figure("errors and missed updates", crowd.errors + len(taps) - len(crowd.delays), "", 0)
        slowest_hundredth("until another process has it, 99% / quiet tap", crowd.delays, quiet, 30)
