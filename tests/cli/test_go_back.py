"""`scoreboard go-back`."""

import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from scoreboard.store.housekeeping import do_chores
from scoreboard.store.startup import close_store
from tests.cli.test_commands import run
from tests.cli.test_owner import one_line
from tests.support.copies import damage
from tests.support.scorer import Scorer

DAY = "2026-03-06"
FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def database(tmp_path, clock, app, scorer):
    """Of a stopped server. Its daily copy has one round, and it has two."""
    scorer.play("win A")
    do_chores(app)
    scorer.play("win A")
    close_store(app)
    return tmp_path / "data" / "scoreboard.sqlite3"


@pytest.fixture
def go_back(database):
    return lambda *copy: run("go-back", "--instance", database.parent, *copy)


@pytest.fixture
def scores(database, make_app, scorer):
    """As a server shows them that is started and stopped."""

    def look():
        found = Scorer((app := make_app()).test_client(), scorer.path).scores
        close_store(app)
        return found

    return look


def test_going_back_to_a_day_and_forward_again(database, go_back, scores):
    old = go_back(DAY).stdout.splitlines()[-1]
    assert scores() == [0, 1, 1]
    assert go_back().stdout.splitlines() == [DAY, old]
    assert [stat.S_IMODE(Path(it).stat().st_mode) for it in (database, old)] == [0o600] * 2
    older = go_back(old).stdout.splitlines()[-1]
    assert scores() == [0, 2, 2]
    assert go_back().stdout.splitlines() == [DAY, old, older]


def test_a_running_server_refuses_it_and_a_killed_one_loses_no_tap(
    database, go_back, scores, scorer, make_server, tmp_path
):
    copy = shutil.copy(database.with_name("copies") / f"{DAY}.sqlite3", tmp_path)
    server = make_server().start()
    assert "already serving" in one_line(go_back(copy))
    Scorer(server.client, scorer.path).play("win B")
    server.kill()
    assert Path(f"{database}-wal").stat().st_size
    old = go_back(copy).stdout.splitlines()[-1]
    assert scores() == [0, 1, 1]
    go_back(old)
    assert scores() == [1, 2, 3]


def test_another_wsgi_server_refuses_it_too(go_back, make_app, scorer):
    served = make_app()
    assert "Another program is using" in one_line(go_back(DAY))
    assert Scorer(served.test_client(), scorer.path).play("win B").scores == [1, 2, 3]


def from_a_newer_version(file):
    with closing(sqlite3.connect(file, isolation_level=None)) as newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (damage, "it is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "malformed"),
        (lambda file: file.write_bytes(b""), "not a scoreboard's database"),
        (lambda file: file.write_text("Anna 3, Bram 5\n" * 100), "not a database"),
        (from_a_newer_version, "newer version"),
        (Path.unlink, "There is no copy"),
    ],
)
def test_a_bad_copy_changes_nothing(database, go_back, spoil, why):
    spoil(database.with_name("copies") / f"{DAY}.sqlite3")
    before = database.read_bytes()
    assert why in one_line(go_back(DAY))
    assert database.read_bytes() == before
    assert [*database.parent.glob("*.before-*"), *database.parent.glob(".half*")] == []


def test_a_database_that_cannot_be_read_is_kept_as_it_is(database, go_back, scores):
    database.write_bytes(ruins := b"\xff" * 10_000)
    old = go_back(DAY).stdout.splitlines()[-1]
    assert (scores(), Path(old).read_bytes()) == ([0, 1, 1], ruins)


def test_the_journal_of_a_lost_database_stays_out_of_the_copy(
    database, go_back, scores, make_app, scorer
):
    Scorer((app := make_app()).test_client(), scorer.path).play("win B")
    changes = Path(f"{database}-wal").read_bytes()
    close_store(app)
    database.unlink()
    Path(f"{database}-wal").write_bytes(changes)
    assert go_back(DAY).exit_code == 0
    assert scores() == [0, 1, 1]


def test_a_copy_from_an_earlier_version_is_migrated_at_the_start(database, go_back, tmp_path):
    assert go_back(shutil.copy(FIXTURES / "format-1" / database.name, tmp_path)).exit_code == 0
    assert "Keep score" in run("groups", "--instance", database.parent).stdout


def test_taps_that_waited_on_rounds_which_the_copy_lacks_still_count(go_back, make_app, scorer):
    taps = scorer.waiting("win B, win C")
    go_back(DAY)
    phone = Scorer(make_app().test_client(), scorer.path)
    assert phone.send_all(taps).json["refused"] == {}
    assert [each["player"] for each in phone.actions()] == ["Anna", "Bram", "Cor"]


def test_postgresql_is_sent_to_its_own_tools(monkeypatch):
    monkeypatch.setenv("SCOREBOARD_DATABASE_URL", "postgresql://localhost/toepen")
    assert "pg_restore" in one_line(run("go-back", DAY))
