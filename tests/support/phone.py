"""A phone with a real browser, used by touch."""

import math
import shutil
import time
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from tests.support.scorer import Scorer

BOUNCE_MS, BOUNCE_PX = 520, 30  # a second tap sooner and nearer than this may be a bounce
REACTION_MS = 1050
# A name for loopback that the browser does not trust, as with a laptop on the pub's wifi.
PLAIN_HTTP_HOST = "laptop.test"
# The shell is much quicker: the whole browser builds a window with a toolbar for every phone.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
NOTHING_ON_ITS_WAY = """(() => {
    if (!document.querySelector("#waiting[hidden]")) return true;
    try {
        return !Object.keys(localStorage).some((key) => key.startsWith("outbox"));
    } catch {
        return true; // the test has blocked the storage
    }
})()"""
ALIKE = [
    *("Jan-Willem van der Berg", "Jan-Willem van den Berg", "Marie-Louise de Vries"),
    *("Marie-Louise de Vriend", "Annemarie Jansen", "Annemarie Janssen", "Annemieke", "Gijs"),
]
# The names that are too small or not all in sight, and the names and buttons that break in a word.
CUT_OFF = """(() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) =>
        each.getClientRects().length && !each.closest("[data-layout=result] #cards"));
    const words = (element) => [...element.childNodes].filter((node) => node instanceof Text)
        .flatMap((node) => [...node.data.matchAll(/[^\\s-]+/g)].map(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return [...range.getClientRects()].filter((box) => box.width);
        }));
    const breaks = (element) => words(element).some((boxes) => boxes.length > 1);
    const isOutside = (name) => {
        const room = name.closest("li, tr, .panel").getBoundingClientRect();
        return words(name).flat().some(({ left, right, top, bottom }) =>
            left < room.left - 1 || right > Math.min(room.right, innerWidth) + 1 ||
            top < room.top - 4 || bottom > room.bottom + 4);
    };
    const isSmall = (name) => parseFloat(getComputedStyle(name).fontSize) < 12.9;
    const isCut = (name) => breaks(name) || isOutside(name) || isSmall(name);
    const names = shown(".name, .player bdi").filter(isCut);
    return [...names, ...shown("button, .button").filter(breaks)].map((it) => it.textContent);
})()"""


def launch(playwright):
    """The Chromium on the PATH, else Playwright's own."""
    found = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    hosts = f"MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=found, args=[f"--host-resolver-rules={hosts}"]
    )


