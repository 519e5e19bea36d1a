"""Nothing changes or is lost unasked."""

from datetime import UTC, datetime

import pytest

from tests.support.groups import backup, game, restored
from tests.support.scorer import Scorer, form_fields, setup_form, soup, words

OWED = [("Bram", "Anna", 10), ("Cor", "Anna", 10)]


def record(scorer):
    return scorer.get("/record.json").json


def correct(scorer, number, verb, seat):
    """With the page's own button."""
    button = scorer.page(f"/games/{number}").select_one(f"[data-action={verb}][value='{seat}']")
    scorer.submit(button.find_parent("form"), seat=seat)


def test_a_reopened_game_stays_in_sight_behind_a_new_one(client):
    scorer = Scorer.start(client, limit=2).finish().play("minus B")
    assert "not finished" in words(scorer.page("/new").select_one("#running"))
    scorer.post("/new", **setup_form())
    assert "Game 1 is open again" in words(scorer.page("/settle"))
    correct(scorer, 1, "plus", 1)
    assert scorer.transfers() == OWED


@pytest.mark.parametrize("ended_at", ["2026-03-06T22:00:00Z", None])
def test_a_stopped_game_is_corrected_until_it_counts_on_its_own_evening(client, ended_at):
    stopped = game() | {"stopped": True, "ended_at": ended_at}
    stopped["record"]["actions"].pop()
    scorer = restored(client, backup([stopped, game("2026-03-13T21:00Z", cents_per_point=0)]))
    correct(scorer, 1, "plus", 1)
    assert (scorer.transfers(), "was stopped" in words(scorer.page("/games/1"))) == ([], True)
    correct(scorer, 1, "plus", 2)
    assert scorer.transfers() == OWED
    assert "Friday 6 March 2026" in words(scorer.page("/history"))
    assert restored(client, scorer.get("/backup.json").data).transfers() == OWED


def test_a_game_that_was_stopped_in_mid_round_needs_that_rounds_winner(client):
    scorer = Scorer.start(client, preset="classic", limit=2).play("knock A, stop, rematch")
    correct(scorer, 1, "win", 1)
    scorer.submit(scorer.page("/games/1").select_one("[action$=undo]"))
    assert scorer.transfers() == []
    correct(scorer, 1, "win", 0)
    assert scorer.transfers() == [("Bram", "Anna", 15), ("Cor", "Anna", 15)]


def test_undo_on_a_page_that_is_behind_says_so(scorer):
    undo = scorer.finish().play("plus A").page("/games/1").select_one("[action$=undo]")
    scorer.play("plus A").submit(undo)
    assert "changed meanwhile" in words(scorer.page("/games/1").select_one(".toast"))
    assert scorer.look().scores[0] == 2


@pytest.mark.parametrize("preset", ["toepapp", "classic"])
@pytest.mark.parametrize(("typed", "cents"), [("", 0), (" ", 0), ("0", 0), ("10", 10)])
def test_the_cents_a_point_are_as_typed_whichever_preset_is_chosen(client, preset, typed, cents):
    form = soup(client.get("/")).select_one(".setup")
    fields = form_fields(form) | setup_form(preset=preset) | {"cents_per_point": typed}
    scorer = Scorer(client, client.post("/", data=fields).location)
    assert record(scorer)["rules"]["cents_per_point"] == cents
    again = scorer.page("/new").select_one("[name=cents_per_point][checked]")
    typed_again = again.find_next(id="cents_per_point")["value"]
    assert (again["value"], typed_again) == (("other", "10") if cents else ("0", ""))


def test_an_emptied_limit_is_asked_for(client):
    page = soup(client.post("/", data=setup_form(limit="")))
    assert "from 2 to 99" in words(page.select_one("#toepapp-limit-note"))


def test_a_capital_is_put_right_in_the_next_set_up_but_haste_changes_no_name(client):
    scorer = Scorer.start(client, ["anna", "Bram", "Cor"]).finish()
    scorer.post("/new", **setup_form(["Anna", "bram", "COR"]))
    assert list(scorer.player_paths()) == record(scorer)["players"] == ["Anna", "Bram", "Cor"]


def test_an_archived_player_is_not_seated_again(scorer):
    scorer.finish("B").post(scorer.player_paths()["Bram"] + "/archive")
    typed = [each["value"] for each in scorer.page("/new").select("[name=player]")]
    assert typed[:3] == ["Anna", "Cor", ""]
    scorer.play("rematch")
    assert (record(scorer)["players"], record(scorer)["dealer"]) == (["Anna", "Cor"], "Cor")
    for name in ("Anna", "Cor"):
        scorer.finish().post(scorer.player_paths()[name] + "/archive")
        assert "Too few players" in scorer.tap("rematch").text
        assert scorer.get("/new").status_code == 200


def test_taps_behind_a_rematch_find_their_players_in_other_seats(scorer):
    scorer.finish().post(scorer.player_paths()["Anna"] + "/archive")
    scorer.play("rematch")
    assert scorer.tap("plus B", who="Bram").status_code == 200
    assert "not in this game" in scorer.tap("plus A", who="Anna").text
    assert scorer.actions() == [{"type": "adjust", "player": "Bram", "delta": 1, "batch": 1}]


def test_laundry_is_checked_by_someone_who_is_in_the_round(client):
    scorer = Scorer.start(client, "ABCD", limit=2).play("plus A, plus A, knock D, pass B")
    options = scorer.page("/menus").select("[name=checker-3] option")
    assert [(each.has_attr("disabled"), each.has_attr("selected")) for each in options] == [
        (True, False),
        (True, False),
        (False, True),
    ]


def test_a_game_starts_with_its_first_action(scorer, clock):
    scorer.finish().play("rematch, win A, undo")
    for hour in (20, 21):
        clock.moment = datetime(2040, 1, 6, hour, tzinfo=UTC)
        scorer.play("win A")
    assert scorer.get("/backup.json").json["games"][1]["started_at"] == "2040-01-06T20:00:00+00:00"
    assert words(scorer.page("/history").h2) == "Friday 6 January 2040"


def test_the_first_page_tells_a_group_from_its_restored_copy(client):
    for count in (1, 2):
        restored(client, backup([game(f"2026-03-0{count}T21:00Z")] * count)).play("rematch")
    assert [words(each) for each in soup(client.get("/")).select(".lines small + small")] == [
        "2 games · last played 2 Mar 2026, 22:00",
        "1 game · last played 1 Mar 2026, 22:00",
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "IBAN nl91 abna 0417 1643 00",
        "iban:NL91ABNA0417164300",
        "\u202aNL91\u200bABNA0417164300\u202c",
    ],
)
def test_an_iban_is_taken_as_it_is_pasted(scorer, typed):
    scorer.post(scorer.player_paths()["Anna"], iban=typed)
    assert scorer.get("/backup.json").json["players"][0]["iban"] == "NL91ABNA0417164300"


@pytest.mark.parametrize(("name", "typed"), [("Jan’s café", "Jan's café"), ("'t Hok", "‘t hok")])
def test_either_apostrophe_confirms_a_name(scorer, name, typed):
    scorer.post("/table", name=name)
    assert scorer.post("/delete", confirm=typed).status_code == 303


def test_the_language_switch_stays_on_its_page(scorer):
    def switch(reply):
        return soup(reply).select_one("a[hreflang]")["href"]

    assert switch(scorer.get("/history?page=2")) == "?page=2&language=nl"
    assert switch(scorer.post("/new", player="A")) == "?language=nl"
    assert switch(scorer.post("/delete", confirm="no")) == f"{scorer.path}?language=nl"
