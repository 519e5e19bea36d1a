"""A sheet that is uploaded again, with an evening corrected."""

import pytest

from tests.support.groups import restored
from tests.support.old_scores import SHEET, confirm, imported, preview
from tests.support.scorer import soup, words

CORRECTED = SHEET.replace("-2,00;0,50", "-3,00;1,50") + "16-1-2026;;-0,25;0,25\n"


def undo(scorer, line=0):
    return scorer.submit(scorer.page("/changes").select("[data-change]")[line].select_one("form"))


def newest_line(scorer):
    return words(scorer.page("/changes").select_one("[data-change]"))


@pytest.mark.parametrize(
    ("changed", "balance"), [("replace", "−€3.25"), ("add", "−€5.25"), ("skip", "−€2.25")]
)
def test_the_evening_is_shown_both_ways_and_the_answer_decides(scorer, changed, balance):
    shown = preview(imported(scorer), CORRECTED)
    offer = words(soup(shown).select_one("#changed"))
    assert "6 March 2025 Was: Bram −€2.00 · Zoë +€0.50 Now: Bram −€3.00 · Zoë +€1.50" in offer
    assert [confirm(scorer.client, shown, changed=changed).status_code for _ in "12"] == [303, 303]
    assert scorer.balances()["Bram"] == balance


def test_a_replacement_is_one_line_that_can_be_undone_and_redone_also_after_a_restore(scorer):
    before = imported(scorer).balances()
    after = imported(scorer, CORRECTED).balances()
    assert "1 evening replaced toepen.csv, 6 Mar 2025 Zoë +€1.25 Bram −€1.25" in newest_line(scorer)
    assert "imported already" in preview(scorer, CORRECTED).text
    for expected in (before, after, before):
        scorer = restored(scorer.client, scorer.get("/backup.json").data)
        undo(scorer)
        assert scorer.balances() == expected
    undo(scorer, line=-1)  # the first import is itself again
    assert scorer.transfers() == []


def test_an_old_page_does_not_claim_to_take_back_what_was_corrected_since(scorer):
    form = imported(scorer).page("/import").select_one("#imports form")
    after = imported(scorer, CORRECTED).balances()
    assert "corrected or taken back meanwhile" in scorer.said(scorer.submit(form))
    assert scorer.balances() == after


def test_a_corrected_evening_stays_settled(scorer):
    imported(imported(scorer, debts="settled"), CORRECTED)
    assert scorer.transfers() == [("Bram", "Zoë", 25)]


def test_a_corrected_date_moves_the_evening(scorer):
    before = imported(scorer).balances()
    assert imported(scorer, SHEET.replace("6-3-2025", "6-4-2025")).balances() == before
    assert (scorer.standings("period=2025-03"), len(scorer.standings("period=2025-04"))) == ([], 3)


def test_another_sheet_is_asked_about_only_if_it_shares_an_evening_and_a_player(scorer):
    imported(imported(scorer), "Datum;Dirk;Els\n6-3-2025;1;-1")
    shown = scorer.post("/import", pasted="Datum;Anna;Cor\n6-3-2025;1;-1")
    assert "Choose one of these" in confirm(scorer.client, shown).text


def test_a_merge_waits_with_its_undo_until_a_later_replacement_is_undone(scorer):
    before = imported(scorer).balances()
    scorer.post("/players/4/merge/3")
    imported(scorer, CORRECTED.replace("Zoë", "Cor"))
    assert scorer.page("/changes").select("[data-change]")[1].select_one("form") is None
    undo(scorer)
    undo(scorer, line=2)
    assert scorer.balances() == before
