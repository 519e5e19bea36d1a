"""Bytes on the wire, headers included, counted between Chromium and the server."""

from scripts.benchmark.browser import PLAIN_HTTP_HOST, browsing
from scripts.benchmark.harness import LOOPBACK, Phone, Server, serving
from scripts.benchmark.play import EIGHT_NAMES, NAMES, Game, Group
from scripts.benchmark.report import figure

_PATHS = """(files) => [location, ...document.querySelectorAll(files)]
    .map((each) => new URL(each.src ?? each.href).pathname)"""
_TO_BE_USABLE = "script[src], link[rel=stylesheet]"  # tests/browser plays a game on nothing else
_TO_PLAY_OFFLINE = f"{_TO_BE_USABLE}, link[rel=later]"


async def measure() -> None:
    async with serving() as server:
        await _replies(server, "of four players", NAMES, "gzip")
        await _replies(server, "of eight players", EIGHT_NAMES, "br")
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
    group = await Group.under_way(await Phone.at(server), 0, 30)
    async with browsing(server) as (page, relay):
        for host, how, most in ((PLAIN_HTTP_HOST, ", over plain http", 45), (LOOPBACK, "", 30)):
            loaded = await relay.load(page, group.path, host)
            usable = await page.evaluate(_PATHS, _TO_BE_USABLE)
            offline = await page.evaluate(_PATHS, _TO_PLAY_OFFLINE)
            offline += [f"{group.path}/state", "/service-worker.js"]
            in_all = f"{loaded.total() / 1000:.1f} kB in {len(loaded)} requests in all"
            figure(
                f"until the board is usable{how}",
                sum(map(loaded.__getitem__, usable)) / 1000,
                "kB",
                most,
            )
            figure(
                f"all that offline play needs{how}",
                sum(map(loaded.__getitem__, offline)) / 1000,
                "kB",
                60,
                in_all,
            )
        loaded = await relay.load(page, group.path)
        again = sum(path.startswith("/static/") for path in loaded)
        figure("static files fetched on a second visit", again, "", 0)
