"""The page on which an earlier round is changed."""

from tests.support.scorer import form_fields, soup, words

FOUR = ["Anna", "Bram", "Cor", "Zoë"]


class Editor:
    def __init__(self, scorer, line, game=1):
        """`line` counts from 1."""
        self.scorer = scorer
        link = scorer.page(f"/games/{game}").select(".story a")[line - 1]
        self.page = soup(scorer.client.get(link["href"]))

    def press(self, *labels):
        for label in labels:
            found = self.page.select("main a, main [name=change]")
            self.use(next(it for it in found if label in (it.get("aria-label"), words(it))))
        return self

    def use(self, control):
        if form := control.name == "button" and control.find_parent("form"):
            fields = form_fields(form) | {"change": control["value"]}
            reply = self.scorer.client.get(form["action"].split("#")[0], query_string=fields)
        else:
            reply = self.scorer.client.get(control["href"])
        assert reply.status_code == 200
        self.page = soup(reply)

    @property
    def effect(self):
        return words(self.page.select_one("#effect"))

    def confirm(self):
        self.reply = self.scorer.submit(self.page.select_one("#effect"))
        assert self.reply.status_code == 303
        return self.scorer.look()
