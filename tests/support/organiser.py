"""A tournament's organiser, without a browser: it sends the forms that the pages show."""

from urllib.parse import urlsplit

from werkzeug.datastructures import MultiDict

from tests.support.scorer import Scorer, form_fields, soup, words

PLAYERS = (
    *("Anna", "Bram", "Cor", "Daan", "Eva", "Fleur", "Gijs", "Hanneke", "Ilse", "Joost"),
    *("Kees", "Lotte", "Maud", "Niek", "Olga", "Pim", "Roos", "Sem", "Teun", "Vera"),
)


def club(size):
    return [f"{PLAYERS[n % 20]} {n // 20 or ''}".strip() for n in range(size)]


def tournament_form(names, **fields):
    """Of short games. The names are accepted as they are read."""
    pasted = {"names": "\n".join(names), "checked": "1"}
    return {**pasted, "name": "Club night", "toepapp-limit": "2", **fields}


class NameCheck:
    """The page that shows how a pasted list was read. It is sent as a browser would."""

    def __init__(self, client, reply):
        self.client, self.status, self.form = (
            client,
            reply.status_code,
            soup(reply).select_one("#name-check"),
        )
        assert self.form, words(soup(reply).main)

    @property
    def players(self):
        return [it["value"] for it in self.form.select(".piece:has([checked]) [type=text]")]

    @property
    def questions(self):
        """Each with the answer that is chosen."""
        asked = self.form.select(".same-person")
        return {words(it.b): it.select_one("[checked]")["value"] for it in asked}

    @property
    def errors(self):
        return [words(each) for each in self.form.select("[role=alert]")]

    def change(self, shown, name=None, plays=True):
        """Of the pieces that show this text, the last."""
        field = [it for it in self.form.select(".piece [type=text]") if it["value"] == shown][-1]
        field["value"] = shown if name is None else name
        _tick(field.parent.select_one("[type=checkbox]"), plays)
        return self

    def answer(self, known, value, other=""):
        asked = self.form.select_one(f"[data-known='{known}']")
        for radio in asked.select("[type=radio]"):
            _tick(radio, radio["value"] == value)
        for field in asked.select("[type=text]"):
            field["value"] = other
        return self

    def send(self, **button):
        fields = self.form.select("input[type=hidden], input[type=text], input[checked]")
        data = MultiDict([(it["name"], it.get("value", "on")) for it in fields] + [*button.items()])
        return self.client.post(self.form["action"], data=data)

    def again(self, **button):
        return NameCheck(self.client, self.send(**button))


def _tick(field, is_ticked):
    field.attrs.pop("checked", None)
    if is_ticked:
        field["checked"] = ""


class Organiser:
    def __init__(self, client, link, number=1):
        self.client, self.link, self.path = client, link, f"{link}/tournaments/{number}"

    @classmethod
    def start(cls, client, names=PLAYERS[:8], link=None, **fields):
        """In the group at `link`, or in a new one."""
        address = f"{link}/tournaments/new" if link else "/tournament"
        reply = client.post(address, data=tournament_form(names, **fields))
        assert reply.status_code == 303, words(soup(reply).select_one("[role=alert]"))
        page = client.get(reply.headers["Location"]).headers["Location"]
        link, _, number = page.partition("/tournaments/")
        return cls(client, link, int(number))

    def page(self, path=""):
        reply = self.client.get(self.path + path)
        assert reply.status_code == 200
        return soup(reply)

    def form(self, action):
        return self.page().select_one(f"form[action$='/{action}']")

    def submit(self, form, **changes):
        return self.client.post(form["action"], data=form_fields(form) | changes)

    def press(self, action):
        """Returns what the page then says. That takes a client with cookies."""
        assert self.submit(self.form(action)).status_code == 303
        return " ".join(map(words, self.page().select("main .toast")))

    def draw(self):
        assert self.press("draw") == ""
        return self

    @property
    def seating(self):
        cards = self.page().select(".table-card")
        return [[name.text for name in card.select(".name")] for card in cards]

    def places_page(self, label, round_number=None):
        if round_number:
            return self.page(f"/rounds/{round_number}/{label}")
        return soup(self.client.get(self.page().select_one(f"#table-{label} a")["href"]))

    def table_link(self, label):
        return urlsplit(self.places_page(label).select_one("[data-link=table]")["href"]).path

    def guest(self, label):
        """A phone that has scanned this table's code."""
        return Scorer(self.client, self.table_link(label))

    def enter(self, label, places=None, round_number=None):
        """`places` is by name. Without them, the alphabet decides."""
        form = self.places_page(label, round_number).select_one("#places")
        seated = [each["data-player"] for each in form.select("[data-player]")]
        places = places or {name: place for place, name in enumerate(sorted(seated), 1)}
        chosen = {f"place-{seat}": places.get(name, "") for seat, name in enumerate(seated)}
        return self.submit(form, **chosen)

    def play_round(self):
        """Returns who sat where."""
        seating = self.draw().seating
        for label in range(1, len(seating) + 1):
            assert self.enter(label).status_code == 303
        return seating

    def change_players(self, arriving=(), leaving=()):
        reply = self.type_players(arriving, leaving)
        return NameCheck(self.client, reply).send() if arriving else reply

    def type_players(self, arriving=(), leaving=()):
        form = self.page("/players").select_one("main form")
        shown = [each["value"] for each in form.select("[name=shown]")]
        staying = [name for name in shown if name not in leaving]
        return self.submit(form, shown=shown, player=staying, names=", ".join(arriving))

    def swap(self, one, other):
        form = self.page("/swap").select_one("main form")
        ids = {it.text.rpartition(" (")[0]: it["value"] for it in form.select("#one option")}
        return self.submit(form, one=ids[one], other=ids[other])

    def final(self):
        form = self.page("/final").select_one("main form")
        return self.submit(form, finalist=[it["value"] for it in form.select("[checked]")])

    @property
    def ranking(self):
        """By name, best first: rank, games, wins and points."""
        rows = self.page("/results").select("#ranking [data-rank]")
        return {it["data-player"]: tuple(int(td.text) for td in it.select("td")) for it in rows}

    @property
    def points(self):
        return {name: row[-1] for name, row in self.ranking.items()}

    @property
    def watch_link(self):
        return self.client.get(f"{self.link}/wall").headers["Location"].removesuffix("/wall")

    @property
    def public_link(self):
        return self.page().select_one("[data-link=wall]")["href"].removesuffix("/wall")

    def close_round(self, how, **more):
        return self.submit(self.page("/close").select_one("#close"), round=how, **more)
