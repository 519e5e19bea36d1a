"""A game in which nothing was booked gives way, and no tap that waited for it is lost."""

import pytest

from tests.support.groups import restored
from tests.support.scorer import Scorer, setup_form, words
from tests.support.versions import history, won

OTHERS = ["Daan", "Eva", "Fleur"]


@pytest.fixture
def tables(client, clock):
    """Two, whose games have only been set up."""
    first = Scorer.start(client, limit=2)
    opened = first.post("/tables/new", **setup_form(OTHERS, limit=2))
    clock.run(minutes=1)
    return first.look(), Scorer(client, opened.location)


def new_game(scorer, names, page=None):
    form = (page or scorer.page("/new")).select_one(".setup")
    assert scorer.submit(form, **setup_form(names, limit=2)).status_code == 303
    return scorer.look()


def test_two_tables_that_tapped_the_rematch_swap_players_a_week_later(app, clock, tables):
    first, second = (each.look().finish().play("rematch") for each in tables)
    clock.run(days=7)
    both_ask_at_once = second.page("/new")
    new_game(first, ["Anna", "Bram", "Daan"])
    assert second.look().places
    new_game(second, ["Cor", "Eva", "Fleur"], both_ask_at_once)
    assert (first.look().players[2], second.players[0]) == ("Daan", "Cor")
    backup = first.get("/backup.json").json
    for games in (backup["games"], backup["tables"][0]["games"]):
        assert [game["stopped"] for game in games] == [False, False]
    assert (len(history(first)), "logbook" in backup) == (4, False)


def test_a_join_calls_a_player_away_and_the_other_tables_phone_is_woken(app, tables):
    first, second = tables
    version = second.version
    assert first.join("Eva").status_code == 200
    assert app.extensions["live"].latest(second.path) > version
    assert second.get(f"/live?after={version}").status_code == 404
    assert "No game is being played" in words(second.page("").main)
    assert [each["id"] for each in first.page("/tables").select(".table-card")] == ["table-1"]
    assert not any(each["archived"] for each in first.get("/backup.json").json["players"])
    assert restored(first.client, first.get("/backup.json").data).players[1] == "Eva"
    assert new_game(second, ["Daan", "Fleur"]).players == ["Daan", "Fleur"]


@pytest.mark.parametrize("meanwhile", [None, ["Gijs", "Ilse"], ["Eva", "Fleur"]])
def test_a_game_that_was_played_without_a_signal_counts_although_it_gave_way(tables, meanwhile):
    first, second = tables
    taps = second.waiting("win B, win B")
    new_game(first, ["Anna", "Daan"])
    if meanwhile:
        new_game(second.another_phone(), meanwhile)
    assert second.send_all(taps).json["refused"] == {}
    assert won(first) == {"Eva": "+€0.20", "Daan": "−€0.10", "Fleur": "−€0.10"}
    assert first.look().players == ["Anna", "Daan"]
    assert second.send_all(taps).status_code == 409
    assert won(first)["Eva"] == "+€0.20"


def test_a_game_that_is_half_played_without_a_signal_is_kept_beside_an_empty_table(tables):
    first, second = tables
    taps = second.waiting("win B")
    new_game(first, ["Anna", "Daan"]).play("win A")
    verdict = second.send_all(taps).json
    assert (verdict["refused"], verdict["empty"]) == ({}, True)
    assert "1 game from this phone is now in the history" in words(second.page(""))
    assert second.stories(-1) == ["Eva wins."]


def test_a_tap_that_crosses_a_new_set_up_is_not_booked_on_other_players(tables):
    first, _second = tables
    new_game(first.another_phone(), ["Cor", "Gijs"])
    assert "called off" in first.tap("win A").text
    assert first.look().scores == [0, 0]


def test_a_tap_counts_in_a_game_that_was_set_up_again_just_as_it_was(tables):
    first, _second = tables
    first.post("/new", **setup_form(first.players, limit=2))
    assert first.play("win A").scores == [0, 1, 1]


def test_a_rematch_that_waited_on_a_phone_does_not_push_a_later_game_aside(clock, tables):
    first, second = tables
    (rematch,) = second.finish().waiting("rematch")
    clock.run(minutes=5)
    new_game(first, ["Anna", "Daan"])
    clock.run(minutes=5)
    second.send_all([rematch | {"at": 10**12, "sent": 10**12 + 9 * 60_000}])
    assert first.look().players == ["Anna", "Daan"]
    assert second.look().places


EVA_WINS = {"Eva": "+€0.20", "Daan": "−€0.10", "Fleur": "−€0.10"}


def test_taps_behind_a_rematch_whose_reply_was_lost_keep_its_players(tables):
    first, second = tables
    rematch, *taps = second.finish().waiting("rematch, win B, win B")
    second.another_phone().send(rematch)
    first.post(".2/games/1/void")
    new_game(second.another_phone(), ["Gijs", "Eva", "Ilse"])
    assert second.send_all([rematch, *taps]).json["refused"] == {}
    assert won(first) == EVA_WINS


def test_taps_on_top_of_one_that_was_undone_keep_their_players(tables):
    first, second = tables
    taps = second.play("win A").waiting("win B, win B")
    new_game(second.another_phone().play("undo"), ["Gijs", "Eva", "Ilse"])
    second.send_all(taps)
    assert won(first) == EVA_WINS


@pytest.mark.parametrize(
    ("path", "fields", "payer"),
    [("", {"name": "Floor"}, "Floor"), ("/merge/3", {}, "Cor"), ("/delete", {}, "Fleur")],
)
def test_taps_for_a_game_that_gave_way_follow_what_became_of_its_players(
    tables, path, fields, payer
):
    first, second = tables
    taps = second.waiting("win B, win B")
    new_game(second.another_phone(), ["Gijs", "Eva"])
    assert first.post(f"/players/6{path}", **fields).status_code == 303
    assert "Fleur" not in first.player_paths()
    second.send_all(taps)
    assert won(first) == {"Eva": "+€0.20", "Daan": "−€0.10", payer: "−€0.10"}


@pytest.mark.parametrize("at", ["the first table", "their own"])
def test_two_games_count_however_their_taps_come_in(clock, tables, at):
    first, second = tables
    taps = second.waiting("win B, win B, rematch, win B, win B")
    phone, other = (second.another_phone(), "Ilse") if at == "their own" else (first, "Daan")
    new_game(phone, ["Gijs", other]).play("win A")
    for tap in taps:
        clock.run(minutes=1)
        assert second.send_all([tap]).json["refused"] == {}
    assert won(first) == {"Eva": "+€0.40", "Daan": "−€0.20", "Fleur": "−€0.20"}
