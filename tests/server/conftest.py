import socket
from contextlib import ExitStack

import pytest


@pytest.fixture
def server(shared_server):
    return shared_server


@pytest.fixture
def connect():
    """A bare connection to a server, on which these bytes have been sent."""
    with ExitStack() as cleanup:

        def opened(server, sent=b""):
            connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
            cleanup.enter_context(connection).sendall(sent)
            return connection

        yield opened
