"""What one tap costs. The two sides of a ratio take turns, so that drift hits both."""

import asyncio

from scripts.benchmark.harness import Phone, serving
from scripts.benchmark.play import Group
from scripts.benchmark.report import ratio

GROUPS, TAPS_EACH = 12, 30
_REST_SECONDS = 0.002  # for the server to take in a poll, which must not hold up the bare route


async def measure() -> None:
    async with serving("scripts.benchmark.bare") as server:
        phone, for_polls = await Phone.at(server), await Phone.at(server)
        bare, tapped = [], []
        for seed in range(GROUPS):
            group = await Group.under_way(phone, seed, 300)
            for _ in range(TAPS_EACH):
                # The phone that taps has a poll open, as every board has.
                poll = asyncio.create_task(for_polls.poll(group.page, group.version))
                await asyncio.sleep(_REST_SECONDS)
                bare.append((await phone.post("/bare", {})).seconds)
                await asyncio.sleep(_REST_SECONDS)
                tapped.append((await group.tap(phone)).seconds)
                assert (await poll).version == group.version
        ratio("tap at 300 actions / bare commit", tapped, bare, 2)

        times: dict[tuple[int, bool], list[float]] = {}
        for seed in range(100, 100 + 2 * GROUPS, 2):
            groups = {n: await Group.under_way(phone, seed + (n > 50), n) for n in (50, 5000)}
            for undo in [True] * TAPS_EACH + [False] * TAPS_EACH:
                for length, group in groups.items():
                    reply = await group.tap(phone, undo)
                    times.setdefault((length, undo), []).append(reply.seconds)
        ratio("tap at 5,000 actions / at 50", times[5000, False], times[50, False], 1.5)
        ratio("undo at 5,000 actions / at 50", times[5000, True], times[50, True], 1.5)
