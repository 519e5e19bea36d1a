from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from scoreboard.web.board import long_poll
from tests.support.scorer import Scorer


@pytest.fixture
def waiting(make_server):
    """A scorer, and a poll that is certainly waiting: a second one found no room."""
    scorer = Scorer.start(make_server(WAITING_PHONES=1).start().client)
    address = f"{scorer.watch_path()}/live?after={scorer.version}"
    with ThreadPoolExecutor() as pool:
        polls = {pool.submit(scorer.client.get, address) for _ in range(2)}
        turned_away = next(as_completed(polls))
        assert turned_away.result().headers["Retry-After"] == "5"
        yield scorer, (polls - {turned_away}).pop()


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
    monkeypatch.setattr(long_poll, "WAIT_SECONDS", 0.01)
    response = scorer.get(f"/live?after={scorer.version}")
    assert (response.status_code, "Retry-After" in response.headers) == (204, False)
