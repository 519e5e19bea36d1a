from concurrent.futures import ThreadPoolExecutor

import pytest

from scoreboard.web.core import polling
from tests.support.polls import waiting_poll
from tests.support.scorer import Scorer


@pytest.fixture
def waiting(make_server):
    """A scorer, and a poll that is certainly waiting: a second one found no room."""
    scorer = Scorer.start(make_server(WAITING_PHONES=1).start().client)
    address = f"{scorer.watch_path()}/live?after={scorer.version}"
    with ThreadPoolExecutor() as pool:
        yield scorer, waiting_poll(pool, scorer.client.get, address)


def test_a_tap_gets_through_a_full_room_and_wakes_the_phone_that_waits(waiting):
    scorer, poll = waiting
    scorer.play("knock B")
    assert "Bram knocks" in poll.result(timeout=10).text


def test_a_waiting_phone_sees_nothing_once_its_link_is_replaced(waiting):
    scorer, poll = waiting
    scorer.post("/links/watch")
    assert poll.result(timeout=10).status_code == 404


def test_a_phone_that_is_behind_is_answered_at_once_also_without_room(make_app):
    scorer = Scorer.start(make_app(WAITING_PHONES=0).test_client())
    behind = scorer.version
    assert scorer.tap("win A").text == scorer.get(f"/live?after={behind}").text


def test_a_poll_ends_empty_when_nothing_happens(scorer, monkeypatch):
    monkeypatch.setattr(polling, "WAIT_SECONDS", 0.01)
    response = scorer.get(f"/live?after={scorer.version}")
    assert (response.status_code, "Retry-After" in response.headers) == (204, False)


def test_under_another_server_a_phone_waits_in_a_thread(make_app):
    app = make_app(WAITING_PHONES=1)
    scorer = Scorer.start(app.test_client())
    address = f"{scorer.watch_path()}/live?after={scorer.version}"
    with ThreadPoolExecutor() as pool:
        poll = waiting_poll(pool, lambda address: app.test_client().get(address), address)
        scorer.play("knock B")
        assert "Bram klopt" in poll.result(timeout=10).text
