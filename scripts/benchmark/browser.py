"""Chromium at phone size, and a relay between it and the server that stands in for the wifi."""

import asyncio
import shutil
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from playwright.async_api import Page, async_playwright

from scripts.benchmark.harness import LOOPBACK, Phone, Server

PLAIN_HTTP_HOST = "laptop.test"  # loopback by a name that the browser does not trust
QUIET_SECONDS = 3  # for the service worker to install


class Relay:
    """It counts the bytes of the replies, by the path that was asked for, and can delay them.

    Chromium's own emulated latency does not reach what passes through a service worker.
    """

    def __init__(self, server: Server) -> None:
        self.server, self.port, self.latency = server, 0, 0.0
        self.answered: Counter[str] = Counter()

    async def start(self) -> None:
        listener = await asyncio.start_server(self._serve, LOOPBACK, 0)
        self.port = listener.sockets[0].getsockname()[1]

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far, path = await Phone.at(self.server), ""

        async def copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
            nonlocal path
            with suppress(ConnectionError):
                while data := await source.read(65536):
                    if source is far.reader:
                        self.answered[path] += len(data)
                    elif data.startswith(b"GET "):
                        path = data.split()[1].decode().partition("?")[0]
                    await asyncio.sleep(self.latency / 2)
                    sink.write(data)
            sink.close()

        with suppress(asyncio.CancelledError):
            await asyncio.gather(copy(reader, far.writer), copy(far.reader, writer))

    async def load(self, page: Page, path: str, host: str = LOOPBACK) -> Counter[str]:
        await page.goto("about:blank")
        self.answered = Counter()
        await page.goto(f"http://{host}:{self.port}{path}")
        await asyncio.sleep(QUIET_SECONDS)
        return self.answered


@asynccontextmanager
async def browsing(server: Server) -> AsyncIterator[tuple[Page, Relay]]:
    relay = Relay(server)
    await relay.start()
    async with async_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        rule = f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} {LOOPBACK}"
        browser = await playwright.chromium.launch(executable_path=chromium, args=[rule])
        page = await browser.new_page(
            viewport={"width": 390, "height": 664}, locale="nl-NL", has_touch=True, is_mobile=True
        )
        yield page, relay
        await browser.close()
