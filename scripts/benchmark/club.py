"""A round of the largest tournament: 30 tables that tap, a wall, and 120 phones on the ranking."""

import asyncio
import math
import os
import re
from random import Random
from time import perf_counter

from scoreboard import rules
from scripts.benchmark.harness import Page, Phone, Reply, Server, serving
from scripts.benchmark.play import Game, Group
from scripts.benchmark.report import figure, slowest_hundredth

TABLES, PLAYERS, LIMIT = 30, 120, 10
SECONDS_A_TAP = 1  # at each table; real ones take ten times as long


Progress = tuple[float, int]  # the points lost at a table, and its stake: each tap raises this


class Screen:
    """It follows one address, and keeps each reply with the time at which it came."""

    def __init__(self, phone: Phone, page: Page, first: Reply) -> None:
        self.phone, self.page, self.version = phone, page, first.version
        self.arrivals: list[tuple[float, Reply]] = []
        self.following = asyncio.create_task(self._follow())

    @classmethod
    async def on(cls, server: Server, page: Page) -> "Screen":
        phone = await Phone.at(server)
        return cls(phone, page, await phone.poll(page, 0))

    async def _follow(self) -> None:
        while (reply := await self.phone.poll(self.page, self.version)).status in (200, 204):
            if reply.status == 200:
                self.arrivals.append((perf_counter(), reply))
                self.version = reply.version

    async def is_current(self, server: Server) -> bool:
        newest = await (await Phone.at(server)).poll(self.page, 0)
        return self.following.cancel() and self.version == newest.version


def _progress(state: rules.Game) -> Progress:
    lost = sum(LIMIT - player.left for player in state.players)
    return (math.inf, 1) if state.finished else (lost, state.round.stake)


def _on_the_wall(reply: Reply) -> list[Progress]:
    """By table."""
    found: list[Progress] = []
    for card in reply.text.split('class="table-card ')[1:]:
        lost = sum(map(int, re.findall(r"M0 .5H(\d+)", card)))
        stake = re.search(r"inzet (\d+)", card)
        found.append((math.inf if card.startswith("done") else lost, int(stake[1]) if stake else 1))
    return found


async def measure() -> None:
    async with serving() as server:
        await _round("SQLite", server, server, 60)
    url = os.environ["BENCH_POSTGRES"]
    async with serving(DATABASE_URL=url) as one, serving(DATABASE_URL=url) as other:
        await _round("PostgreSQL", one, other, 30)


async def _round(database: str, for_tables: Server, for_screens: Server, most: int) -> None:
    organiser = await Phone.at(for_tables)
    quiet = await (await Group.under_way(organiser, 0, 30)).quiet_taps(organiser)
    page, watch, tables = await _drawn(organiser)
    wall, ranking = await Screen.on(for_screens, Page(f"{watch}/wall")), Page(f"{watch}/ranking")
    screens = [wall, *[await Screen.on(for_screens, ranking) for _ in range(PLAYERS)]]
    screens += [await Screen.on(for_tables, table.page) for table in tables]
    taps: list[tuple[float, int, Progress]] = []  # when, at which table, and what it made

    async def play(index: int, table: Group) -> None:
        phone, chance = await Phone.at(for_tables), Random(index)
        while not table.game.state.finished:
            await asyncio.sleep(chance.uniform(0, 2 * SECONDS_A_TAP))
            sent = perf_counter()
            await table.tap(phone)
            taps.append((sent, index, _progress(table.game.state)))

    await asyncio.gather(*(play(index, table) for index, table in enumerate(tables)))
    await asyncio.sleep(1)
    behind = [screen for screen in screens if not await screen.is_current(for_screens)]
    done = int((await (await Phone.at(for_tables)).get(page)).find(r"(\d+) van 30 klaar"))
    errors = len(behind) + TABLES - done
    figure(f"{database}: errors and stale screens", errors, "", 0, f"{len(taps):,} taps")
    shown = [(at, _on_the_wall(reply)) for at, reply in wall.arrivals]
    waits = [
        next(at for at, cards in shown if cards[index] >= progress) - sent
        for sent, index, progress in taps
    ]
    assert min(waits) > 0, "the wall was misread"
    slowest_hundredth(f"{database}: to the wall, 99% / quiet tap", waits, quiet, most)


async def _drawn(phone: Phone) -> tuple[str, str, list[Group]]:
    """The organiser's page, the public link, and the tables."""
    names = ",".join(f"Speler {number}" for number in range(PLAYERS))
    made = await phone.post("/tournament", {"names": names, "checked": 1, "toepapp-limit": LIMIT})
    page = made.find(r"Location: (\S+)") + "s/1"
    await phone.post(f"{page}/draw", {"mark": 0})
    tables = []
    for label in range(1, TABLES + 1):
        link = (await phone.get(f"{page}/rounds/1/{label}")).find(r'"http://[^/]+(/t/[^"]+)')
        tables.append(Group(Game(label, LIMIT, endless=False), link))
        await tables[-1].open(phone)
    return page, (await phone.get(page)).find(r"(/w/[^/]+)/wall"), tables
