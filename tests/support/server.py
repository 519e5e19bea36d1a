"""The real server as a process on loopback, and a small client for it."""

import os
import socket
import subprocess
import sys
from http.client import HTTPConnection, HTTPSConnection
from json import dumps, loads
from urllib.parse import urlencode


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Reply:
    def __init__(self, response):
        self.status_code, self.headers, self.data = (
            response.status,
            response.headers,
            response.read(),
        )

    @property
    def location(self):
        return self.headers["Location"]

    @property
    def text(self):
        return self.data.decode()

    @property
    def json(self):
        return loads(self.data)


class Client:
    """As much of Flask's test client as `Scorer` uses. Safe to share between threads."""

    def __init__(self, port, tls=None):
        self.port, self.tls = port, tls

    def get(self, path, headers=None):
        return self._ask("GET", path, None, headers or {})

    def post(self, path, data=None, headers=None, json=None):
        kind = "application/x-www-form-urlencoded" if json is None else "application/json"
        body = urlencode(data, doseq=True) if json is None else dumps(json)
        return self._ask("POST", path, body, {"Content-Type": kind, **(headers or {})})

    def _ask(self, method, path, body, headers):
        if self.tls:
            connection = HTTPSConnection("localhost", self.port, timeout=40, context=self.tls)
        else:
            connection = HTTPConnection("127.0.0.1", self.port, timeout=40)
        try:
            connection.request(method, path, body, {"Accept-Language": "en", **headers})
            return Reply(connection.getresponse())
        finally:
            connection.close()


class Server:
    def __init__(self, folder, command=(sys.executable, "-m", "scoreboard"), **config):
        settings = {f"SCOREBOARD_{name}": str(v) for name, v in config.items() if v is not None}
        self.environment = {**os.environ, **settings}
        self.folder = folder
        self.command = [*command, *(["--instance", str(folder)] if folder else [])]
        self.process = None
        self.port = free_port()  # not --port 0: a restart must find the same port

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def client(self):
        return Client(self.port)

    def start(self):
        """Again on the same port, if it ran before."""
        command = [*self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, text=True
        )
        assert self.url in self.process.stdout.readline()
        return self

    def refusal(self):
        """The one line with which it does not start."""
        command = [*self.command, "--port", str(self.port)]
        ended = subprocess.run(command, env=self.environment, capture_output=True, timeout=30)
        (line,) = ended.stderr.decode().splitlines()
        assert ended.returncode == 1
        return line

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()
