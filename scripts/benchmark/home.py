"""A laptop at the table, with the default settings."""

import asyncio
import signal
import sys
from time import perf_counter

from scripts.benchmark.crowd import Crowd
from scripts.benchmark.harness import Phone, serving
from scripts.benchmark.play import Group
from scripts.benchmark.report import figure, ratio

STARTS = 5
IDLE_SECONDS = 10


async def _seconds_to_import() -> float:
    """For a Python that only imports what any server on these libraries must, and exits."""
    start, imports = perf_counter(), "import alembic.command, flask_sqlalchemy, uvicorn"
    assert await (await asyncio.create_subprocess_exec(sys.executable, "-c", imports)).wait() == 0
    return perf_counter() - start


async def measure() -> None:
    starts, bare = [], []
    for _ in range(STARTS):
        bare.append(await _seconds_to_import())
        start = perf_counter()
        async with serving() as server:
            assert (await (await Phone.at(server)).get("/")).status == 200
            starts.append(perf_counter() - start)
    ratio("start to first page / importing the libraries", starts, bare, 2)

    async with serving() as server:
        phone = await Phone.at(server)
        crowd = Crowd([await Group.under_way(phone, 0, 30)])
        await crowd.watch(server, 4)
        cpu = server.cpu_seconds
        await asyncio.sleep(IDLE_SECONDS)
        share = (server.cpu_seconds - cpu) / IDLE_SECONDS
        figure("processor, with four phones waiting", share * 100, "%", 1)
        figure("memory", server.megabytes, "MB", 120)
        await crowd.leave()  # their requests stay open
        start = perf_counter()
        server.process.send_signal(signal.SIGINT)
        assert await server.process.wait() == 0
        ratio("Ctrl-C to the exit / importing the libraries", [perf_counter() - start], bare, 1)
