"""Bytes on the wire, headers included, counted between Chromium and the server."""

import asyncio
import shutil
from collections import Counter
from contextlib import suppress

from playwright.async_api import Page, async_playwright

from scripts.benchmark.harness import LOOPBACK, Phone, Server, serving
from scripts.benchmark.play import NAMES, Game, Group
from scripts.benchmark.report import figure

QUIET_SECONDS = 3  # for the service worker to install
PLAIN_HTTP_HOST = "laptop.test"  # loopback by a name that the browser does not trust
_EIGHT = (*NAMES, "Jan-Willem de Jong", "Jan-Willem de Boer", "Wilhelmina van den Broek", "Gijs")
# The page, and the files that it names: tests/browser plays a game on nothing else.
_NEEDED = """[location, ...document.querySelectorAll(
    "script[src], link[rel=modulepreload], link[rel=stylesheet]"
)].map((each) => new URL(each.src ?? each.href).pathname)"""


class _Relay:
    """It counts the bytes of the replies, by the path that was asked for."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.answered: Counter[str] = Counter()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far, path = await Phone.at(self.server), ""

        async def copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
            nonlocal path
            with suppress(ConnectionError):
                while data := await source.read(65536):
                    if source is far.reader:
                        self.answered[path] += len(data)
                    elif data.startswith(b"GET "):
                        path = data.split()[1].decode()
                    sink.write(data)
            sink.close()

        await asyncio.gather(copy(reader, far.writer), copy(far.reader, writer))

    async def load(self, page: Page, address: str) -> Counter[str]:
        await page.goto("about:blank")
        self.answered = Counter()
        await page.goto(address)
        await asyncio.sleep(QUIET_SECONDS)
        return self.answered


async def measure() -> None:
    async with serving() as server:
        await _replies(server, "of four players", NAMES, "gzip")
        await _replies(server, "of eight players", _EIGHT, "br")
        await _loads(server)


async def _replies(server: Server, of: str, names: tuple[str, ...], encoding: str) -> None:
    phone, largest = await Phone.at(server), 0
    phone.encoding = encoding
    for seed in range(5):
        game = Game(seed, 10, endless=False, names=names)
        group = Group(game, (await phone.restore(game.record(0))).find(r"Location: (\S+)"))
        while not game.state.finished:
            reply = await group.tap(phone)
            largest = max(largest, len(reply.head) + len(reply.body))
    figure(f"largest reply to a tap, {of}", largest / 1000, "kB", 3, encoding)


async def _loads(server: Server) -> None:
    group, relay = await Group.under_way(await Phone.at(server), 0, 30), _Relay(server)
    port = (await asyncio.start_server(relay.serve, LOOPBACK, 0)).sockets[0].getsockname()[1]
    async with async_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        rule = f"--host-resolver-rules=MAP {PLAIN_HTTP_HOST} {LOOPBACK}"
        browser = await playwright.chromium.launch(executable_path=chromium, args=[rule])
        page = await browser.new_page(viewport={"width": 390, "height": 664}, locale="nl-NL")
        for host, how in ((PLAIN_HTTP_HOST, ", over plain http"), (LOOPBACK, "")):
            loaded = await relay.load(page, f"http://{host}:{port}{group.path}")
            needed = sum(loaded[path] for path in set(await page.evaluate(_NEEDED)))
            in_all = f"{loaded.total() / 1000:.1f} kB in {len(loaded)} requests in all"
            figure(f"until the board is usable{how}", needed / 1000, "kB", 45, in_all)
        loaded = await relay.load(page, f"http://{LOOPBACK}:{port}{group.path}")
        again = sum(path.startswith("/static/") for path in loaded)
        figure("static files fetched on a second visit", again, "", 0)
        await browser.close()
