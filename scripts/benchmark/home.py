"""A laptop at the table, with the default settings."""

import asyncio
import signal
from statistics import median
from time import perf_counter

from scripts.benchmark.crowd import Crowd
from scripts.benchmark.harness import Phone, serving
from scripts.benchmark.play import Group
from scripts.benchmark.report import figure

STARTS = 5
IDLE_SECONDS = 10


async def measure() -> None:
    starts = []
    for _ in range(STARTS):
        start = perf_counter()
        async with serving() as server:
            assert (await (await Phone.at(server)).get("/")).status == 200
            starts.append(perf_counter() - start)
    note = f"slowest of {STARTS}: {max(starts):.2f} s"
    figure("from the start to the first page", median(starts), "s", 2, note)

    async with serving() as server:
        phone = await Phone.at(server)
        crowd = Crowd([await Group.under_way(phone, 0, 30)])
        await crowd.watch(server, 4)
        await asyncio.sleep(1)
        cpu = server.cpu_seconds
        await asyncio.sleep(IDLE_SECONDS)
        share = (server.cpu_seconds - cpu) / IDLE_SECONDS
        figure("processor, with four phones waiting", share * 100, "%", 1)
        figure("memory", server.megabytes, "MB", 120)
        await crowd.leave()  # their requests stay open
        start = perf_counter()
        server.process.send_signal(signal.SIGINT)
        assert await server.process.wait() == 0
        figure("from Ctrl-C to the exit", perf_counter() - start, "s", 1)
