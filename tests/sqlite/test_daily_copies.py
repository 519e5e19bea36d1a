"""The copies that the server makes unasked."""

import os
import shutil
import sqlite3
import stat
from datetime import date
from types import SimpleNamespace

import pytest
from filelock import FileLock

from scoreboard.model.times import now
from scoreboard.store.db import sqlite
from scoreboard.store.housekeeping import do_chores
from tests.support.copies import damage
from tests.support.scorer import Scorer


@pytest.fixture
def folder(tmp_path, clock):
    return tmp_path / "data" / "copies"


@pytest.fixture
def run_on(folder, app, clock):
    """Does the chores after each of these numbers of days."""

    def run(*gaps):
        for days in gaps:
            clock.run(days=days)
            do_chores(app)

    return run


def names(folder):
    return sorted(file.name for file in folder.iterdir() if file.name != ".lock")


def ages(folder):
    """In days, youngest first."""
    return [(now().date() - date.fromisoformat(name[:10])).days for name in names(folder)][::-1]


def test_a_day_gets_one_private_copy_that_can_be_served(app, make_app, scorer, folder, clock):
    scorer.play("win A")
    do_chores(app)
    scorer.play("win A")
    clock.run(hours=8)  # to 05:00, still the same evening
    do_chores(app)
    copy = folder / "2026-03-06.sqlite3"
    assert names(folder) == [copy.name]
    assert [stat.S_IMODE(each.stat().st_mode) for each in (folder, copy)] == [0o700, 0o600]
    served = make_app(DATABASE_URL=f"sqlite:///{copy}")
    assert Scorer(served.test_client(), scorer.path).scores == [0, 1, 1]


def test_the_last_seven_stay_and_a_few_older_ones(folder, run_on):
    run_on(*[1] * 60)
    for _ in range(14):
        run_on(1)
        latest, older = ages(folder)[:7], ages(folder)[7:]
        assert (latest, len(older) in (3, 4)) == ([*range(7)], True)
        assert 42 < older[-1] <= 57


def test_a_laptop_that_runs_on_fridays_has_its_last_seven_fridays(folder, run_on):
    run_on(*[7] * 12)
    assert ages(folder)[:7] == [0, 7, 14, 21, 28, 35, 42]
    assert ages(folder)[-1] <= 63


def test_after_months_off_the_old_copies_stay_for_one_more_day(folder, run_on):
    run_on(0, 1, 200, 0)
    assert ages(folder) == [0, 200, 201]
    run_on(1)
    assert ages(folder) == [0, 1]


@pytest.mark.parametrize("wrong", [-20_000, 20_000])
def test_a_day_with_a_wrong_clock_costs_no_copy(folder, run_on, wrong):
    run_on(0, 1, wrong, 1 - wrong, 1)
    assert sorted(ages(folder), key=abs)[:4] == [0, 1, 2, 3]


def test_what_was_set_aside_goes_in_time_too_but_not_the_owners_own_files(folder, run_on):
    run_on(0)
    aside = [folder.with_name(f"scoreboard.sqlite3.before-{it}") for it in ("0007", "going-back-1")]
    own = [folder.with_name("toepen.sqlite3"), folder / "keep-me-pl.sqlite3"]
    for file in aside + own:
        file.touch()
        os.utime(file, (now().timestamp(),) * 2)
    run_on(56, 1)
    assert [file.exists() for file in aside + own] == [True] * 4
    run_on(1)
    assert [file.exists() for file in aside + own] == [False, False, True, True]


def test_a_disk_that_is_nearly_full_skips_the_copy_until_there_is_room(
    folder, run_on, monkeypatch, caplog
):
    run_on(0, 100)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=100_000_000))
        run_on(1)
    assert (ages(folder), "the disk is too full" in caplog.text) == ([1, 101], True)
    run_on(0)
    assert ages(folder) == [0, 1]


def test_a_disk_that_fills_during_the_copy_keeps_no_half_of_it(folder, run_on, monkeypatch, caplog):
    def cramped(file, connect=sqlite3.connect):  # SQLite then fails as it does on a full disk
        connection = connect(file)
        connection.execute("PRAGMA max_page_count = 5")
        return connection

    run_on(0, 100)
    monkeypatch.setattr(sqlite3, "connect", cramped)
    run_on(1)
    assert (ages(folder), "disk is full" in caplog.text) == ([1, 101], True)


def test_a_damaged_database_replaces_no_good_copy(folder, run_on, caplog):
    run_on(0, 100)
    damage(folder.with_name(sqlite.FILE_NAME))
    run_on(1, 1)
    assert (ages(folder), "it is damaged" in caplog.text) == ([2, 102], True)


def test_one_process_copies_at_a_time_and_clears_up_after_a_killed_one(folder, run_on, caplog):
    (folder / ".half-written-x").mkdir(parents=True)
    (folder / ".half-written-x" / "copy").touch()
    with FileLock(folder / ".lock"):
        run_on(0)
    assert (names(folder), caplog.text) == ([".half-written-x"], "")
    run_on(0)
    assert ages(folder) == [0]


def test_a_copy_needs_no_write_lock(folder, run_on):
    writer = sqlite3.connect(folder.with_name(sqlite.FILE_NAME))
    writer.execute("BEGIN IMMEDIATE")
    run_on(0)
    writer.close()
    assert ages(folder) == [0]