class Phone:
    def __init__(self, context, server):
        self.context, self.server, self.page = context, server, context.new_page()
        self.last = self.last_played = None

    def open(self, path):
        self.page.goto(self.server.url + path)
        return self

    def sit_down(self, *arguments, **settings):
        """In a new group. Returns another phone at it, which has no browser."""
        scorer = Scorer.start(self.server.client, *arguments, **settings)
        self.open(scorer.path)
        return scorer

    def scorer(self):
        """Another phone at the table whose board this one shows."""
        return Scorer(self.server.client, urlsplit(self.page.url).path)

    def type_names(self, names):
        for seat, name in enumerate(names):
            self.page.locator("[name=player]").nth(seat).fill(name)

    def choose(self, name):
        return self.tap(self.named(name, "radio"))

    def type_limit(self, limit):
        """On a form that sets up a game."""
        self.tap(self.page.locator("[name$=-limit][value=other]:visible"))
        self.page.locator("[name$=-limit-other]:visible").fill(str(limit))
        return self

    def card(self, name):
        return self.page.locator(f'[data-player="{name}"]')

    def button(self, text):
        """For "knock Anna", "undo" or "rematch"."""
        verb, _, name = text.strip().partition(" ")
        return (self.card(name) if name else self.page).locator(f"[data-action={verb}]")

    def tap(self, target, **options):
        """A tap that is meant: where the last one has just landed, it waits not to be a bounce."""
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self.last and math.dist(spot, self.last) < BOUNCE_PX:
            self.pause()
        target.tap(**options)
        self.last = spot
        return self

    def pause(self):
        """Until the next touch is no bounce, wherever it lands."""
        self.page.wait_for_timeout(BOUNCE_MS)

    def bounce(self, target, ms=200, between=None, drift=4):
        """Two touches on one spot. They carry their own times, so a busy machine changes nothing.

        `between` can wait for what the first one does to the screen.
        """
        target.scroll_into_view_if_needed()
        box, session = target.bounding_box(), self.context.new_cdp_session(self.page)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.pause()
        start = time.time()

        def touch(at, offset):
            points = [{"x": x + offset, "y": y + offset}]
            for kind, after, on in (("touchStart", 0, points), ("touchEnd", 0.01, [])):
                event = {"type": kind, "touchPoints": on, "timestamp": at + after}
                session.send("Input.dispatchTouchEvent", event)

        touch(start, 0)
        self.page.wait_for_timeout(ms)
        if between:
            between()
        touch(start + ms / 1000, drift)
        self.pause()
        return self

    def play(self, script):
        for text in map(str.strip, script.split(",")):
            if text.startswith(("plus", "minus")) and text == self.last_played:
                self.last = None  # every + and − counts
            self.tap(self.button(text))
            self.last_played = text
        return self

    def named(self, name, role="button"):
        return self.page.get_by_role(role, name=name, exact=True)

    def press(self, name, role="button"):
        return self.tap(self.named(name, role))

    def from_menu(self, name, role="link"):
        self.press("Menu")
        self.tap(self.page.locator("#menu").get_by_role(role, name=name, exact=True))

    def rare(self, name, label):
        """An action from a player's own menu."""
        self.tap(self.card(name).locator(".who")).press(label)
        return self

    def unfold(self, label):
        """A row of the player's menu that is open."""
        return self.tap(self.page.locator(".sheet summary:visible", has_text=label))

    def chooses(self, choice):
        """Between two versions of a game, once their page shows."""
        self.tap(self.page.locator(f"[data-choice={choice}]"))
        with self.page.expect_navigation():
            return self.press("Zo is het gegaan")

    def notices(self):
        """Wait until a person has had time to see what another phone did."""
        self.page.wait_for_timeout(REACTION_MS)
        return self

    def shows(self, *scores):
        expect(self.page.locator("[data-score]")).to_have_text([str(score) for score in scores])
        return self._heard()

    def says(self, selector, text):
        expect(self.page.locator(selector)).to_be_visible()
        expect(self.page.locator(selector)).to_contain_text(text)
        return self._heard()

    def _heard(self):
        """The screen is ahead of the server, which a test may ask next."""
        self.until(NOTHING_ON_ITS_WAY)
        return self

    def settled(self):
        """Wait until the server has answered every tap."""
        self.until("!Object.keys(localStorage).some((key) => key.startsWith('outbox'))")
        return self

    def ready(self):
        """Wait for the twin and its facts."""
        facts = "JSON.parse(localStorage[`board${location.pathname}`] ?? '{}').facts"
        self.until(f"{facts} && Boolean(await import(document.querySelector('#twin').href))")
        return self

    def goes_offline(self):
        self.ready().context.set_offline(True)
        return self

    def goes_online(self):
        self.context.set_offline(False)
        return self

    def saved_for_offline(self):
        """Wait until the board, and the pages that it saves, would open without a connection."""
        paths = "[location.pathname, '/', ...document.body.dataset.otherPages.split(' ')]"
        saved = f"(await Promise.all({paths}.map((path) => caches.match(path)))).every(Boolean)"
        self.until(f"navigator.serviceWorker.controller && {saved}")
        return self

    def until(self, condition):
        # Not wait_for_function: it uses eval, which the Content-Security-Policy forbids.
        for _ in range(400):
            try:
                if self.page.evaluate(f"async () => {condition}"):
                    return
            except Error as error:  # a page that reloads itself is asked again
                if "context was destroyed" not in error.message:
                    raise
            self.page.wait_for_timeout(50)
        raise AssertionError(condition)

    def slow_down(self, latency):
        session = self.context.new_cdp_session(self.page)
        session.send("Network.enable")
        limits = {"latency": latency, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", {"offline": False, **limits})

    def overflow(self):
        """How far the page scrolls, sideways and down."""
        size = self.page.viewport_size
        root = "document.documentElement"
        width, height = self.page.evaluate(f"[{root}.scrollWidth, {root}.scrollHeight]")
        return width - size["width"], height - size["height"]
