"""The board in Chromium: how soon a tap shows, and how soon an evening without a signal is sent."""

import asyncio
from statistics import median
from time import perf_counter

from playwright.async_api import CDPSession, Page

from scripts.benchmark.browser import Relay, browsing
from scripts.benchmark.harness import Phone, serving
from scripts.benchmark.play import EIGHT_NAMES, NAMES, Game
from scripts.benchmark.report import figure

SLOWDOWN = 4
TOUCH_SECONDS, BOUNCE_SECONDS = 0.08, 0.55
BASELINE_TAPS = 11
GAMES, TAPS_A_GAME = 10, 50
# From a click until the board has changed, and from the finger's lifting until that is drawn.
# The baseline is a page whose script answers a tap by changing one digit.
_TIME_TAPS = """() => {
    Object.assign(window, { times: [], isBaseline: false });
    addEventListener("click", (event) => {
        const [before, start] = [document.forms.board.textContent, performance.now()];
        const time = { changed: Infinity };
        const changes = new MutationObserver(() => {
            const isNew = document.forms.board.textContent !== before;
            if (isNew) time.changed = performance.now() - start;
            changes.disconnect();
        });
        changes.observe(document.forms.board, { subtree: true, childList: true });
        if (isBaseline) {
            event.preventDefault();
            document.querySelector("[data-score]").textContent = times.length % 10;
        }
        requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            const drawn = () => performance.now() - event.timeStamp;
            port1.onmessage = () => times.push({ ...time, drawn: drawn() });
            port2.postMessage(null);
        });
    }, true);
}"""
_CENTRE = """(value) => {
    const box = document.querySelector(`#board [value="${value}"]`).getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}"""
_SUBMIT = """(values) => values.forEach((value) => {
    document.forms.board.requestSubmit(document.querySelector(`#board [value="${value}"]`));
})"""
_WAITING = "Object.keys(localStorage).filter((key) => key.startsWith('outbox')).length"


async def measure() -> None:
    async with serving() as server, browsing(server) as (page, relay):
        await _catch_up(page, relay)
        await _taps(page, relay, NAMES)
        await _taps(page, relay, EIGHT_NAMES)


async def _sit_down(page: Page, relay: Relay, game: Game) -> str:
    reply = await (await Phone.at(relay.server)).restore(game.record(0))
    path, relay.latency = reply.find(r"Location: (\S+)"), 0
    await relay.load(page, path)
    return path


async def _taps(page: Page, relay: Relay, names: tuple[str, ...]) -> None:
    """A whole game and its rematch, while the server takes two seconds."""
    game = Game(1, 15, endless=False, names=names)
    await _sit_down(page, relay, game)
    relay.latency = 2
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await page.evaluate(_TIME_TAPS)
    while not game.state.finished:
        await _tap(page, session, game.step())
    await _tap(page, session, "rematch")
    times = await page.evaluate("isBaseline = true, times.splice(0)")
    for _ in range(BASELINE_TAPS):
        await _tap(page, session, "win 0")
    least = median(each["drawn"] for each in await page.evaluate("times"))
    await session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    changed, drawn = [each["changed"] for each in times], median(each["drawn"] for each in times)
    figure(f"the board has changed, of {len(names)} players", median(changed), "ms", 50)
    figure(f"the slowest of those {len(times)} taps", max(changed), "ms", 50)
    figure("and is drawn", drawn, "ms", 50, f"{drawn / least:.1f}× one digit ({least:.0f} ms)")


async def _tap(page: Page, session: CDPSession, value: str) -> None:
    """Not Playwright's own tap, which runs its checks in the page while the tap is timed."""
    points = [await page.evaluate(_CENTRE, value)]
    await session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    await asyncio.sleep(TOUCH_SECONDS)
    await session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await asyncio.sleep(BOUNCE_SECONDS)


def _whole_game(seed: int) -> list[str]:
    """A point given and taken back fills it up to its number of taps."""
    game = Game(seed, 10, endless=False)
    taps = []
    while not game.state.finished:
        taps.append(game.step())
    filling = ["plus 0", "undo"] * TAPS_A_GAME
    return [*filling[: (TAPS_A_GAME - len(taps)) // 2 * 2], *taps, "rematch"]


async def _catch_up(page: Page, relay: Relay) -> None:
    path = await _sit_down(page, relay, Game(0, 10, endless=False))
    taps = [tap for seed in range(GAMES) for tap in _whole_game(seed)]
    await page.context.set_offline(True)
    await page.evaluate(_SUBMIT, taps)
    assert await page.evaluate(_WAITING) == len(taps)
    await asyncio.sleep(2)
    relay.latency, start = 0.3, perf_counter()
    await page.context.set_offline(False)
    while await page.evaluate(_WAITING):
        await asyncio.sleep(0.02)
    seconds = perf_counter() - start
    note = f"{len(taps) * relay.latency / seconds:.0f}× sooner than one at a time"
    figure(f"{len(taps)} taps over {GAMES} games arrive", seconds, "s", 5, note)
    backup = await (await Phone.at(relay.server)).get(f"{path}/backup.json")
    stored = backup.text.count('"type"') + GAMES
    figure("taps lost or counted twice", abs(stored - len(taps)), "", 0)
