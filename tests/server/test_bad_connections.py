"""The real server, with phones that stall, hang up, or send far too much."""

import sys

import psutil
import pytest

from scoreboard.server.connections import raise_open_file_limit
from tests.support import wire
from tests.support.scorer import Scorer

IBAN = "NL91ABNA0417164300"
IMPATIENT = """
from scoreboard.server import connections
connections.SILENT_SECONDS = 1
from scoreboard.cli import main
main()
"""
FEW_FILES = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, {}))
from scoreboard.cli import main
main()
"""


@pytest.mark.parametrize("chunked", [False, True])
def test_a_request_that_is_cut_off_anywhere_does_nothing(server, connect, chunked):
    scorer = Scorer.start(server.client).finish()
    anna, bram, _cor = scorer.player_paths().values()
    scorer.post(anna, iban=IBAN)
    forms = {
        "": scorer.look().fields("plus A"),
        "/settle": {"payer": bram.split("/")[-1], "payee": anna.split("/")[-1], "amount": "1.25"},
        anna: {"name": "Anna", "iban": "DE89370400440532013000"},
    }
    for path, fields in forms.items():
        before = scorer.get("/backup.json").json
        head, body = wire.post(scorer.path + path, fields, chunked)
        for cut in range(len(body)):
            wire.hang_up(connect(server, head + body[:cut]))
        assert scorer.get("/backup.json").json == before
        assert wire.reply(connect(server, head + body)).status_code == 303
        assert scorer.get("/backup.json").json != before


def test_stalled_and_silent_connections_hold_no_thread_and_no_tap(server, connect):
    raise_open_file_limit()  # for our ends
    scorer = Scorer.start(server.client)
    head, body = wire.post(scorer.path, scorer.fields("plus A"))
    for _ in range(1000):
        stalled = connect(server, head + body[:-1])
        connect(server)
    assert scorer.play("plus B").scores == [0, 1, 0]
    assert psutil.Process(server.process.pid).num_threads() < 20
    stalled.sendall(body[-1:])
    assert (wire.reply(stalled).status_code, scorer.look().scores) == (303, [1, 1, 0])


def test_the_server_hangs_up_on_silence_but_not_on_a_phone_that_waits(make_server, connect):
    server = make_server(command=[sys.executable, "-c", IMPATIENT]).start()
    scorer = Scorer.start(server.client)
    waiting = connect(server, wire.head(f"GET {scorer.path}/live?after={scorer.version}"))
    head, body = wire.post(scorer.path, scorer.fields("plus A"))
    quiet = [connect(server, sent) for sent in (b"", head[:20], head + body[:5])]
    assert [connection.recv(1) for connection in quiet] == [b""] * 3
    scorer.play("knock B")
    assert wire.reply(waiting).status_code == 200


def test_phones_that_do_not_read_their_reply_hold_no_thread(server, connect):
    scorer = Scorer.start(server.client)
    for _ in range(12):
        connect(server, wire.head("GET /scoresheet.pdf") * 5)
    assert scorer.play("plus B").scores == [0, 1, 0]


@pytest.mark.parametrize("path", ["/", "/restore"])
@pytest.mark.parametrize("chunked", [False, True])
def test_300_megabytes_are_refused_before_they_have_come(server, connect, path, chunked):
    size = 300_000_000
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {size}"
    connection = connect(server, wire.head(f"POST {path}", framing, "Accept-Language: en"))
    if chunked:
        connection.sendall(b"%x\r\n" % size + b"a" * 33_000_000)
    refusal = wire.reply(connection)
    assert (refusal.status_code, "the limit of" in refusal.text) == (413, True)


@pytest.mark.parametrize(
    "padding",
    [["Cookie: " + "a" * 65_000], ["Cookie: " + "a" * 100_000], ["X-More: " + "a" * 990] * 70],
    ids=["just over", "one long", "many short"],
)
def test_headers_over_the_limit_are_refused_and_do_nothing(server, connect, padding):
    scorer = Scorer.start(server.client)
    head, body = wire.post(scorer.path, scorer.fields("plus A"))
    padded = head.replace(b"Host:", "\r\n".join([*padding, "Host:"]).encode())
    refusal = wire.reply(connect(server, padded + body))
    assert (refusal.status_code, refusal.text) == (400, "The request's headers are too large.")
    assert scorer.look().scores == [0, 0, 0]


def test_headers_and_a_body_that_are_each_within_the_limit_are_taken(server, connect):
    scorer = Scorer.start(server.client)
    head, body = wire.post(scorer.path, scorer.fields("plus A", more="a" * 63_000))
    padded = head.replace(b"Host:", b"X-More: %s\r\nHost:" % (b"a" * 63_000))
    assert wire.reply(connect(server, padded + body)).status_code == 303


@pytest.mark.parametrize(
    "start",
    [b"GET / HTTP/1.1\r\n", wire.head("POST /", "Transfer-Encoding: chunked") + b"0\r\n"],
    ids=["before the body", "after it"],
)
def test_endless_headers_are_refused(server, connect, start):
    connection = connect(server, start + b"Cookie: ")
    with pytest.raises(ConnectionError):
        for _ in range(1000):
            connection.sendall(b"a" * 100_000)
    assert server.client.get("/healthz").status_code == 200


@pytest.mark.parametrize("host", ["a" * 9000, "a" * 64 + ".nl", "a b", "[", "a:99999999", "é", ""])
def test_an_odd_host_breaks_no_page(server, connect, host):
    scorer = Scorer.start(server.client)
    for path in ("/", scorer.path, f"{scorer.path}/watch.svg", "/nothing"):
        sent = wire.head(f"GET {path}").replace(b"localhost", host.encode())
        assert wire.reply(connect(server, sent)).status_code < 500


@pytest.mark.parametrize(("hard_limit", "all_wait"), [(1024, True), (256, False)])
def test_waiting_phones_never_use_up_the_open_files(make_server, connect, hard_limit, all_wait):
    raise_open_file_limit()
    server = make_server(command=[sys.executable, "-c", FEW_FILES.format(hard_limit)]).start()
    scorer = Scorer.start(server.client)
    phones = []
    for _ in range(300):
        phones.append(connect(server, wire.head(f"GET {scorer.path}/live?after={scorer.version}")))
        server.client.get("/robots.txt")  # by then the server has dealt with the poll
    assert scorer.play("plus A").scores == [1, 0, 0]
    assert all(wire.reply(phone).status_code == 200 for phone in phones) == all_wait
