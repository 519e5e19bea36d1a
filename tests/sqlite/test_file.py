import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa

from scoreboard.config import BadConfig
from scoreboard.store.db.schema import db
from tests.support.scorer import Scorer


@pytest.fixture
def app(make_app):
    """One of its own, because these tests spoil its connections."""
    return make_app()


def test_commits_are_durable_and_foreign_keys_are_on(app):
    with app.app_context():
        names = ("journal_mode", "synchronous", "foreign_keys")
        found = [db.session.execute(sa.text(f"PRAGMA {name}")).scalar() for name in names]
    assert found == ["wal", 2, 1]


def test_a_full_disk_is_a_503_and_the_same_tap_goes_through_once_there_is_room(app, client, caplog):
    scorer, most_pages = Scorer.start(client, preset="classic"), [1]

    def limit(connection, *_):  # SQLite then fails as it does on a full disk
        connection.execute(f"PRAGMA max_page_count = {most_pages[0]}")

    with app.app_context():
        sa.event.listen(db.engine, "checkout", limit)
    for _ in range(1000):
        if (reply := scorer.send(tap := scorer.fields("plus A"))).status_code != 200:
            break
    score = scorer.scores[0]
    assert (reply.status_code, reply.headers["Retry-After"]) == (503, "2")
    assert "disk is full" in reply.text
    assert "disk is full" in caplog.text
    assert scorer.look().scores[0] == score
    most_pages[0] = 1_000_000
    assert scorer.send(tap).status_code == 200
    assert scorer.scores[0] == score + 1


def test_the_health_check_fails_when_only_reading_works(app, client, scorer):
    with app.app_context():
        sa.event.listen(db.engine, "checkout", lambda it, *_: it.execute("PRAGMA query_only = ON"))
    replies = scorer.get(""), scorer.tap("win A"), client.get("/healthz")
    assert [reply.status_code for reply in replies] == [200, 503, 503]


def test_a_newer_file_keeps_every_byte(make_app, tmp_path):
    path = tmp_path / "scoreboard.sqlite3"
    with closing(sqlite3.connect(path)) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    with pytest.raises(BadConfig, match="newer version"):
        make_app(INSTANCE=tmp_path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_with_the_cause(make_app, tmp_path):
    (tmp_path / "scoreboard.sqlite3").write_text("Anna 3, Bram 5\n" * 100)
    with pytest.raises(BadConfig, match="not a database"):
        make_app(INSTANCE=tmp_path)
