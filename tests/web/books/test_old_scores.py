"""Importing old scores. tests/files has the many ways in which a sheet can be saved."""

from scoreboard.model.limits import SHEET_AMOUNTS, SHEET_ROWS
from tests.support.database import contents
from tests.support.groups import restored
from tests.support.old_scores import SHEET, confirm, imported, preview
from tests.support.scorer import Scorer, soup, words


def test_what_was_read_is_shown_before_anything_is_stored(app, scorer):
    before = contents(app)
    shown = preview(scorer)
    read = words(soup(shown).select_one("#read"))
    assert "2 rows 6 Mar 2025 – 9 Jan 2026" in read
    assert "+€0.50 −€2.00 +€1.50 new" in read
    assert "Choose one of these" in confirm(scorer.client, shown, debts="").text
    assert contents(app) == before


def test_open_debts_count_for_money_in_their_period_and_for_no_game(scorer):
    assert imported(scorer).transfers() == [("Bram", "Anna", 50), ("Bram", "Zoë", 150)]
    assert scorer.standings("period=2025")[0] == ("1", "Anna", "0", "0", "–", "", "+€1.50")
    assert [row[1] for row in scorer.standings("period=2026-01")] == ["Zoë", "Anna"]


def test_settled_debts_are_in_the_standings_only(scorer):
    assert imported(scorer, debts="settled").transfers() == []
    assert scorer.standings()[0][-1] == "+€1.50"
    statement = words(scorer.page(scorer.player_paths()["Bram"]).select_one(".lines"))
    assert "Old scores −€2.00 Settled long ago +€2.00" in statement


def test_one_step_takes_it_all_back_with_the_names_that_it_brought(app, scorer):
    before = contents(app)
    form = imported(scorer).page("/import").select_one("#imports form")
    assert all("has been taken back" in scorer.said(scorer.submit(form)) for _tap in range(2))
    assert all(contents(app)[it] == before[it] for it in ("players", "evenings", "old_scores"))
    assert imported(scorer).transfers()


def test_the_same_scores_twice_are_noticed_also_after_a_rename_or_from_two_phones(scorer):
    mine, theirs = preview(scorer), preview(scorer)
    assert [confirm(scorer.client, mine).status_code for _tap in range(2)] == [303, 303]
    assert "imported already" in confirm(scorer.client, theirs).text
    scorer.post(scorer.player_paths()["Zoë"], name="Zoe")
    assert "imported already" in scorer.post("/import", pasted=SHEET.replace(";", "\t")).text
    assert scorer.balances()["Bram"] == "−€2.00"


def test_of_a_sheet_that_has_grown_only_the_new_rows_count_unless_asked(scorer):
    grown = SHEET + "16-1-2026;;1;-1\n"
    assert "2 rows are the same" in preview(imported(scorer), grown).text
    assert imported(scorer, grown).balances()["Bram"] == "−€1.00"
    assert imported(scorer, grown + "17-1-2026;;1;-1", known="again").balances()["Bram"] == "−€1.00"


def test_a_bad_row_is_named_and_what_was_pasted_stays(scorer):
    pasted = SHEET.replace("-2,00", "-2,10")
    page = soup(scorer.post("/import", pasted=pasted))
    assert "row 2: the amounts add up to −€0.10" in words(page.select_one(".error"))
    assert page.textarea.text.strip() == pasted.strip()


def test_past_the_limit_it_is_refused(scorer):
    for megabytes in (3, 5):
        assert "limit of 2 MB" in preview(scorer, "x" * megabytes * 10**6).text


def test_the_largest_sheet_comes_through_the_second_step(scorer):
    columns = SHEET_AMOUNTS // SHEET_ROWS
    header = "Datum;" + ";".join(f"Speler {it}" for it in range(columns))
    row = "\n6-3-2025" + ";9999,99;-9999,99" * (columns // 2)
    assert imported(scorer, header + row * SHEET_ROWS).balances()["Speler 0"] == "+€99,999,900.00"


def test_a_new_group_starts_with_an_empty_table(client):
    shown = client.post("/import", data={"pasted": SHEET})
    links = {confirm(client, shown).location.removesuffix("/statistics") for _tap in range(2)}
    (scorer,) = (Scorer(client, link) for link in links)
    assert "No game is being played" in scorer.shown("main")
    assert scorer.balances() == {"Zoë": "+€1.50", "anna": "+€0.50", "Bram": "−€2.00"}


def test_a_new_group_needs_the_servers_code_at_both_steps(make_app):
    client = make_app(CREATION_CODE="klop").test_client()
    assert client.post("/import", data={"pasted": SHEET}).status_code == 422
    shown = client.post("/import", data={"pasted": SHEET, "code": "klop"})
    assert [confirm(client, shown, code=it).status_code for it in ("pas", "klop")] == [422, 303]


def test_a_grown_sheet_is_recognised_after_a_rename_also_in_a_restored_group(scorer):
    imported(scorer).post(scorer.player_paths()["Zoë"], name="Zoe")
    again = restored(scorer.client, scorer.get("/backup.json").data)
    imported(again, SHEET + "16-1-2026;;1;-1\n", **{"same zoë": "yes"})
    assert again.transfers() == [("Bram", "Anna", 50), ("Bram", "Zoe", 50)]


def test_rows_that_were_taken_back_can_come_again_in_a_grown_sheet(scorer):
    grown = SHEET + "16-1-2026;;1;-1\n"
    scorer.submit(imported(imported(scorer), grown).page("/import").select("#imports form")[-1])
    assert imported(scorer, grown).balances()["Bram"] == "−€1.00"
