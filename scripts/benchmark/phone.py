"""The board in Chromium: how soon a tap shows, and how soon an evening without a signal is sent."""

import asyncio
from statistics import median
from time import perf_counter

from playwright.async_api import CDPSession, Page

from scripts.benchmark.browser import Relay, browsing
from scripts.benchmark.harness import Phone, serving
from scripts.benchmark.play import EIGHT_NAMES, NAMES, Game
from scripts.benchmark.report import figure, ratio

SLOWDOWN = 4
TOUCH_SECONDS, BOUNCE_SECONDS = 0.08, 0.55
BASELINE_EVERY = 3
GAMES, TAPS_A_GAME = 10, 50
# From the finger's lifting until the board is drawn, in seconds; null if it has not changed.
# The baseline is the same page, on which a script answers a tap by changing one digit.
_TIME_TAPS = """() => {
    Object.assign(window, { times: { taps: [], baseline: [] }, side: "taps" });
    let before;
    addEventListener("pointerdown", () => before = document.forms.board.textContent);
    addEventListener("click", (event) => {
        if (side === "baseline") {
            event.preventDefault();
            const score = document.querySelector("[data-score]");
            score.textContent = (Number(score.textContent) + 1) % 10;
        }
        requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => {
                const seconds = (performance.now() - event.timeStamp) / 1000;
                times[side].push(document.forms.board.textContent === before ? null : seconds);
            };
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
        if len(game.actions) % BASELINE_EVERY == 0:
            await _tap(page, session, "win 0", "baseline")
        await _tap(page, session, game.step())
    await _tap(page, session, "rematch")
    times = await page.evaluate("times")
    await session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    drawn, digit = times["taps"], times["baseline"]
    assert None not in drawn, "a tap did not show in the next frame"
    ratio(f"a tap is drawn / one digit, {len(names)} players", drawn, digit, 1.4)
    figure(f"the slowest of those {len(drawn)} taps", max(drawn) / median(digit), "×", 3)


async def _tap(page: Page, session: CDPSession, value: str, side: str = "taps") -> None:
    """Not Playwright's own tap, which runs its checks in the page while the tap is timed."""
    await page.evaluate("(now) => side = now", side)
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
    arrive = f"{len(taps)} taps over {GAMES} games / one round trip"
    figure(arrive, seconds / relay.latency, "×", 16, f"{seconds:.1f} s")
    backup = await (await Phone.at(relay.server)).get(f"{path}/backup.json")
    stored = backup.text.count('"type"') + GAMES
    figure("taps lost or counted twice", abs(stored - len(taps)), "", 0)
