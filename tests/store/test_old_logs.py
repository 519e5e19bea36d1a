"""An action is judged once. A rule that has become stricter locks no game that was played."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoreboard import rules
from scoreboard.files.record import record_document
from scoreboard.model.games import FINISH, UNDO, Record
from scoreboard.rules import legality
from tests.support.effort import cases
from tests.support.groups import backup, game, restored, upload
from tests.support.random_games import candidates, setups
from tests.support.scorer import Scorer

PAGES = ("", "/menus", "/history", "/games/1", "/settle", "/statistics", "/backup.json")
FILES = ("/results.xlsx", "/games/1/scoresheet.pdf", "/record.json")


@pytest.fixture
def played(scorer, make_app, monkeypatch):
    """After a restart, under rules that allow no knock."""
    scorer.play("knock A, pass B, win C")
    monkeypatch.setitem(legality._CHECKS, "knock", lambda *_: rules.Reason.KNOCKED_LAST)
    return Scorer(make_app().test_client(), scorer.path)


def test_the_game_goes_on_and_only_a_new_action_is_refused(played):
    assert played.scores == [2, 1, 0]
    assert played.tap("knock B").status_code == 409
    assert played.play("undo, win A").scores == [0, 1, 2]


def test_its_backup_is_restored_but_its_record_is_judged(client, played):
    assert restored(client, played.get("/backup.json").data).scores == [2, 1, 0]
    refused = upload(client, played.get("/record.json").data)
    assert (refused.status_code, "action 1" in refused.text) == (422, True)


@settings(max_examples=cases(60))
@given(setup=setups(), chance=st.randoms(use_true_random=True))
def test_a_backup_with_a_log_that_no_rules_ever_allowed_breaks_no_page(client, setup, chance):
    seated = [each for each in candidates(setup.start()) if each.player != len(setup.names)]
    actions = [FINISH, UNDO, *chance.choices(seated, k=chance.randint(1, 40))]
    wild = game() | {"record": record_document(Record(setup, tuple(actions)))}
    reply = upload(client, backup([wild], players=setup.names))
    if reply.status_code != 303:
        assert "nothing to undo" in reply.text
        return
    scorer = Scorer(client, reply.location)
    for path in (*PAGES, *FILES):
        assert scorer.get(path).status_code == 200, path
    for link in scorer.page("/games/1").select(".story a")[:2]:
        assert client.get(link["href"] + "?change=clear").status_code == 200
    for text in ("win A", "finish", "rematch", "undo"):
        assert scorer.tap(text).status_code in (200, 409)
