import json
import signal
from concurrent.futures import ThreadPoolExecutor, as_completed

import ifaddr
import pytest
from click.testing import CliRunner
from pypdf import PdfReader
from xlsxwriter import Workbook

from scoreboard.cli import main, server
from tests.support import groups
from tests.support.scorer import Scorer
from tests.support.server import Server


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def saved(folder, *documents):
    paths = [folder / f"game{number}.json" for number in range(1, len(documents) + 1)]
    for path, document in zip(paths, documents, strict=True):
        path.write_text(json.dumps(document))
    return paths


def test_import_matches_players_by_name_and_prints_the_path_last(tmp_path, client):
    files = saved(tmp_path, groups.record(), groups.record("bram", ["ANNA", "bram", "Dirk"]))
    result = run("import", "--instance", tmp_path / "data", *files)
    scorer = Scorer(client, result.stdout.splitlines()[-1])
    assert list(scorer.player_paths()) == ["Anna", "Bram", "Cor", "Dirk"]
    payers, payees, cents = zip(*scorer.transfers(), strict=True)
    assert (payers, set(payees), cents) == (("Cor", "Dirk"), {"Anna", "Bram"}, (10, 10))


def test_import_of_one_bad_file_imports_nothing(tmp_path):
    files = saved(tmp_path, groups.record(), groups.record() | {"actions": [{"type": "undo"}]})
    result = run("import", "--instance", tmp_path / "data", *files)
    assert result.exit_code == 1
    assert "game2.json: action 1: There is nothing to undo" in result.stderr
    assert not (tmp_path / "data").exists()


def test_import_takes_old_scores_as_open_debts_and_a_file_only_once(tmp_path, client):
    text, workbook = tmp_path / "2025.TXT", tmp_path / "2026.xlsx"
    text.write_text("Datum;Anna;Bram;Cor\n6-3-2025;1,50;-2,00;0,50\n", encoding="utf-16")
    with Workbook(workbook) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Datum", "anna", "Bram", "Cor"])
        sheet.write_row(1, 0, ["9-1-2026", -0.5, 0.5])
        sheet.write_row(2, 0, ["6-3-2025", 1.5, -2, 0.5])  # which the first file has too
    result = run("import", "--instance", tmp_path / "data", text, workbook)
    scorer = Scorer(client, result.stdout.splitlines()[-1])
    assert scorer.transfers() == [("Bram", "Anna", 100), ("Bram", "Cor", 50)]
    twice = run("import", "--instance", tmp_path / "data", text, text)
    assert (twice.exit_code, "imported already" in twice.stderr) == (1, True)


def test_sheet_writes_a_pdf(tmp_path):
    pdf = tmp_path / "sheet.pdf"
    run("sheet", "-o", pdf, "--player", "Zoë", "--preset", "Classic", "--lang", "en")
    text = PdfReader(pdf).pages[0].extract_text()
    assert "Zoë" in text
    assert "Play to 15" in text


def test_sheet_to_a_missing_folder_is_one_line(tmp_path):
    result = run("sheet", "-o", tmp_path / "missing" / "sheet.pdf")
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("WAITING_PHONES", "many", "SCOREBOARD_WAITING_PHONES"),
        ("PUBLIC_URL", "toepen.example", "SCOREBOARD_PUBLIC_URL"),
        ("DATABASE_URL", "postgresql://u@127.0.0.1:port/db", "Cannot open the database"),
        ("DATABASE_URL", "sqlite://", "Cannot open the database"),
        ("DATABASE_URL", "nonsense", "Cannot open the database"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, monkeypatch, name, value, message):
    monkeypatch.setenv(f"SCOREBOARD_{name}", value)
    result = run("--instance", tmp_path, "--port", 0)
    assert result.exit_code == 1
    assert message in result.stderr


def test_the_server_says_where_its_data_is_and_a_port_in_use_is_one_line(make_server, tmp_path):
    first = make_server().start()
    assert first.process.stdout.readline() == f"Data: {first.folder.resolve()}\n"
    second = Server(tmp_path)
    second.port = first.port
    assert f"port {first.port}: Address already in use" in second.refusal()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_sends_waiting_phones_away(make_server, stop):
    running = make_server(WAITING_PHONES=1).start()
    scorer = Scorer.start(running.client)
    with ThreadPoolExecutor() as pool:
        polls = [pool.submit(scorer.get, f"/live?after={scorer.version}") for _ in range(2)]
        next(as_completed(polls))  # one finds no room, so the other is waiting
        running.process.send_signal(stop)
        assert running.process.wait(timeout=10) == 0
        assert [poll.result().status_code for poll in polls] == [204, 204]


def test_on_the_network_the_share_link_holds_the_network_address(app, scorer, monkeypatch, capsys):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    server.announce(app, server.EVERYWHERE, 8000)
    printed = capsys.readouterr().out
    assert "Phones on this network: http://10.0.0.7:8000/" in printed
    assert "▀" in printed
    link = scorer.page("").select_one("[data-link=join]")["href"]
    assert link == f"http://10.0.0.7:8000{scorer.path}"


@pytest.mark.parametrize(("flags", "host"), [([], "127.0.0.1"), (["--lan"], "0.0.0.0")])
def test_only_lan_listens_beyond_loopback(tmp_path, monkeypatch, flags, host):
    asked = []
    monkeypatch.setattr(server, "serve", lambda app: asked.append(app.config["SCOREBOARD"].host))
    run("--instance", tmp_path, *flags)
    assert asked == [host]
