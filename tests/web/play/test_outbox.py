"""Taps that waited on a phone come as a list, and the phone plays on from the facts."""

from datetime import UTC, datetime, timedelta

import pytest

from scoreboard.model.times import now_ms
from tests.support.groups import backup, game, restored
from tests.support.scorer import BY_SCRIPT

HOUR_MS = 3600_000


def times(scorer):
    """How many hours ago each game started and ended."""

    def ago(text):
        return text and round(
            (datetime.now(UTC) - datetime.fromisoformat(text)) / timedelta(hours=1)
        )

    return [
        (ago(each["started_at"]), ago(each["ended_at"]))
        for each in scorer.get("/backup.json").json["games"]
    ]


@pytest.fixture
def after_an_old_game(client):
    return restored(client, backup([game()]))


def test_a_list_counts_once_however_it_is_cut_up_and_repeated(after_an_old_game):
    scorer = after_an_old_game
    taps = scorer.waiting("rematch, win B, win B, rematch, knock C, pass A")
    for part in (taps[:2], taps[:5], taps, taps[3:], taps):
        assert scorer.send_all(part).status_code == 200
    assert (scorer.look().scores, len(scorer.actions())) == ([1, 0, 0], 2)
    assert sorted(scorer.transfers()) == [("Cor", "Anna", 10), ("Cor", "Bram", 10)]


@pytest.mark.parametrize("body", [[], {}, [1], "win 0", [[]], [{"tap": "win 0"}]])
def test_a_list_of_something_else_is_refused(scorer, body):
    reply = scorer.client.post(scorer.path, json=body, headers=BY_SCRIPT)
    assert reply.status_code == 422
    assert scorer.actions() == []


@pytest.mark.parametrize("shape", ["%s", '[{"id": %s}]', '[{"id": "abcdefghijkl", "tap": %s}]'])
def test_json_that_is_nested_too_deeply_is_a_400(scorer, shape):
    body = shape % ("[" * 30_000 + "]" * 30_000)
    reply = scorer.client.post(scorer.path, data=body, content_type="application/json")
    assert (reply.status_code, scorer.actions()) == (400, [])


def test_a_watcher_neither_sends_a_list_nor_gets_the_facts(scorer):
    watch = scorer.watch_path()
    assert scorer.client.post(watch, json=scorer.waiting("win A")).status_code in (403, 404, 405)
    assert scorer.client.get(watch + "/state").status_code in (403, 404)
    assert scorer.actions() == []


@pytest.mark.parametrize("clock", [0, -9000, 9000], ids=["right", "a year slow", "a year fast"])
def test_games_keep_their_times_and_evenings_whatever_the_phones_clock_says(
    after_an_old_game, clock
):
    scorer, sent = after_an_old_game, now_ms() + clock * HOUR_MS
    taps = scorer.waiting("rematch, win A, win A, rematch, win B, win B", sent=sent)
    for tap, hours in zip(taps, (75, 74, 73, 72, 26, 25), strict=True):
        tap["at"] = sent - hours * HOUR_MS
    assert scorer.send_all(taps).status_code == 200
    assert times(scorer)[1:] == [(74, 73), (26, 25)]
    assert len(scorer.page("/history").select("main h2")) == 3


@pytest.mark.parametrize("hours", [-50, 50], ids=["in the future", "before the game it follows"])
def test_a_clock_that_jumps_puts_no_game_where_it_cannot_be(scorer, hours):
    scorer.finish()
    taps = scorer.waiting("rematch" + ", win B" * 10, sent=now_ms(), at=now_ms() - hours * HOUR_MS)
    assert scorer.send_all(taps).status_code == 200
    assert times(scorer) == [(0, 0), (0, 0)]


def test_the_facts_hold_the_game_before_and_no_secret_or_bank_account(scorer):
    scorer.post(scorer.player_paths()["Anna"], name="Anna", iban="NL91ABNA0417164300")
    scorer.look().finish().play("rematch").finish("B").play("rematch, knock C")
    reply = scorer.get("/state")
    facts = reply.json["facts"]
    assert [each["number"] for each in facts["games"]] == [2, 3]
    assert [(each["type"], each["player"]) for each in facts["games"][-1]["log"]] == [("knock", 2)]
    assert sum(each["games"] for each in facts["earlier"].values()) == 1
    assert "NL91" not in reply.text


def test_a_tap_that_the_rules_refuse_is_named_and_those_behind_it_count(scorer):
    taps = scorer.waiting("win A, knock B, knock B, undo, win B")
    for _ in range(2):
        verdict = scorer.send_all(taps).json
        assert ([*verdict["refused"]], verdict["news"]) == ([taps[2]["id"]], None)
        assert "Bram" in verdict["refused"][taps[2]["id"]]["why"]
        assert [each["type"] for each in scorer.actions()] == ["win", "knock", "win"]


def test_a_tap_that_cannot_be_read_holds_up_no_other(scorer):
    taps = scorer.waiting("win A, set, win B")
    assert [*scorer.send_all(taps).json["refused"]] == [taps[1]["id"]]
    assert scorer.look().scores == [1, 1, 2]


def test_a_board_of_an_earlier_release_is_sent_away_with_its_taps_unused(scorer):
    tap = scorer.fields("plus A")
    assert (
        scorer.send_all([{name: tap[name] for name in tap if name != "round"}]).status_code == 409
    )
    assert (scorer.actions(), scorer.send(tap).status_code) == ([], 200)
