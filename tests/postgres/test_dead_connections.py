"""A database that vanishes without a word is only noticed by TCP's own timeouts."""

import socket
from queue import Queue

import psycopg
import pytest
import sqlalchemy as sa

from scoreboard.store.db.schema import db


def timeouts(connection):
    """As the operating system has them."""
    with socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as tcp:
        options = (socket.TCP_KEEPIDLE, socket.TCP_KEEPINTVL, socket.TCP_USER_TIMEOUT)
        assert tcp.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
        return [tcp.getsockopt(socket.IPPROTO_TCP, option) for option in options]


@pytest.mark.parametrize(
    ("query", "expected"),
    [("", [10, 5, 10_000]), ("keepalives_idle=99&tcp_user_timeout=77000", [99, 5, 77_000])],
    ids=["ours", "those in the address"],
)
def test_every_connection_has_timeouts(make_app, database_url, monkeypatch, query, expected):
    listening, connect = Queue(), psycopg.connect
    url = sa.make_url(database_url).update_query_string(query)

    def noting_the_listener(*arguments, **options):
        connection = connect(*arguments, **options)
        if connection.autocommit and connection.info.dbname == url.database:
            listening.put(timeouts(connection))
        return connection

    monkeypatch.setattr(psycopg, "connect", noting_the_listener)
    with make_app(DATABASE_URL=url.render_as_string(hide_password=False)).app_context():
        pooled = timeouts(db.session.connection().connection.driver_connection)
    assert (listening.get(timeout=20), pooled) == (expected, expected)
