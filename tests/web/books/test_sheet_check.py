"""The page that shows how a sheet was read, and takes answers."""

import pytest

from scoreboard.language import signed_euros
from tests.support.database import contents
from tests.support.old_scores import SHEET, answer, confirm, imported, preview
from tests.support.scorer import Scorer, soup, words
from tests.support.sheets import BALANCES, SAMPLES

ANSWERS = {"month-first.csv": {"order": "month-first"}, "mac-roman.csv": {"name zo‘": "Zoë"}}


def sample(scorer, name):
    return preview(scorer, (SAMPLES / name).read_bytes())


def said(shown, selector):
    return " ".join(map(words, soup(shown).select(selector)))


@pytest.mark.parametrize("name", BALANCES)
def test_a_sample_gives_its_balances(scorer, name):
    assert confirm(scorer.client, sample(scorer, name), **ANSWERS.get(name, {})).status_code == 303
    assert scorer.balances().items() >= {(n, signed_euros(c)) for n, c in BALANCES[name].items()}
    assert scorer.balances().keys() <= {"Anna", "Cor", *BALANCES[name]}


def test_what_is_left_out_says_why_and_a_tap_counts_it(app, scorer):
    shown, before = sample(scorer, "dated-total.csv"), contents(app)
    assert said(shown, ".remark p") == (
        "Left out: the sum of other rows. Potje · Left out: a count of games or players."
    )
    counted = answer(scorer.client, shown, take=soup(shown).select_one("[name=take]")["value"])
    assert said(answer(scorer.client, counted), "#read .amount") == "+€4.00 −€6.00 +€2.00"
    assert contents(app) == before


def test_amounts_that_the_page_has_not_shown_are_shown_before_they_are_stored(scorer):
    shown = confirm(scorer.client, preview(scorer), **{"role 3": "out"})
    assert ("other amounts" in shown.text, scorer.transfers()) == (True, [])
    assert confirm(scorer.client, shown).status_code == 303
    assert scorer.balances()["Anna"] == "+€1.50"


def test_dates_that_could_be_either_are_shown_in_words_and_can_be_switched(scorer):
    shown = sample(scorer, "month-first.csv")
    assert said(shown, "#order.question label") == "1 March 3 January"
    switched = answer(scorer.client, shown, order="month-first")
    assert said(switched, ".given small") == "3 Jan 2025 7 Feb 2025 7 Mar 2025"


def test_without_a_year_nothing_is_stored_until_one_is_typed(scorer):
    shown = confirm(scorer.client, preview(scorer, "Datum;Anna;Bram\n6-mrt;1;-1"))
    assert ("Type a year" in shown.text, scorer.transfers()) == (True, [])
    assert confirm(scorer.client, shown, **{"year 1:2": "2024"}).status_code == 303
    assert scorer.standings("period=2024-03")[0][-1] == "+€1.00"


@pytest.mark.parametrize(("same", "name"), [("yes", "Zoë"), ("no", "Zoe")])
def test_a_near_match_must_be_answered(client, same, name):
    scorer = Scorer.start(client, ["Zoë", "Bram"])
    shown = confirm(client, preview(scorer, "Datum;Zoe;Bram\n6-3-2025;1;-1"))
    assert "Is Zoe the same player as Zoë?" in said(shown, "legend")
    assert confirm(client, shown, **{"same zoe": same}).status_code == 303
    assert scorer.transfers() == [("Bram", name, 100)]


def test_a_long_sheet_shows_its_ends_and_its_bad_row_which_can_be_left_out(app, scorer):
    games = "6-3-2025;1;-1\n" * 300
    shown, before = (
        preview(scorer, f"Datum;Anna;Bram\n{games}7-3-2025;1;-1o\n{games}"),
        contents(app),
    )
    assert said(shown, ".given th [aria-hidden]") == "1 2 3 4 5 6 7 8 302 600 601 602"
    assert (confirm(scorer.client, shown).status_code, contents(app)) == (422, before)
    opened = answer(scorer.client, shown, open="9", take="out 302")
    assert " 107 108 302 " in said(opened, ".given th [aria-hidden]")
    assert confirm(scorer.client, opened).status_code == 303
    assert scorer.transfers() == [("Bram", "Anna", 60_000)]


def test_pasted_text_can_be_corrected_on_the_page(scorer):
    shown = scorer.post("/import", pasted=SHEET.replace("-2,00", "-2,10"))
    assert confirm(scorer.client, answer(scorer.client, shown, scores=SHEET)).status_code == 303


def test_a_sheets_text_stays_text(scorer):
    page = soup(preview(scorer, '<i>1</i>\nDatum;<i>A;"<i>""B";<i>\n6-3-2025;1;-1;<i>\n<i>;1;<i>2'))
    assert (page.select("main i"), page.select("#read input")[1]["value"]) == ([], '<i>"B')


def test_a_form_whose_sheet_is_damaged_is_refused(scorer):
    assert "damaged" in confirm(scorer.client, preview(scorer), sheet="abc").text
    assert imported(scorer).transfers()
