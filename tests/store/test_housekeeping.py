import sys
from queue import Queue

import pytest

from scoreboard.store import housekeeping
from scoreboard.store.startup import check_writable

SAYS_ITS_CHORES = """
from scoreboard.store import housekeeping
housekeeping.CHORES.append(lambda: print("Chores done", flush=True))
from scoreboard.cli import main
main()
"""


@pytest.fixture
def done(monkeypatch):
    """Gets an item for each round of chores."""
    rounds = Queue()
    monkeypatch.setattr(housekeeping, "CHORES", [lambda: rounds.put(check_writable())])
    return rounds


def stop(app):
    app.extensions["store_closed"].set()
    app.extensions["housekeeping"].join(timeout=20)
    assert not app.extensions["housekeeping"].is_alive()


def test_the_server_does_its_chores_before_any_request(make_server, database_url):
    server = make_server(command=[sys.executable, "-c", SAYS_ITS_CHORES]).start()
    assert any("Chores done" in line for line in server.process.stdout)
    assert len([*server.folder.glob("copies/*.sqlite3")]) == (0 if database_url else 1)


def test_under_another_server_the_first_request_starts_them(make_app, done):
    app = make_app(TESTING=False)
    assert "housekeeping" not in app.extensions
    for _ in range(3):
        app.test_client().get("/robots.txt")
    stop(app)
    assert done.qsize() == 1


def test_an_app_under_test_does_none(app, client):
    client.get("/robots.txt")
    assert "housekeeping" not in app.extensions


def test_chores_are_repeated_and_outlive_one_that_fails(make_app, done, monkeypatch, caplog):
    def burn_the_toast():
        raise RuntimeError("smoke")

    housekeeping.CHORES.insert(0, burn_the_toast)
    monkeypatch.setattr(housekeeping, "_REST_SECONDS", 0.01)
    housekeeping.start(app := make_app())
    for _ in range(2):
        done.get(timeout=20)
    stop(app)
    assert caplog.text.count("The chore burn_the_toast failed") >= 2
