import re
from datetime import UTC, datetime
from io import BytesIO

import pytest
import sqlalchemy as sa
from pypdf import PdfReader

from scoreboard.store.db.schema import db
from tests.support.groups import backup, game, restored
from tests.support.scorer import Scorer, setup_form, words


def headings(scorer, path="/history"):
    return [words(each) for each in scorer.page(path).select("h2")]


def test_games_are_grouped_by_evening_newest_first_in_local_time(client):
    times = ["2026-10-24T20:00Z", "2026-10-24T22:30Z", "2026-10-25T04:30Z", "2026-10-25T05:00Z"]
    scorer = restored(client, backup([game(time) for time in times]))
    _, saturday = scorer.page("/history").select("main section")
    assert headings(scorer) == ["Sunday 25 October 2026", "Saturday 24 October 2026"]
    assert [words(each)[:12] for each in saturday.select(".lines > li")] == [
        "Game 3 05:30",
        "Game 2 00:30",
        "Game 1 22:00",
    ]
    assert words(saturday.select_one(".totals")) == "Anna +€0.60 Bram −€0.30 Cor −€0.30"


@pytest.mark.parametrize(
    ("sent", "kept"), [("Asia/Tokyo", "Asia/Tokyo"), ("../etc", "Europe/Amsterdam")]
)
def test_a_group_takes_the_browsers_time_zone(client, sent, kept):
    path = client.post("/", data=setup_form() | {"time_zone": sent}).location
    assert client.get(f"{path}/backup.json").json["time_zone"] == kept


def test_an_evening_that_spans_pages_shows_its_whole_total_on_each(client):
    scorer = restored(client, backup([game()] * 25))
    first, second = scorer.page("/history"), scorer.page("/history?page=2")
    assert [len(page.select(".lines > li")) for page in (first, second)] == [20, 5]
    assert all("Anna +€5.00" in words(page) for page in (first, second))
    assert (bool(first.select("[rel=next]")), bool(second.select("[rel=next]"))) == (True, False)


def test_a_game_reads_back_with_knocks_passes_bitch_points_and_money(scorer):
    scorer.play("knock A, pass B, win A, plus C, plus C, minus B, knock B")
    assert [words(each) for each in scorer.page("/game").select(".rounds tbody")] == [
        "1 0 1 2 Anna knocks: stake 2. Bram passes for 1 point. Anna wins. So far: Anna gets €1.00",
        "± 0 0 4 Bram −1, Cor +2. So far: Cor pays €1.00",
        "2 0 0 4 Bram knocks: stake 2. So far: Cor pays €1.00",
    ]
    dots = scorer.page("/game").select(".rounds td:nth-of-type(2) .dots")
    assert [each["aria-label"] for each in dots] == ["1 of 3 bitch points"] * 3


def test_a_correction_moves_the_balances_but_not_the_evening(client):
    scorer = restored(client, backup([game(), game("2026-03-13T21:00Z", cents_per_point=0)]))
    scorer.post("/games/1/plus", seat=0)
    assert scorer.transfers() == [("Bram", "Anna", 5), ("Cor", "Anna", 5)]
    scorer.post("/games/1/minus", seat=1)
    assert scorer.transfers() == []
    assert "Not finished" in headings(scorer, "/games/1")
    scorer.post("/games/1/plus", seat=0)
    assert scorer.transfers() == [("Anna", "Bram", 5), ("Cor", "Bram", 5)]
    assert headings(scorer) == ["Friday 13 March 2026", "Friday 6 March 2026"]


def test_a_correction_that_is_sent_again_counts_once(scorer):
    scorer.finish()
    for tap_id in ("first", "first", "second"):
        scorer.post("/games/1/plus", seat=0, form_id=tap_id)
    assert scorer.look().scores[0] == 2


