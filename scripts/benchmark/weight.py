"""Bytes on the wire, headers included, counted between Chromium and the server."""

import asyncio
import shutil
from contextlib import suppress

from playwright.async_api import async_playwright

from scripts.benchmark.harness import LOOPBACK, Phone, serving
from scripts.benchmark.play import Game, Group
from scripts.benchmark.report import figure

QUIET_SECONDS = 3  # for the service worker to install
PLAIN_HTTP_HOST = "laptop.test"  # loopback by a name that the browser does not trust


async def measure() -> None:
    asked, answered = bytearray(), bytearray()

    async def copy(
        source: asyncio.StreamReader, sink: asyncio.StreamWriter, seen: bytearray
    ) -> None:
        with suppress(ConnectionError):
            while data := await source.read(65536):
                seen.extend(data)
                sink.write(data)
        sink.close()

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far = await Phone.at(server)
        await asyncio.gather(copy(reader, far.writer, asked), copy(far.reader, writer, answered))

    async with serving() as server, async_playwright() as playwright:
        phone, sizes, bodies = await Phone.at(server), [], []
        for seed in range(5):
            game = Game(seed, 10, endless=False)
            group = Group(game, (await phone.restore(game.record(0))).find(r"Location: (\S+)"))
            while not game.state.finished:
                reply = await group.tap(phone)
                bodies.append(len(reply.body))
                sizes.append(len(reply.head) + len(reply.body))
        note = f"{max(bodies) / 1000:.2f} kB without headers"
        figure("largest reply to a tap, in five whole games", max(sizes) / 1000, "kB", 2.5, note)

        group = await Group.under_way(phone, 0, 30)
        port = (await asyncio.start_server(relay, LOOPBACK, 0)).sockets[0].getsockname()[1]
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        rule = f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} {LOOPBACK}"
        browser = await playwright.chromium.launch(executable_path=chromium, args=[rule])
        page = await browser.new_page(viewport={"width": 390, "height": 664}, locale="nl-NL")
        await page.goto(f"http://{LOOPBACK}:{port}{group.path}")
        await asyncio.sleep(QUIET_SECONDS)
        figure("first load", len(answered) / 1000, "kB", 40, f"{asked.count(b'GET /')} requests")
        await page.goto("about:blank")
        asked.clear()
        await page.goto(f"http://{LOOPBACK}:{port}{group.path}")
        await asyncio.sleep(QUIET_SECONDS)
        figure("static files fetched on a second visit", asked.count(b"GET /static/"), "", 0)
        await page.goto("about:blank")
        answered.clear()
        await page.goto(f"http://{PLAIN_HTTP_HOST}:{port}{group.path}")
        await asyncio.sleep(QUIET_SECONDS)
        figure("first load over plain http", len(answered) / 1000, "kB", 45)
        await browser.close()
