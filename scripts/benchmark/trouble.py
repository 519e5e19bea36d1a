"""One group's taps, while others stall, send nonsense, or restore years of games."""

import asyncio
import json
from collections.abc import Awaitable
from contextlib import closing

from scripts.benchmark.harness import Phone, Reply, Server, serving
from scripts.benchmark.history import backup
from scripts.benchmark.play import Group
from scripts.benchmark.report import figure, ratio

BAD_CONNECTIONS = 1000
HALF_A_POST = b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\nplayer=An"
LONGEST_WAIT_MS = 500


def nonsense() -> dict[str, str]:
    """Each about 31 MB, just under the limit."""
    keys = ",".join(f'"k{number}":0' for number in range(2_400_000))
    name = "a" + "\u0301\u0316" * 7_500_000
    return {
        "millions of unknown fields": f'{{"format":1,{keys}}}',
        "millions of empty lists": f'{{"format":1,"actions":[{"[]," * 10_000_000}[]]}}',
        "a name of endless accents": f'{{"format":1,"players":["{name}","B"],"actions":[]}}',
    }


async def measure() -> None:
    await _bad_connections()
    async with serving() as server:
        group = await Group.under_way(await Phone.at(server), 0, 30)
        for what, file in nonsense().items():
            reply, slowest = await tapping(server, group, (await Phone.at(server)).upload(file))
            assert reply.status == 422
            figure(f"refusing {what}", reply.seconds, "s", 3)
            figure("  slowest tap meanwhile", slowest, "ms", LONGEST_WAIT_MS)
        figure("memory after those, at its peak", server.peak_megabytes, "MB", 500)

        phone, file = await Phone.at(server), json.dumps(backup(5000), separators=(",", ":"))
        reply, slowest = await tapping(server, group, phone.upload(file))
        took = f"it takes {reply.seconds:.1f} s"
        figure("slowest tap while 5,000 games are restored", slowest, "ms", LONGEST_WAIT_MS, took)
        address = reply.find(r"Location: (\S+)") + "/delete"
        deleting = phone.post(address, {"confirm": "Vrijdagtafel", "for_good": "on"})
        reply, slowest = await tapping(server, group, deleting)
        assert reply.status == 303
        figure("slowest tap while they are deleted", slowest, "ms", LONGEST_WAIT_MS)


async def _bad_connections() -> None:
    """Two servers take turns, so that drift hits both."""
    async with serving() as calm, serving() as troubled:
        phones = [await Phone.at(server) for server in (calm, troubled)]
        groups = [await Group.under_way(phone, 0, 30) for phone in phones]
        bad = [await Phone.at(troubled) for _ in range(2 * BAD_CONNECTIONS)]
        for stalled in bad[:BAD_CONNECTIONS]:
            stalled.writer.write(HALF_A_POST)
        await asyncio.sleep(1)
        times = [(await groups[turn].tap(phones[turn])).seconds for turn in (0, 1) * 200]
        assert not any(phone.reader.at_eof() for phone in bad)
        ratio("tap with 1,000 stalled and 1,000 silent / none", times[1::2], times[::2], 1.2)


async def tapping(server: Server, group: Group, request: Awaitable[Reply]) -> tuple[Reply, float]:
    """The reply to this request, and the milliseconds of the slowest tap until then."""
    phone, running, times = await Phone.at(server), asyncio.ensure_future(request), []
    with closing(phone.writer):
        while not running.done():
            times.append((await group.tap(phone)).seconds)
            await asyncio.sleep(0.02)
    return running.result(), max(times) * 1000
