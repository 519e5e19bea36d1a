"""A server that is out of reach for a while."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class LogIn(BaseHTTPRequestHandler):
    """A wifi portal: it answers everything with its own page, and 200."""

    def do_GET(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<h1>Log in</h1>")

    def do_POST(self):
        self.do_GET()

    def log_message(self, *arguments):
        pass


def only_looking(route):
    """For Playwright's `route`: pages come, but no tap gets through."""
    route.abort() if route.request.method == "POST" else route.continue_()


@contextmanager
def no_server(server):
    server.kill()
    yield
    server.start()


@contextmanager
def a_portal(server):
    with no_server(server), ThreadingHTTPServer(("127.0.0.1", server.port), LogIn) as portal:
        Thread(target=portal.serve_forever).start()
        try:
            yield
        finally:
            portal.shutdown()
