"""`scoreboard check`. tests/deploy runs it behind the real Caddy, with certificates."""

import os
import re
import shutil
import socket
import sqlite3
import threading
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from werkzeug.serving import make_server
from werkzeug.wrappers import Response

from scoreboard.store.housekeeping import do_chores
from scoreboard.store.startup import close_store
from scoreboard.web.site import monitoring
from tests.cli.test_commands import run
from tests.support.copies import damage
from tests.support.server import free_port

as_root = pytest.mark.skipif(getattr(os, "geteuid", lambda: 1)() != 0, reason="needs root")


def findings(output):
    """By subject: the verdict, and all that is said."""
    found = re.findall(r"^(\S.{12})([\w ]+): (.*(?:\n .*)*)", output.partition("\n\n")[0], re.M)
    return {subject: (verdict.strip(), text) for verdict, subject, text in found}


class Site:
    def __init__(self, folder, port):
        self.folder, self.port, self.database = folder, port, folder / "scoreboard.sqlite3"

    def check(self):
        result = run("check", "--instance", self.folder, "--port", self.port)
        found = findings(result.stdout)
        assert result.exit_code == any(verdict == "PROBLEM" for verdict, _ in found.values())
        return found

    def says(self, subject, verdict="PROBLEM"):
        found, text = self.check()[subject]
        assert found == verdict, text
        return text


@pytest.fixture
def serve():
    """Serves a WSGI app on loopback, and returns its port."""
    with ExitStack() as cleanup:

        def start(app, port=0):
            server = make_server("127.0.0.1", port, app)
            threading.Thread(target=server.serve_forever, args=[0.01]).start()
            cleanup.callback(server.shutdown)
            return server.port

        yield start


@pytest.fixture
def site(clock, app, scorer, serve, tmp_path):
    scorer.play("win A")
    do_chores(app)
    return Site(tmp_path / "data", serve(app))


@pytest.fixture
def stopped(site, app):
    close_store(app)
    return Site(site.folder, free_port())


@pytest.fixture
def behind(make_app, serve, tmp_path, monkeypatch):
    """A site whose public address is a proxy that sets these headers."""

    def make(headers, proxies=1, scheme="http", target=None):
        port = free_port()
        monkeypatch.setenv("SCOREBOARD_PUBLIC_URL", f"{scheme}://toepen.example:{port}")
        monkeypatch.setenv("SCOREBOARD_PROXIES", str(proxies))
        app = make_app()
        added = {f"HTTP_{name.upper()}": value for name, value in headers.items()}
        serve(lambda environ, start: (target or app)(environ | added, start), port)
        return Site(tmp_path / "data", serve(app))

    return make


def files(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


def test_a_running_server_is_in_order_and_no_link_is_shown(site, scorer):
    found = site.check()
    assert [verdict for verdict, _ in found.values()] == ["ok"] * 6
    assert scorer.path[3:] not in str(found)
    assert scorer.play("win B").scores == [1, 1, 2]


def test_a_stopped_server_is_a_problem_and_its_folder_is_left_as_it_was(stopped):
    before = files(stopped.folder)
    assert "No scoreboard answers" in stopped.says("Server")
    assert files(stopped.folder) == before


def test_a_mistyped_folder_is_not_made(tmp_path):
    typo = Site(tmp_path / "typo", free_port())
    assert "--instance" in typo.says("Data folder")
    assert "none yet" in typo.says("Database")
    assert "None was found" in typo.says("Latest copy")
    assert not typo.folder.exists()


@pytest.mark.parametrize("mode", [0o755, 0o711])
def test_a_folder_that_others_can_read(site, mode):
    site.folder.chmod(mode)
    assert "chmod 700" in site.says("Data folder")


def test_a_folder_that_cannot_be_written(site, monkeypatch):
    monkeypatch.setattr(
        os, "access", lambda _path, mode: not mode & os.W_OK
    )  # root can write anywhere
    assert "cannot write" in site.says("Data folder")


@as_root
def test_a_file_of_another_user(site):
    os.chown(site.database, 12345, 12345)
    assert "chown -R 0:0" in site.says("Data folder")


def test_a_full_disk(site, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=5_000_000))
    assert "only 5 MB" in site.says("Data folder")


@pytest.mark.parametrize("spoil", [damage, lambda file: file.write_text("no database" * 99)])
def test_a_damaged_database(stopped, spoil):
    spoil(stopped.database)
    assert "go-back" in stopped.says("Database")


