"""Restoring and deleting go in turns. In between, others write, and see all or nothing."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from unittest.mock import ANY

import pytest

from scoreboard.model.times import now
from scoreboard.store.books import old_scores
from scoreboard.store.db import receipts, transactions
from scoreboard.store.groups import groups
from scoreboard.store.play import board
from scoreboard.store.upkeep import deleting, drafts
from scoreboard.web.upkeep import downloads
from tests.support.database import contents
from tests.support.groups import backup, game, restored, upload
from tests.support.old_scores import confirm, imported, preview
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
    assert scorer.get("/backup.json").json == whole | {"name": "Pub", "logbook": [ANY]}
    assert scorer.get("").status_code == 404


LONG_SHEET = "Datum;Anna;Zoë\n" + "6-3-2025;1;-1\n" * 2500


def test_between_its_turns_an_import_counts_for_nothing_and_then_all_at_once(
    app, scorer, monkeypatch
):
    other, seen = Scorer(app.test_client(), scorer.path), []

    def look():
        old = other.get("/backup.json").json.get("imports")
        return other.tap("plus A").status_code, other.transfers(), other.standings(), old

    monkeypatch.setattr(transactions, "let_others_write", lambda: seen.append(elsewhere(look)))
    assert imported(scorer, LONG_SHEET).transfers() == [("Zoë", "Anna", 250_000)]
    turns = len(seen)
    scorer.submit(scorer.page("/import").select_one("#imports form"))
    assert 0 < turns < len(seen)
    assert seen == [(200, [], [], None)] * len(seen)
    assert (contents(app)["old_scores"], list(scorer.balances())) == ([], ["Anna", "Bram", "Cor"])


def test_an_import_that_fails_half_way_leaves_nothing(app, scorer, monkeypatch):
    failures = iter([lambda: 1 / 0])
    monkeypatch.setattr(transactions, "let_others_write", lambda: next(failures, int)())
    assert confirm(scorer.client, preview(scorer, LONG_SHEET)).status_code == 500
    assert [len(contents(app)[name]) for name in ("imports", "old_scores", "players")] == [0, 0, 3]


def test_an_import_that_a_killed_process_left_goes_at_a_start_an_hour_later(
    make_app, scorer, monkeypatch, clock
):
    with monkeypatch.context() as killed:
        killed.setattr(transactions, "let_others_write", lambda: 1 / 0)
        killed.setattr(old_scores, "_discard", lambda *_ids: None)
        confirm(scorer.client, preview(scorer, LONG_SHEET))
    assert (bool(contents(make_app())["old_scores"]), scorer.transfers()) == (True, [])
    clock.run(minutes=61)
    assert [len(contents(make_app())[name]) for name in ("imports", "players")] == [0, 3]


def test_an_import_is_refused_if_its_player_is_merged_between_its_turns(app, scorer, monkeypatch):
    other = Scorer(app.test_client(), scorer.path)
    merges = iter([lambda: other.post("/players/4/merge/2")])
    monkeypatch.setattr(transactions, "let_others_write", lambda: elsewhere(next(merges, int)))
    assert "Zoë merged with Bram" in confirm(scorer.client, preview(scorer, LONG_SHEET)).text
    assert (contents(app)["old_scores"], scorer.transfers()) == ([], [])
