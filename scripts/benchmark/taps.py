"""What one tap costs. The two sides of a ratio take turns, so that drift hits both."""

from scripts.benchmark.harness import Phone, serving
from scripts.benchmark.play import Group
from scripts.benchmark.report import ratio

GROUPS, TAPS_EACH = 12, 30


async def measure() -> None:
    async with serving("scripts.benchmark.bare") as server:
        phone = await Phone.at(server)
        bare, tapped = [], []
        for seed in range(GROUPS):
            group = await Group.under_way(phone, seed, 300)
            for _ in range(TAPS_EACH):
                bare.append((await phone.post("/bare", {})).seconds)
                tapped.append((await group.tap(phone)).seconds)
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