def test_a_newer_database_is_seen_while_it_is_in_use(site):
    with closing(sqlite3.connect(site.database, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer version" in site.says("Database")


def test_an_older_database_is_not_upgraded(stopped):
    with closing(sqlite3.connect(stopped.database, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = '0001'")
    before = files(stopped.folder)
    assert "earlier version" in stopped.says("Database", "ok")
    assert files(stopped.folder) == before


@pytest.mark.parametrize(
    "url", ["postgresql://toepen:hush@127.0.0.1:{}/toepen", "postgresql://toepen:hush/db", "hush"]
)
def test_a_database_that_is_away_is_named_without_its_password(stopped, monkeypatch, url):
    monkeypatch.setenv("SCOREBOARD_DATABASE_URL", url.format(free_port()))
    assert "hush" not in stopped.says("Database")
    assert "pg_dump" in stopped.says("Latest copy", "not checked")


def test_a_copy_may_be_from_yesterday_but_no_older(site, clock):
    clock.run(days=1)
    assert "2026-03-06" in site.says("Latest copy", "ok")
    clock.run(days=1)
    assert "2026-03-06" in site.says("Latest copy")


def test_a_damaged_copy(site):
    damage(site.folder / "copies/2026-03-06.sqlite3")
    assert "Move that file" in site.says("Latest copy")


def test_a_copy_that_this_version_cannot_go_back_to(site):
    file = site.folder / "copies/2026-03-06.sqlite3"
    with closing(sqlite3.connect(file, isolation_level=None)) as copy:
        copy.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer version" in site.says("Latest copy")


def test_a_server_that_cannot_store(site, monkeypatch):
    def refuse():
        raise sa.exc.OperationalError("", None, OSError("the disk is full"))

    monkeypatch.setattr(monitoring, "check_writable", refuse)
    assert "error 503" in site.says("Server")


def test_another_program_or_scoreboard_at_the_port(site, serve, make_app, tmp_path):
    site.port = serve(Response("hello"))
    assert "another program" in site.says("Server")
    site.port = serve(make_app(INSTANCE=tmp_path / "other"))
    assert "this data folder" in site.says("Server")


def test_settings_that_the_server_has_yet_to_read(site, monkeypatch):
    monkeypatch.setenv("SCOREBOARD_PROXIES", "1")
    assert "restart" in site.says("Server")
    assert "no public address" in site.says("Proxy")


def test_the_public_name_is_asked_of_this_machine_and_never_looked_up(behind, monkeypatch):
    site, look_up, asked = behind({}, proxies=0), socket.getaddrinfo, set()

    def on_loopback(host, *rest):
        asked.add(host)
        return look_up("127.0.0.1", *rest)

    monkeypatch.setattr(socket, "getaddrinfo", on_loopback)
    assert "wifi off" in site.says("Public address", "ok")
    assert asked == {"127.0.0.1"}


def test_a_public_address_without_a_proxy_here(site, monkeypatch):
    monkeypatch.setenv("SCOREBOARD_PUBLIC_URL", f"https://toepen.example:{free_port()}")
    assert "Start the proxy" in site.says("Public address")
    assert "SCOREBOARD_PROXIES=1" in site.says("Proxy")
    monkeypatch.setenv("SCOREBOARD_HOST", "0.0.0.0")  # as in a container: its proxy is elsewhere
    assert "wifi off" in site.says("Public address", "not checked")


def test_a_public_address_without_a_certificate(behind):
    site = behind({}, scheme="https")
    assert "80 and 443" in site.says("Public address")
    assert "No request" in site.says("Proxy", "not checked")


def test_plain_http_behind_a_proxy(behind):
    assert "plain http" in behind({}).says("Public address")


def test_a_public_address_that_leads_elsewhere(behind, make_app, tmp_path):
    other = make_app(INSTANCE=tmp_path / "other")
    assert "another scoreboard" in behind({}, 0, target=other).says("Public address")
    assert "error 502" in behind({}, 0, target=Response(status=502)).says("Public address")


@pytest.mark.parametrize(
    ("headers", "proxies", "verdict", "words"),
    [
        ({"x_forwarded_for": "127.0.0.1"}, 1, "ok", "passes on"),
        ({}, 1, "PROBLEM", "X-Forwarded-For"),
        ({"x_forwarded_for": "127.0.0.1", "host": "inner"}, 1, "PROBLEM", "X-Forwarded-Host"),
        ({"x_forwarded_for": "127.0.0.1, 127.0.0.1"}, 1, "PROBLEM", "Set it to 2"),
        ({"x_forwarded_for": "127.0.0.1"}, 2, "not checked", "Set it to 1"),
    ],
)
def test_what_a_proxy_passes_on(behind, headers, proxies, verdict, words):
    assert words in behind(headers, proxies).says("Proxy", verdict)


@as_root
def test_going_back_as_root_leaves_the_files_to_the_servers_user(stopped):
    (stopped.folder / "scoreboard.sqlite3.lock").unlink(missing_ok=True)
    for file in (stopped.folder, *stopped.folder.rglob("*")):
        os.chown(file, 12345, 12345)
    assert run("go-back", "--instance", stopped.folder, "2026-03-06").exit_code == 0
    assert {file.stat().st_uid for file in stopped.folder.rglob("*")} == {12345}
