"""Backups, the spreadsheet, and deleting a group."""

import json
from contextlib import closing
from datetime import date, datetime
from http.client import HTTPConnection
from io import BytesIO

import pytest
from openpyxl import load_workbook

from scoreboard.store.books import totals
from tests.support.database import contents
from tests.support.groups import PAYMENT, backup, game, record, restored, upload
from tests.support.scorer import Scorer, soup, words


def test_a_backup_restores_as_an_equal_group_with_new_links(client, scorer):
    scorer.play("knock A, pass B, undo").finish().play("rematch, win B, stop, rematch").finish("C")
    scorer.play("rematch").finish("B").play("rematch").finish().play("rematch, knock C")
    scorer.post("/games/3/void")
    scorer.post("/games/4/minus", seat=0)
    scorer.post("/table", name="Café België")
    scorer.post(scorer.player_paths()["Anna"], name="Zoë", iban="NL91ABNA0417164300")
    scorer.post(scorer.player_paths()["Cor"] + "/archive")
    scorer.submit(scorer.page("/settle").select_one("[data-from] form"))
    saved = scorer.get("/backup.json")
    assert scorer.path[3:] not in saved.text
    assert scorer.watch_path()[3:] not in saved.text

    copy = restored(client, b"\xef\xbb\xbf" + saved.data.replace(b",", b",\r\n"))
    assert copy.path != scorer.path
    assert copy.get("/backup.json").data == saved.data
    for path in ("/history", "/settle", "/statistics", "/games/1", "/games/4"):
        assert words(copy.page(path).main) == words(scorer.page(path).main).removeprefix("Saved. ")
    assert copy.play("undo, win A").scores == [0, 1, 1]


def test_the_result_rows_can_be_rebuilt_from_the_log(app, client, scorer):
    scorer.play("knock A, pass B").finish().play("undo").finish().play("plus A")
    restored(client, scorer.get("/backup.json").data)
    for name in ("results", "debts"):
        rows = [row[1:] for row in contents(app)[name]]
        assert rows[: len(rows) // 2] == rows[len(rows) // 2 :] != []


def test_an_unfinished_record_before_the_last_is_a_stopped_game(client):
    unfinished = record() | {"actions": []}
    scorer = restored(client, backup([game()]), unfinished, unfinished)
    assert [words(each) for each in scorer.page("/history").select(".tag")] == [
        "being played",
        "stopped",
    ]


DAMAGED = [
    ([json.dumps(backup([game()])).encode()[:-40]], "cut off"),
    (['{"name": "Café"}'.encode("cp1252")], "not UTF-8"),
    ([b"PK\x03\x04\xff\xfe"], "a spreadsheet or a PDF cannot"),
    (["Datum;Zoë".encode("cp1252")], "This is no backup"),
    ([b"Datum;Anna;Bram"], "Those are JSON files"),
    ([{"name": "something else"}], "no Toepen game record or backup"),
    ([backup([game()], format=99)], "has format 99"),
    ([backup([game() | {"stopped": True}])], "game 1: A finished game cannot"),
    ([backup("none")], "games:"),
    ([backup([game()], time_zone="Mars/Base")], "no time zone"),
    ([backup([game("2026-03-06T21:00:00")])], "game 1: started_at"),
    ([backup([game("9999-12-31T23:59:00-12:00")])], "game 1: started_at"),
    ([backup([game(), game(players=["Anna", "Dirk"])])], "game 2: 'Dirk'"),
    ([backup([game(ending="first_out", limit=2, pot_cents=1)])], "game 1: rules: pot_cents"),
    ([backup([game()], [PAYMENT | {"cents": -5}])], "payment 1: cents"),
    ([backup([game()], [PAYMENT | {"to": "bram"}])], "two different players"),
    ([backup([game()]), backup([game()])], "file2.json: Only one backup"),
    ([record(), record() | {"actions": [{"type": "undo"}]}], "file2.json: action 1"),
    ([], "Choose a file"),
]


@pytest.mark.parametrize(("documents", "cause"), DAMAGED, ids=[cause for _, cause in DAMAGED])
def test_a_damaged_file_is_refused_with_its_cause(app, client, documents, cause):
    response = upload(client, *documents)
    assert response.status_code == 422
    assert cause in words(soup(response).select_one(".error"))
    assert not any(contents(app).values())


def test_a_restore_that_fails_halfway_leaves_nothing(app, client, monkeypatch):
    monkeypatch.setattr(totals, "refresh", lambda group_id: 1 / 0)
    assert upload(client, backup([game()])).status_code == 500
    assert not any(contents(app).values())


def test_a_backup_may_be_larger_than_other_requests_up_to_its_own_limit(make_app):
    client = make_app(BACKUP_MB=1).test_client()
    assert client.post("/", data={"player": "x" * 70_000}).status_code == 413
    assert upload(client, json.dumps(backup([game()])).encode() + b" " * 200_000).status_code == 303
    body = b"x" * 1_100_000
    refused = client.post("/restore", data=body, content_type="multipart/form-data; boundary=x")
    assert (refused.status_code, "1 MB" in refused.text) == (413, True)


def test_a_request_of_unstated_length_has_the_same_limit(shared_server):
    with closing(HTTPConnection("127.0.0.1", shared_server.port)) as connection:
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        connection.request("POST", "/", iter([b"player=A&player=B&x=" + b"x" * 64_000]), form)
        assert connection.getresponse().status == 413


def test_the_spreadsheet_has_real_dates_and_amounts_and_names_stay_text(client):
    names = ["=1+1", "<r>&</r>", "http://a.example"]
    paid = PAYMENT | {"from": names[1], "to": names[0]}
    played = game("2026-03-06T23:30:00Z", winner=names[0], players=names)
    scorer = restored(client, backup([played, played | {"voided": True}], [paid], names))
    book = load_workbook(BytesIO(scorer.get("/results.xlsx").data))
    midnight = datetime.fromisoformat("2026-03-07T00:30")
    _, first, second = book["Games"].values
    assert (first[1].date(), first[3], second[4]) == (date(2026, 3, 6), midnight, "voided")
    assert [(row[2], row[5]) for row in book["Results"].values][1:] == list(
        zip(names, [0.2, -0.1, -0.1], strict=True)
    )
    assert list(book["Payments"].values)[1] == (midnight, names[1], names[0], 0.05, None)
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert not [cell for cell in cells if cell.data_type == "f" or cell.hyperlink]


@pytest.mark.parametrize(
    ("name", "in_header"),
    [("Café België", "Caf%C3%A9-Belgi%C3%AB"), ('a"/;\\b', "a-b"), ("🎉", "")],
)
def test_downloads_work_whatever_the_group_is_called(scorer, name, in_header):
    scorer.post("/table", name=name)
    for path in ("/backup.json", "/results.xlsx", "/record.json", "/scoresheet.pdf"):
        header = scorer.get(path).headers["Content-Disposition"]
        assert header.isascii()
        assert in_header in header
        assert header.endswith(path[path.index(".") :])


def test_a_group_is_deleted_whole_after_typing_its_name(app, client):
    Scorer.start(client).finish()
    others = contents(app)
    scorer = restored(client, backup([game()], [PAYMENT], name="Café België")).play("rematch")
    assert scorer.post("/delete", confirm="Cafe").status_code == 422
    assert scorer.post("/delete", confirm=" café belgië", for_good="on").status_code == 303
    assert scorer.get("").status_code == 404
    assert contents(app) == others
