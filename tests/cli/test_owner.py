"""What the owner of a server meets: a start that goes wrong, a lost link, a backup."""

import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cli.test_commands import run
from tests.support.scorer import Scorer


def one_line(result):
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 1
    return line


def test_a_second_server_on_one_folder_is_refused_until_the_first_is_gone(make_server):
    first = make_server().start()
    assert "already serving" in one_line(run("--instance", first.folder, "--port", 0))
    first.kill()
    assert make_server().start().client.get("/healthz").status_code == 200


@pytest.mark.parametrize("damaged", [b"", b"\n", b"\0" * 64, b"\xff\xfe" * 32])
def test_a_damaged_secret_key_is_made_anew(make_app, scorer, tmp_path, caplog, damaged):
    (tmp_path / "data" / "secret_key").write_bytes(damaged)
    repaired = make_app()
    assert Scorer(repaired.test_client(), scorer.path).scores == [0, 0, 0]
    assert make_app().secret_key == repaired.secret_key
    assert caplog.text.count("was damaged") == 1


def test_a_database_that_cannot_be_written(app, make_server):
    read_only = "sqlite:///file:scoreboard.sqlite3?mode=ro&uri=true"
    assert "readonly database" in make_server(DATABASE_URL=read_only).refusal()


def test_an_old_sqlite(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "3.35 or later" in one_line(run("--instance", tmp_path, "--port", 0))


@pytest.mark.parametrize("host", ["a..b", "x" * 300])
def test_a_malformed_host(make_server, host):
    assert "Cannot listen on" in make_server(HOST=host).refusal()


@pytest.mark.parametrize("address", ["https://", "https://[x", "https://a:port", "https://a/b"])
def test_a_malformed_public_address(tmp_path, monkeypatch, address):
    monkeypatch.setenv("SCOREBOARD_PUBLIC_URL", address)
    assert "SCOREBOARD_PUBLIC_URL" in one_line(run("--instance", tmp_path, "--port", 0))


def test_groups_lists_both_links(scorer, tmp_path):
    scorer.finish().post("/table", name="Café België")
    name, games, keep, watch = run("groups", "--instance", tmp_path / "data").stdout.splitlines()
    assert (name, games[:10]) == ("Café België: Anna, Bram, Cor", "  Games: 1")
    assert (keep.split()[-1], watch.split()[-1]) == (scorer.path, scorer.watch_path())


@pytest.mark.parametrize("command", [["groups"], ["backup", "copy"], ["go-back", "copy"]])
def test_a_mistyped_folder_is_not_made(tmp_path, command):
    assert "no database at" in one_line(run(*command, "--instance", tmp_path / "typo"))
    assert not (tmp_path / "typo").exists()


def test_a_backup_of_a_running_server_holds_every_confirmed_tap(make_server, make_app, tmp_path):
    server, copy = make_server().start(), tmp_path / "scoreboard.sqlite3"
    scorer = Scorer.start(server.client, preset="classic").play("plus A, plus A")
    with ThreadPoolExecutor() as pool:
        tapping = pool.submit(scorer.play, ",".join(["plus B"] * 50))
        assert run("backup", "--instance", server.folder, copy).exit_code == 0
        tapping.result()
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    assert Scorer(make_app(INSTANCE=tmp_path).test_client(), scorer.path).scores[0] == 17


@pytest.mark.parametrize("target", ["data/scoreboard.sqlite3", "missing/copy"])
def test_a_backup_to_a_bad_place(scorer, tmp_path, target):
    assert target in one_line(run("backup", "--instance", tmp_path / "data", tmp_path / target))
    assert scorer.play("win A").scores == [0, 1, 1]
