"""HTTP by hand, for what no well-behaved client sends."""

import socket
from contextlib import suppress
from http.client import HTTPResponse
from urllib.parse import urlencode

from tests.support.server import Reply


def head(line, *headers):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def post(path, fields, chunked=False):
    """The head and the body of a form."""
    body = urlencode(fields).encode()
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {len(body)}"
    kind = "Content-Type: application/x-www-form-urlencoded"
    framed = b"%x\r\n%s\r\n0\r\n\r\n" % (len(body), body) if chunked else body
    return head(f"POST {path}", kind, framing), framed


def reply(connection):
    with HTTPResponse(connection) as response:
        response.begin()
        return Reply(response)


def hang_up(connection):
    """Returns once the server has hung up too."""
    connection.shutdown(socket.SHUT_WR)
    with suppress(ConnectionResetError):
        while connection.recv(65536):
            pass
