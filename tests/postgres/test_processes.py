"""Several processes on one PostgreSQL."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import sqlalchemy as sa

from tests.support import polls
from tests.support.organiser import Organiser, club
from tests.support.scorer import Scorer


class Relay:
    """A loopback port in front of the database that can be cut and mended."""

    def __init__(self, port):
        self.target, self.up, self.sockets = ("127.0.0.1", port), True, []
        self.listener = socket.create_server(("127.0.0.1", 0))
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.up = False
        while self.sockets:
            with suppress(OSError), self.sockets.pop() as each:
                each.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while near := self.listener.accept()[0]:
                if not self.up:
                    near.close()
                    continue
                far = socket.create_connection(self.target)
                self.sockets += [near, far]
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._copy, args=pair, daemon=True).start()

    def _copy(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)


@pytest.fixture
def relay(database_url):
    relay = Relay(sa.make_url(database_url).port)
    with relay.listener:
        yield relay
        relay.cut()


def waiting_poll(pool, scorer):
    return polls.waiting_poll(pool, scorer.get, f"/live?after={scorer.version}")


def test_a_draw_of_forty_tables_reaches_the_last_of_them_on_another_process(make_server):
    """Its news is more than one notice holds."""
    one, other = make_server().start(), make_server(WAITING_PHONES=1).start()
    organiser = Organiser.start(one.client, club(120), table_size=3).draw()
    guest = Scorer(other.client, organiser.table_link(40))
    with ThreadPoolExecutor() as pool:
        poll = waiting_poll(pool, guest)
        organiser.enter(40)
        assert "has entered the places" in poll.result(timeout=10).text


def test_processes_that_start_together_migrate_once_and_share_their_groups(make_server):
    with ThreadPoolExecutor() as pool:
        servers = list(
            pool.map(lambda each: each.start(), [make_server(WAITING_PHONES=1) for _ in range(3)])
        )
        first = Scorer.start(servers[0].client)
        second = Scorer(servers[1].client, first.path)
        poll = waiting_poll(pool, second)
        first.play("knock B")
        assert "Bram knocks" in poll.result(timeout=10).text

        phones = [Scorer(server.client, first.path) for server in servers * 2]
        assert (
            sorted(pool.map(lambda phone: phone.tap("win A").status_code, phones))
            == [200] + [409] * 5
        )
        taps = [f"{verb} {seat}" for verb in ("plus", "bitch_plus") for seat in "ABC"]
        list(pool.map(Scorer.play, [phone.look() for phone in phones], taps))
    assert [phone.look().scores for phone in phones] == [[1, 3, 3]] * 6


def test_a_database_that_goes_away_is_a_503_and_then_all_recovers(make_server, database_url, relay):
    through_relay = sa.make_url(database_url).set(port=relay.listener.getsockname()[1])
    server = make_server(
        DATABASE_URL=through_relay.render_as_string(False), WAITING_PHONES=1
    ).start()
    scorer = Scorer.start(server.client)
    elsewhere = Scorer(make_server().start().client, scorer.path)
    tap = scorer.fields("plus A")
    with ThreadPoolExecutor() as pool:
        poll = waiting_poll(pool, scorer)
        relay.cut()
        assert scorer.client.get("/healthz").status_code == 503
        elsewhere.play("knock B")  # its notice is lost
        relay.up = True
        assert poll.result(timeout=15).status_code in (200, 503)

        relay.cut()
        refused = scorer.send(tap)
        assert (refused.status_code, "cannot reach its database" in refused.text) == (503, True)
        relay.up = True
        assert (scorer.send(tap).status_code, scorer.scores) == (200, [1, 0, 0])
        poll = waiting_poll(pool, scorer)
        elsewhere.play("pass C")
        assert "Cor passes" in poll.result(timeout=15).text
