"""Two phones that played apart, and the page on which people choose between their versions."""

from tests.support.scorer import Scorer, soup, words

FOUR = ["Anna", "Bram", "Cor", "Dirk"]


class Choices:
    def __init__(self, scorer, address):
        self.scorer, self.address = scorer, address
        self.page = soup(scorer.client.get(address))

    @classmethod
    def after(cls, scorer, taps):
        """Of the version that these taps, which waited, have become."""
        return cls(scorer, scorer.send_all(taps).json["news"]["address"])

    def option(self, choice):
        return self.page.select_one(f"[data-choice={choice}]")

    def scores(self, choice):
        return [int(it.text) for it in self.option(choice).select(".figures b") if it.text != "–"]

    @property
    def rounds(self):
        """Of each of the two."""
        columns = self.page.select(".two-versions .told")
        return [[words(it) for it in column.select("span")] for column in columns]

    def submit(self, choice):
        return self.scorer.submit(self.page.select_one("#choose"), choice=choice)

    def choose(self, choice):
        """Returns the scorer, on the board as it then is."""
        assert self.submit(choice).status_code == 303
        self.page = soup(self.scorer.client.get(self.address))
        assert self.option(choice).input.has_attr("checked")
        return self.scorer.look()


def apart(client, mine, theirs, before=None, names=FOUR, **settings):
    """The phone that waited, and its taps."""
    scorer = Scorer.start(client, names, **settings)
    taps = (scorer.play(before) if before else scorer).waiting(mine)
    scorer.another_phone().play(theirs)
    return scorer, taps


def meet(*arguments, **settings):
    return Choices.after(*apart(*arguments, **settings))


def won(scorer):
    """Each player's cents, by the standings."""
    return {row[1]: row[-1] for row in scorer.standings()}


def history(scorer):
    return [words(each.b or each) for each in scorer.page("/history").select(".lines > li > a")]
