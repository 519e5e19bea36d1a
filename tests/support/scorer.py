"""A phone in a group, without a browser: it sends what the board's script would."""

import re
import secrets
from dataclasses import asdict
from types import SimpleNamespace
from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from scoreboard.rules import Settings
from scoreboard.web.games.setup_form import field_name
from tests.support.notation import LETTERS

NAMES = ("Anna", "Bram", "Cor")
SETTINGS = asdict(Settings())
BY_SCRIPT = {"HX-Request": "true"}


def soup(response):
    return BeautifulSoup(response.text, "lxml")


def words(element):
    return " ".join(element.get_text(" ").split())


def setup_form(names=NAMES, preset="toepapp", **settings):
    fields = {field_name(preset, name): value for name, value in settings.items()}
    return {"player": list(names), "preset": preset, **fields}


def form_fields(form):
    """Its text and hidden fields."""
    inputs = form.select("input[name]:not([type=checkbox], [type=radio], [type=file])")
    return {each["name"]: each.get("value", "") for each in inputs}


class Scorer:
    def __init__(self, client, path):
        self.client, self.path = client, path
        self.phone = secrets.token_urlsafe(9)
        self.look()

    @classmethod
    def start(cls, client, names=NAMES, preset="toepapp", **settings):
        response = client.post("/", data=setup_form(names, preset, **settings))
        assert response.status_code == 303
        return cls(client, response.headers["Location"])

    def another_phone(self):
        return Scorer(self.client, self.path)

    def look(self):
        self.html = self.client.get(self.path).text
        return self

    @property
    def board(self):
        return BeautifulSoup(self.html, "lxml")

    @property
    def scores(self):
        return [int(score) for score in re.findall(r'data-score="(\d+)"', self.html)]

    @property
    def version(self):
        return int(re.search(r'data-version="(\d+)"', self.html)[1])

    def fields(self, text, **more):
        """For a tap such as "knock B", made on the board as this phone last saw it."""
        if text.strip() == "next-round":
            text = re.search(r'value="(next-round \d+)"', self.html)[1]
        words = [str(LETTERS.index(word)) if word in [*LETTERS] else word for word in text.split()]
        return {
            **dict(re.findall(r'name="(game|seen|mark|sitting|round)" value="([^"]+)"', self.html)),
            "tap": " ".join(words),
            "id": secrets.token_urlsafe(9),
            "phone": self.phone,
            **more,
        }

    def send(self, fields):
        """One tap. Of a refused one, the reply holds the reason as `text`, and `anyway`."""
        response = self.send_all([fields])
        refusal = response.status_code == 409 and response.json["refused"].get(fields["id"])
        if refusal:
            response = SimpleNamespace(
                status_code=409, text=refusal["why"], anyway=refusal["anyway"]
            )
        return response

    def send_all(self, taps):
        response = self.client.post(self.path, json=taps, headers=BY_SCRIPT)
        if response.status_code == 200:
            self.html = response.text
        return response

    def waiting(self, script, **more):
        """Taps made one on top of the other without a connection, also past a rematch."""
        taps, place = [], {}
        for text in map(str.strip, script.split(",")):
            follows = taps[-1]["id"] if taps else None
            taps.append(self.fields(text, **{"late": 1, "follows": follows, **place, **more}))
            if text == "rematch":
                place = {"game": int(taps[-1]["game"]) + 1, "seen": 0, "mark": "", "round": 1}
        return taps

    def tap(self, text, **more):
        return self.send(self.fields(text, **more))

    def play(self, script):
        for text in script.split(","):
            response = self.tap(text)
            assert response.status_code == 200, (text, response.text)
        return self

    def join(self, name, after="A", **more):
        return self.tap(f"join {after}", newcomer=name, **more)

    @property
    def players(self):
        return [card["data-player"] for card in self.board.select("#cards [data-player]")]

    @property
    def places(self):
        """On the end screen, by name."""
        rows = self.board.select(".places li")
        return {row.select_one(".name").text: row.select_one(".rank").text for row in rows}

    def shown(self, selector):
        return words(self.board.select_one(selector))

    def stories(self, number=1):
        """What the rounds say, without the money."""
        found = self.page(f"/games/{number}").select(".story")
        return [
            " ".join("".join(each.find_all(string=True, recursive=False)).split()) for each in found
        ]

    def finish(self, winner="A"):
        while 'class="result"' not in self.html:
            self.play(f"win {winner}")
        return self

    def get(self, path):
        return self.client.get(self.path + path)

    def post(self, path, **fields):
        return self.client.post(self.path + path, data=fields)

    def page(self, path):
        response = self.get(path)
        assert response.status_code == 200
        return soup(response)

    def submit(self, form, **changes):
        """Send a form of a page as a browser would."""
        return self.client.post(form["action"], data=form_fields(form) | changes)

    def said(self, reply):
        """The words of the page that a form leads to."""
        if reply.status_code == 303:
            reply = self.client.get(reply.location, follow_redirects=True)
        return words(soup(reply))

    def watch_path(self):
        return urlsplit(self.page("/links").select_one("[data-link=watch]")["href"]).path

    def player_paths(self):
        links = self.page("/table").select("a[href*='/players/']")
        return {words(a.span): urlsplit(a["href"]).path.removeprefix(self.path) for a in links}

    def transfers(self):
        lines = self.page("/settle").select("[data-from]")
        return [(line["data-from"], line["data-to"], int(line["data-cents"])) for line in lines]

    def standings(self, query=""):
        """Each row's cells: rank, name, wins, games, win rate, form and money."""
        rows = self.page(f"/statistics?{query}").select("[data-rank]")
        for row in rows:
            for mark in row.select(".form i"):
                mark.string = "-"
        return [tuple(cell.text.strip() for cell in row.select("th, td")) for row in rows]

    def balances(self):
        rows = self.page("/settle").select("#balances li")
        return {row.bdi.text: row.select_one(".amount").text for row in rows}

    def paper(self, scores, path="/paper", date="2026-03-06", preset="toepapp", **fields):
        """`scores` is by name. Other fields are settings, or are written with _ for -."""
        typed = {f"score-{seat}": score for seat, score in enumerate(scores.values())}
        for name, value in fields.items():
            typed[field_name(preset, name) if name in SETTINGS else name.replace("_", "-")] = value
        return self.post(path, player=list(scores), preset=preset, date=date, **typed)

    def actions(self):
        return self.get("/record.json").json["actions"]
