"""Restoring and deleting go in turns. In between, others write, and see all or nothing."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from scoreboard.model.times import now
from scoreboard.store.db import receipts, transactions
from scoreboard.store.groups import groups
from scoreboard.store.play import board
from scoreboard.store.upkeep import deleting, drafts
from scoreboard.web.upkeep import downloads
from tests.support.database import contents
from tests.support.groups import backup, game, restored, upload
from tests.support.scorer import Scorer

YEARS = backup([game()] * 450, name="Pub")


def elsewhere(work):
    """In another thread, as another request would be."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result(timeout=30)


def listed(app):
    with app.app_context():
        return [group.name for group in groups.listed()]


def test_between_the_turns_a_tap_counts_and_no_half_group_is_listed(app, client, monkeypatch):
    scorer, seen = Scorer.start(app.test_client(), preset="classic"), []

    def between_turns():
        seen.append(elsewhere(lambda: (scorer.tap("plus A").status_code, *listed(app))))

    for module in (transactions, deleting):
        monkeypatch.setattr(module, "let_others_write", between_turns)
    pub = restored(client, YEARS)
    turns = len(seen)
    assert listed(app) == ["", "Pub"]
    pub.post("/delete", confirm="Pub", for_good="on")
    assert 0 < turns < len(seen)
    assert set(seen) == {(200, "")}
    assert [len(contents(app)[name]) for name in ("groups", "games", "players")] == [1, 1, 3]


def test_a_restore_that_fails_half_way_leaves_nothing(app, client, monkeypatch):
    monkeypatch.setattr(transactions, "let_others_write", lambda: 1 / 0)
    assert upload(client, YEARS).status_code == 500
    assert not any(contents(app).values())


def test_what_a_killed_process_left_goes_at_a_start_an_hour_later(make_app, client, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(transactions, "let_others_write", lambda: 1 / 0)
        killed.setattr(deleting, "discard_draft", lambda _id: None)
        upload(client, YEARS)
    assert contents(make_app())["games"]
    monkeypatch.setattr(drafts, "now", lambda: now() + timedelta(minutes=61))
    assert not any(contents(make_app()).values())


@pytest.fixture
def deleted_before(app, scorer, monkeypatch):
    """Another phone deletes the group just before this step of a request."""

    def arrange(module, name):
        step, other = getattr(module, name), Scorer(app.test_client(), scorer.path)
        other.post("/table", name="Pub")

        def late(*arguments):
            deleted = elsewhere(lambda: other.post("/delete", confirm="Pub", for_good="on"))
            assert deleted.location == "/"
            return step(*arguments)

        monkeypatch.setattr(module, name, late)

    return arrange


@pytest.mark.parametrize(("module", "name"), [(board, "take"), (receipts, "refuse")])
def test_a_tap_at_a_group_that_is_just_deleted_finds_nothing(scorer, deleted_before, module, name):
    deleted_before(module, name)
    assert scorer.tap("pass A").status_code == 404


def test_a_backup_that_had_begun_is_whole(scorer, deleted_before):
    whole = scorer.finish().get("/backup.json").json
    deleted_before(downloads, "export")
    assert scorer.get("/backup.json").json == whole | {"name": "Pub"}
    assert scorer.get("").status_code == 404
