"""A group's logbook, as its page shows it."""

import re

from tests.support.scorer import words


class Logbook:
    def __init__(self, scorer, page=1):
        self.scorer = scorer
        self.items = scorer.page(f"/changes?page={page}").select("[data-change]")

    @property
    def lines(self):
        """Newest first, without their times."""
        told = (words(each.div) for each in self.items)
        return [re.sub(r" \d\d:\d\d ·", " ·", each) for each in told]

    @property
    def without_phones(self):
        return [re.sub(r"this phone|phone \d+", "", line) for line in self.lines]

    def why_not(self, index=0):
        item = self.items[index]
        assert not item.select("[data-action=undo]")
        return words(item.select_one(".why-not"))

    def undo(self, index=0):
        form = self.items[index].select_one("[data-action=undo]").find_parent("form")
        assert "Undone." in self.scorer.said(self.scorer.submit(form))
        return Logbook(self.scorer)
