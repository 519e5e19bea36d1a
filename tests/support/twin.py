"""The twin in a blank page, with no server behind it."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from scoreboard.web.core.assets import FILES, script_name

STATIC = Path(__file__).parents[2] / "static"


class Twin:
    """Its page can import a module as it is written, or "/served.js": all of it, translated."""

    def __init__(self, phone, language="en", path="/t/any"):
        self.page, self.language = phone.page, language
        self.page.route("**/*", self._answer)
        self.page.goto(phone.server.url + path)

    def _answer(self, route):
        path = urlsplit(route.request.url).path
        if path == "/served.js":
            route.fulfill(
                body=FILES[script_name("twin", self.language)], content_type="text/javascript"
            )
        elif path.endswith(".js"):
            route.fulfill(path=STATIC / path.lstrip("/"))
        else:
            route.fulfill(body=f"<html lang={self.language}>", content_type="text/html")

    def run(self, function, given=None):
        """As JSON text both ways, which is many times quicker than Playwright's own way."""
        script = f"async (text) => JSON.stringify(await ({function})(JSON.parse(text)))"
        return json.loads(self.page.evaluate(script, json.dumps(given)))
