"""Several tables in one group."""

import pytest

from scoreboard.files.backup import FORMAT
from scoreboard.store.games import seating
from tests.support.groups import restored
from tests.support.scorer import Scorer, setup_form, soup, words

OTHERS = ("Daan", "Eva", "Fleur")


def open_table(scorer, names=OTHERS, **fields):
    reply = scorer.post("/tables/new", **setup_form(names, limit=2), **fields)
    assert reply.status_code == 303
    return Scorer(scorer.client, reply.location)


def cards(page):
    return [words(card.h3) for card in page.select(".table-card")]


@pytest.fixture
def second(scorer):
    return open_table(scorer)


def test_a_group_with_one_table_sees_no_tables_in_its_menu_and_no_table_number(scorer):
    assert scorer.board.select("[data-link=tables]") == []
    for page in (scorer.board, scorer.finish().board, scorer.page("/history")):
        assert "Table 1" not in words(page)


def test_each_table_has_its_own_board_and_the_first_keeps_the_link(scorer, second):
    assert second.path == f"{scorer.path}.2"
    second.play("win B")
    assert (scorer.look().players, scorer.scores) == (["Anna", "Bram", "Cor"], [0, 0, 0])
    assert (second.players, second.scores) == (list(OTHERS), [1, 0, 1])
    assert "Table 1" in scorer.shown("header") and "Table 2" in second.shown("header")
    assert cards(scorer.page("/tables")) == ["Table 1 no score", "Table 2 playing"]
    assert second.watch_path() == f"{scorer.watch_path()}.2"
    assert scorer.board.body["data-group"] != second.page("").body["data-group"]  # the outboxes


@pytest.mark.parametrize("suffix", [".3", ".1", ".02", ".0", ".", ".2.2", ".101", ".99999999999"])
def test_a_table_that_is_not_there_is_not_found(scorer, second, suffix):
    assert scorer.get(suffix).status_code == 404
    assert scorer.post(suffix, **scorer.fields("plus A")).status_code == 404
    assert scorer.client.get("/").status_code == 200


def test_a_tap_at_one_table_neither_wakes_another_nor_makes_its_taps_stale(scorer, second):
    waiting, version = scorer.look().fields("knock A", late=1), scorer.version
    second.finish().play("rematch, knock B")
    assert scorer.look().version == version
    assert scorer.send(waiting).status_code == 200
    assert scorer.version == version + 1


def test_tables_share_the_history_the_standings_and_the_money(scorer, second):
    second.finish("B").post("/new", **setup_form(["Daan", "Gijs"]))
    scorer.look().finish()
    assert ("Daan", "Eva", 10) in scorer.transfers() and ("Bram", "Anna", 50) in second.transfers()
    assert {row[1] for row in scorer.standings()} == {"Anna", "Bram", "Cor", *OTHERS}
    links = {words(a.b): a["href"] for a in scorer.page("/history").select(".lines a")}
    assert links["Table 2 · Game 1"] == f"{second.path}/games/1"
    assert links["Game 1"] == f"{scorer.path}/games/1"
    second.post("/games/1/void")
    assert {payee for _payer, payee, _cents in scorer.transfers()} == {"Anna"}


def test_nobody_sits_at_two_running_tables(scorer, second):
    says = "Anna still sits at table 1"
    scorer.play("win A")
    refused = scorer.post("/tables/new", **setup_form(["Gijs", " anna"]))
    assert (refused.status_code, says in refused.text, 'value="Gijs"' in refused.text) == (
        422,
        1,
        1,
    )
    assert says in second.post("/new", **setup_form(["Daan", "Anna"])).text
    assert says in second.join("ANNA").text
    scorer.look().finish()
    assert second.join("Anna").status_code == 200
    for tap in ("rematch", "undo"):
        assert "Anna still sits at table 2" in scorer.look().tap(tap).text
    scorer.post("/games/1/minus", seat=1)
    assert "Anna still sits at table 2" in words(scorer.page("/games/1"))
    second.play("leave_free D")
    assert scorer.look().play("rematch").players == ["Anna", "Bram", "Cor"]


def test_a_voided_game_that_is_open_does_not_return_while_its_player_sits_elsewhere(scorer):
    scorer.finish().post("/games/1/void")
    scorer.post("/games/1/minus", seat=1)
    open_table(scorer, ["Anna", "Daan"]).play("win A")
    assert "Anna still sits at table 2" in scorer.said(scorer.post("/games/1/count"))


def test_two_who_are_playing_at_different_tables_cannot_be_merged(scorer, second):
    assert "still sits at table" in scorer.said(scorer.post("/players/1/merge/4"))


def test_a_closed_table_keeps_its_games_and_its_number_is_used_again(scorer, second):
    second.play("win A").post("/tables/2/close")
    assert "still being played" in words(scorer.page("/tables"))
    second.look().finish().post("/tables/2/close")
    assert len(cards(scorer.page("/tables"))) == 1
    assert "Table 1" not in scorer.look().shown("header")
    again = open_table(scorer, ["Gijs", "Daan"])
    assert (again.path, again.board.form["data-game"]) == (second.path, "2")
    assert scorer.post("/tables/1/close").status_code == 404


def test_taps_that_waited_open_a_closed_table_again(scorer, second):
    second.finish()
    scorer.post("/tables/2/close")
    second.play("rematch, win A")
    assert cards(scorer.page("/tables"))[1] == "Table 2 playing"


def test_a_phone_at_a_closed_table_hears_that_it_is_opened(app, scorer, second):
    scorer.post("/tables/2/close")
    again = open_table(scorer)
    assert app.extensions["live"].latest(second.path) == again.version


def test_a_group_has_a_limit_on_tables(scorer, second, monkeypatch):
    monkeypatch.setattr(seating, "TABLES_A_GROUP", 2)
    assert "at most 2 tables" in scorer.post("/tables/new", **setup_form(["X", "Y"])).text


def test_a_phone_carries_on_at_its_own_table_also_after_a_new_link(client, scorer, second):
    assert soup(client.get("/")).select_one(".resume")["href"] == second.path
    assert client.post("/open", data={"link": f"see {second.path}!"}).location == second.path
    moved = second.post("/links/join").location
    assert moved.endswith(".2") and moved != second.path
    assert soup(client.get("/")).select_one(".resume")["href"] == moved


def test_the_wall_shows_every_table_and_the_evening(client, scorer, second):
    second.finish()
    wall = soup(scorer.client.get(scorer.get("/wall").location))
    assert cards(wall) == ["Table 1 no score", "Table 2 done"]
    assert words(wall.select_one("#ranking li")) == "Daan +€0.20"
    assert scorer.path[3:] not in str(wall)


def test_a_backup_holds_every_table(client, scorer, second):
    second.finish().play("rematch, knock A")
    open_table(scorer, ["Gijs", "Ilse"]).finish().post("/tables/3/close")
    backup = scorer.get("/backup.json").json
    copy = restored(client, backup)
    assert (backup["format"], copy.get("/backup.json").json) == (FORMAT, backup)
    assert cards(copy.page("/tables")) == ["Table 1 no score", "Table 2 stake 2"]
    assert copy.transfers() == scorer.transfers()
