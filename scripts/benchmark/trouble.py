"""One group's taps, while others stall, send nonsense, or restore years of games."""

import asyncio
import json
from collections.abc import Awaitable
from contextlib import closing
from statistics import median
from time import perf_counter

from scripts.benchmark.harness import Phone, Reply, Server, serving
from scripts.benchmark.history import backup
from scripts.benchmark.play import Group
from scripts.benchmark.report import figure, ratio

BAD_CONNECTIONS = 1000
HALF_A_POST = b"POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\nplayer=An"
LONGEST_WAIT = 100  # in quiet taps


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
        sound = json.dumps(backup(5000), separators=(",", ":"))

        async def meanwhile(what: str, request: Awaitable[Reply]) -> Reply:
            return await tapping(what, server, group, request, LONGEST_WAIT)

        for what, file in nonsense().items():
            reply = await meanwhile(what, (await Phone.at(server)).upload(file))
            assert reply.status == 422
            parsing = _seconds_to_parse(sound) * len(file.encode()) / len(sound)
            ratio("  refusing it / parsing as much sound JSON", [reply.seconds], [parsing], 3)
        figure("memory after those, at its peak", server.peak_megabytes, "MB", 500)

        phone = await Phone.at(server)
        reply = await meanwhile("restoring 5,000 games", phone.upload(sound))
        address = reply.find(r"Location: (\S+)") + "/delete"
        deleting = phone.post(address, {"confirm": "Vrijdagtafel", "for_good": "on"})
        assert (await meanwhile("deleting them", deleting)).status == 303


def _seconds_to_parse(file: str) -> float:
    start = perf_counter()
    json.loads(file)
    return perf_counter() - start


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


async def tapping(
    what: str, server: Server, group: Group, request: Awaitable[Reply], most: int
) -> Reply:
    """Make this request, and report the slowest tap meanwhile against a tap just before it."""
    phone, times = await Phone.at(server), []
    with closing(phone.writer):
        quiet = median(await group.quiet_taps(phone))
        running = asyncio.ensure_future(request)
        while not running.done():
            times += await group.quiet_taps(phone, 1)
    reply = running.result()
    note = f"{max(times) * 1000:.0f} ms / {quiet * 1000:.1f} ms; it takes {reply.seconds:.2f} s"
    figure(f"slowest tap: {what}", max(times) / quiet, "×", most, note)
    return reply
