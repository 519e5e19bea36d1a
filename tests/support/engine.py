"""A phone with WebKit or Firefox, on a virtual screen, used with a thumb that bounces.

Selenium only looks and types. The clicks are the screen's own, so they keep their pace and their
times whatever the page is doing.
"""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from tests.support.phone import BOUNCE_MS, NOTHING_ON_ITS_WAY

ENGINES = ["webkit", "webkit-without-popovers", "firefox"]
WIDTH, HEIGHT = 390, 664
GAP_MS = 150
# Without this, the toolbar keeps the window wider than a phone.
NARROW_GTK = "* { min-width: 0; padding: 0; margin: 0; }"

FIND = """const [selector, text] = arguments;
    const onTop = (each) => {
        each.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = each.getBoundingClientRect();
        return width && each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const named = (each) => [each.ariaLabel, each.textContent.trim()].includes(text);
    const all = document.readyState === "complete" ? document.querySelectorAll(selector) : [];
    return [...all].filter((each) => !text || named(each)).find(onTop);"""
CENTRE = """const { x, y, width, height } = arguments[0].getBoundingClientRect();
    return [x + width / 2, y + height / 2];"""


@contextmanager
def virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "900x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield ":" + screen.stdout.readline().strip()
        finally:
            screen.terminate()


def start_driver(engine, environment):
    if engine == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        options.enable_bidi = True
        # Without a speech service on the machine, a warning bar would push the page down.
        options.set_preference("media.webspeech.synth.dont_notify_on_error", True)
        service = webdriver.FirefoxService(shutil.which("geckodriver"), env=environment)
        driver = webdriver.Firefox(options, service)
        driver.set_window_rect(0, 0, 600, 860)
        size = {"width": WIDTH, "height": HEIGHT}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        return driver
    style = Path(environment["XDG_CONFIG_HOME"], "gtk-3.0/gtk.css")
    style.parent.mkdir(parents=True)
    style.write_text(NARROW_GTK)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    if engine == "webkit-without-popovers":
        options.add_argument("--features=-PopoverAttribute")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    driver = webdriver.WebKitGTK(options=options, service=service)
    toolbar = driver.execute_script("return outerHeight - innerHeight")
    driver.set_window_size(WIDTH, HEIGHT + toolbar)
    return driver


class EnginePhone:
    def __init__(self, engine, display, home, server, pictures):
        self.engine, self.server, self.pictures = engine, server, pictures
        folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CONFIG", "CACHE", "DATA")}
        self.environment = {**os.environ, **folders, "DISPLAY": display}
        self.driver = start_driver(engine, self.environment)

    def find_the_screen(self):
        """Where the page's corner is, by where it sees the pointer."""
        self.open("/?language=nl")
        self.run("onmousemove = (event) => (window.pointer = [event.clientX, event.clientY])")
        for nudge in range(100):
            self.xdotool("mousemove", 200 + nudge, 400)
            time.sleep(0.2)
            if self.run("return window.pointer"):
                time.sleep(0.5)
                x, y = self.run("return window.pointer")
                self.corner = 200 + nudge - x, 400 - y
                return self
        raise AssertionError("The page does not see the pointer")

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, path):
        self.driver.get(self.server.url + path)
        return self

    def until(self, look, wanted=None):
        """What `look` returns, once that is `wanted`, or else anything true."""
        found = None
        for _ in range(300):
            try:
                found = look()
            except (WebDriverException, TypeError) as error:
                found = error  # the page is being replaced: a script then fails, or gives None
            else:
                if found == wanted if wanted is not None else found:
                    return found
            time.sleep(0.1)
        self.picture("failure")
        raise AssertionError(f"Wanted {wanted!r}, found {found!r}")

    def find(self, selector, text=None):
        return self.until(lambda: self.run(FIND, selector, text))

    def tap(self, selector, text=None, bounce=True):
        x, y = self.run(CENTRE, self.find(selector, text))
        spot = round(self.corner[0] + x), round(self.corner[1] + y)
        self.xdotool("mousemove", *spot, "click", "--repeat", 1 + bounce, "--delay", GAP_MS, 1)
        time.sleep(BOUNCE_MS / 1000)
        return self

    def press(self, text):
        return self.tap("a, button, summary", text)

    def play(self, script):
        """As in "knock Anna, undo". A + or − is tapped once, because every one counts."""
        for text in script.split(","):
            verb, *name = text.split()
            card = f"[data-player={name[0]}]" if name else ""
            self.tap(f"{card} [data-action={verb}]", bounce=verb not in ("plus", "minus"))
        return self

    def type(self, selector, *texts):
        self.find(selector)
        for index, text in enumerate(texts):
            field = self.driver.find_elements(By.CSS_SELECTOR, selector)[index]
            field.clear()
            field.send_keys(text)
        return self

    def type_limit(self, preset, limit):
        self.tap(f"[name={preset}-limit][value=other]")
        return self.type(f"#{preset}-limit", str(limit))

    def texts(self, selector):
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter((each) => each.getClientRects().length).map((each) => each.textContent)"""
        return [" ".join(text.split()) for text in self.run(script, selector)]

    def shows(self, *scores):
        self.until(lambda: self.texts("[data-score]"), [str(score) for score in scores])
        return self._heard()

    def says(self, selector, text):
        self.until(lambda: text in " ".join(self.texts(selector)))
        return self._heard()

    def _heard(self):
        self.until(lambda: self.run(f"return {NOTHING_ON_ITS_WAY}"))
        return self

    def picture(self, name):
        self.driver.save_screenshot(self.pictures / f"{self.engine}-{name}.png")
        return self