def test_a_reopened_game_is_pointed_out_and_undo_restores_it_once(client):
    scorer = restored(client, backup([game(), game()]))
    owed = scorer.transfers()
    scorer.post("/games/1/minus", seat=1)
    for path in ("/games/1", "/settle"):
        assert "Game 1 is open again" in words(scorer.page(path))
    undo = scorer.page("/games/1").select_one("form[action$=undo]")
    scorer.submit(undo)
    scorer.submit(undo)
    assert scorer.transfers() == owed
    assert "open again" not in words(scorer.page("/settle"))


def test_a_game_belongs_to_the_evening_on_which_it_ends(scorer, clock):
    clock.moment = datetime(2040, 1, 6, 22, tzinfo=UTC)
    assert headings(scorer.finish()) == ["Friday 6 January 2040"]


def test_a_correction_of_the_current_game_reaches_the_board(scorer):
    scorer.finish().post("/games/1/plus", seat=0)
    assert scorer.look().scores == [1, 10, 10]


def test_a_forbidden_correction_says_why(scorer):
    scorer.finish().post("/games/1/plus", seat=1)
    assert words(scorer.page("/games/1").select_one("main [role=alert]")) == "Bram is out"


def test_a_voided_game_leaves_the_balances_and_can_come_back(scorer):
    owed = scorer.finish().transfers()
    scorer.post("/games/1/void")
    assert scorer.transfers() == []
    assert not scorer.page("/history").select(".totals")
    scorer.post("/games/1/count")
    assert scorer.transfers() == owed != []


def test_a_rename_follows_through_history_and_may_not_clash(scorer):
    anna = scorer.finish().player_paths()["Anna"]
    clash = scorer.post(anna, name="BRAM ")
    assert (clash.status_code, 'value="BRAM "' in clash.text) == (422, True)
    scorer.post(anna, name="Anneke")
    for path in ("", "/history", "/games/1", "/settle", "/statistics", "/record.json"):
        assert "Anneke" in scorer.get(path).text
        # As a word: a link's secret or its QR code may hold any few letters.
        assert not re.search(r"\bAnna\b", scorer.get(path).text)


def test_an_archived_player_keeps_their_debts_and_returns_by_playing(scorer):
    scorer.finish().post(scorer.player_paths()["Cor"] + "/archive")
    assert ("Cor", "Anna", 50) in scorer.transfers()
    assert not scorer.page("/new").select("[data-join=Cor]")
    scorer.post("/new", **setup_form(["Anna", "cor"]))
    assert scorer.page("/new").select("[data-join=Cor]")


def test_sheets_follow_the_query_the_group_and_the_game(client):
    def text(response):
        assert response.mimetype == "application/pdf"
        return PdfReader(BytesIO(response.data)).pages[0].extract_text()

    blank = text(client.get("/scoresheet.pdf?player=Zoë&player=Jan&preset=classic&lang=nl"))
    assert all(each in blank for each in ("Zoë", "Jan", "Aftellen · Spelen tot 15"))
    scorer = Scorer.start(client, limit=7).finish()
    assert "Last wins · Play to 7" in text(scorer.get("/scoresheet.pdf"))
    assert "Anna gets €0.70" in text(scorer.get("/games/1/scoresheet.pdf"))
    for query in ("preset=x", "player=" + "x" * 25, "player=x&" * 9, "columns=9"):
        assert client.get(f"/scoresheet.pdf?{query}").status_code == 422


def test_the_number_of_queries_does_not_grow_with_history(make_app):
    client = (app := make_app()).test_client()

    def count(games):
        scorer, statements = restored(client, backup([game()] * games)), []
        paths = ["/history", "/settle", "/statistics", "/backup.json", "/results.xlsx"]
        paths.append(scorer.player_paths()["Anna"])
        with app.app_context():
            sa.event.listen(db.engine, "before_cursor_execute", lambda *_: statements.append(1))
        assert {scorer.get(path).status_code for path in paths} == {200}
        return len(statements)

    assert count(2) >= count(150) > 0


def test_a_games_arrow_leads_to_the_board_while_it_is_played(scorer):
    assert scorer.play("win A").page("/games/1").select_one(".back")["href"] == scorer.path
    assert scorer.finish().page("/games/1").select_one(".back")["href"].endswith("/history")
