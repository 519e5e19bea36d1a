"""A phone with a real browser, used by touch."""

import shutil

from playwright.sync_api import expect

from tests.support.scorer import Scorer

BOUNCE_MS = 520  # a second tap on the same button sooner than this is a bounce
# A name for loopback that the browser does not trust, as with a laptop on the pub's wifi.
PLAIN_HTTP_HOST = "laptop.test"


def launch(playwright):
    """The Chromium on the PATH, else Playwright's own."""
    hosts = f"MAP {PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        args=[f"--host-resolver-rules={hosts}"],
    )


class Phone:
    def __init__(self, context, server):
        self.context, self.server, self.page = context, server, context.new_page()
        self.last = None

    def open(self, path):
        self.page.goto(self.server.url + path)
        return self

    def sit_down(self, *arguments, **settings):
        """At a new table. Returns another phone at it, which has no browser."""
        scorer = Scorer.start(self.server.client, *arguments, **settings)
        self.open(scorer.path)
        return scorer

    def type_names(self, names):
        for seat, name in enumerate(names):
            self.page.locator("[name=player]").nth(seat).fill(name)

    def card(self, name):
        return self.page.locator(f'[data-player="{name}"]')

    def button(self, text):
        """For "knock Anna", "undo" or "rematch"."""
        verb, _, name = text.strip().partition(" ")
        return (self.card(name) if name else self.page).locator(f"[data-action={verb}]")

    def play(self, script):
        for text in map(str.strip, script.split(",")):
            if text == self.last and not text.startswith(("plus", "minus")):
                self.page.wait_for_timeout(BOUNCE_MS)
            self.button(text).tap()
            self.last = text
        return self

    def press(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).tap()

    def from_menu(self, name, role="link"):
        self.press("Menu")
        self.page.locator("#menu").get_by_role(role, name=name, exact=True).tap()

    def rare(self, name, label):
        """An action from a player's own menu."""
        self.card(name).locator(".who").tap()
        self.press(label)

    def shows(self, *scores):
        expect(self.page.locator("[data-score]")).to_have_text([str(score) for score in scores])
        return self

    def says(self, selector, text):
        expect(self.page.locator(selector)).to_be_visible()
        expect(self.page.locator(selector)).to_contain_text(text)

    def settled(self):
        """Wait until the server has answered every tap."""
        self.until("!Object.keys(localStorage).some((key) => key.startsWith('outbox'))")
        return self

    def saved_for_offline(self):
        """Wait until the board on screen would open again without a connection."""
        saved = "(await (await caches.match(location.pathname))?.text())"
        board = '`data-version="${document.forms.board.dataset.version}"`'
        self.until(f"navigator.serviceWorker.controller && {saved}?.includes({board})")
        return self

    def until(self, condition):
        # Not wait_for_function: it uses eval, which the Content-Security-Policy forbids.
        for _ in range(400):
            if self.page.evaluate(f"async () => {condition}"):
                return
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
