"""Odd values in every form and file: never a 500, and what is refused stores nothing."""

import copy
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.database import contents
from tests.support.effort import cases
from tests.support.groups import PAYMENT, backup, game, record, upload
from tests.support.scorer import BY_SCRIPT, Scorer, setup_form

ODD_TEXT = st.sampled_from(
    [
        *("", " ", "0", "-1", "1.5", "1e999", "NaN", "9" * 9, "9" * 30, "9" * 5000, "٣", "²"),
        *(
            "\0",
            "a\0b",
            "\ud800",
            "a\udfffb",
            "\r\nX: y",
            "\u202eabc",
            "שלום",
            "👩\u200d🍳",
            "\uffff",
        ),
        *("%s %(x)s {0}", "' OR 1=1 --", "../..", "[]", "null", "x" * 5000, "win 9", "blind 0"),
    ]
) | st.text(max_size=8)
ODD_JSON = ODD_TEXT | st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        2**31,
        2**70,
        1.5,
        float("nan"),
        float("inf"),
        [],
        {},
        [[[]]],
        {"\ud800": 1},
    ]
)
SETUP = setup_form(limit="9", pot_cents="1", pelt="on", count="up") | {"dealer": "1"}
TAP = {"game": "1", "seen": "10", "sure": "10", "id": "x", "phone": "p", "follows": "y"}
TAP |= {"sure_game": "1", "late": "", "confirmed": "", "form_id": "f"}
FORMS = [
    ("/", SETUP | {"time_zone": "UTC", "form_id": "f", "phone_key": "k"}),
    ("/open", {"link": "/t/" + "a" * 22}),
    ("~/links/watch", {"form_id": "f"}),
    ("~/games/1/win", {"seat": "0", "version": "1", "mark": "1 10", "form_id": "f"}),
    ("~", TAP | {"tap": "plus 0"}),
    ("~", TAP | {"tap": "blind 0", "points-0": "3"}),
    ("~", TAP | {"tap": "laundry_bluff 0", "checker-0": "1"}),
    ("~/new", SETUP | {"version": "1", "mark": "1"}),
    ("~/table", {"name": "Pub"}),
    ("~/delete", {"confirm": "no"}),
    ("~/players/1", {"name": "Ann", "iban": "NL91ABNA0417164300"}),
    ("~/games/1/plus", {"seat": "0", "form_id": "abcdefghijkl"}),
    ("~/games/1/undo", {"mark": "0"}),
    ("~/settle", {"payer": "1", "payee": "2", "amount": "1", "form_id": "x", "confirmed": ""}),
    ("~/settle/lines/2/1/50", {"version": "1"}),
]
QUERIES = [
    ("/scoresheet.pdf", {"player": "A", "preset": "classic", "columns": "4", "lang": "nl"}),
    ("/rules", {"led": "clubs", "card": "clubs-7", "language": ""}),
    ("~/history", {"page": "1"}),
    ("~/settle", {"page": "1"}),
    ("~/players/1", {"page": "1"}),
    ("~/live", {"after": "0"}),
]


def spoiled(data, fields):
    name, value = data.draw(st.sampled_from(sorted(fields))), data.draw(ODD_TEXT)
    value = [value, "Bram"] if name == "player" else value
    return urlencode(fields | {name: value}, doseq=True, errors="surrogatepass")


def places(document):
    """Each (container, key) in a JSON document."""
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            yield document, key
            yield from places(document[key])


@pytest.mark.parametrize(("path", "fields"), FORMS)
@settings(max_examples=cases(40))
@given(data=st.data())
def test_forms(app, client, scorer, path, fields, data):
    address, before = path.replace("~", scorer.finish().path), contents(app)
    reply = client.post(
        address,
        data=spoiled(data, fields),
        content_type="application/x-www-form-urlencoded",
        headers=BY_SCRIPT,
    )
    assert reply.status_code in (200, 303, 404, 409, 422)
    receipts = {"taps": None}  # a refused tap's id is kept, so that it stays refused
    assert reply.status_code < 400 or contents(app) | receipts == before | receipts
    assert scorer.get("/backup.json").status_code == 200


@pytest.mark.parametrize(("path", "fields"), QUERIES)
@settings(max_examples=cases(30))
@given(data=st.data())
def test_queries(client, scorer, path, fields, data):
    reply = client.get(f"{path.replace('~', scorer.path)}?{spoiled(data, fields)}")
    assert reply.status_code in (200, 422)


@pytest.mark.parametrize(
    "path", ["/games/{}", "/players/{}", "/settle/1/{}.svg", "/games/{}/rules"]
)
def test_numbers_in_addresses(scorer, path):
    for number in ("0", "-1", "9" * 9, "9" * 30, "9" * 5000, "٣"):
        assert scorer.get(path.format(number)).status_code == 404


@pytest.mark.parametrize("valid", [record(preset="toepapp"), backup([game()], [PAYMENT])])
@settings(max_examples=cases(150))
@given(data=st.data())
def test_files(app, client, valid, data):
    document, before = copy.deepcopy(valid), contents(app)
    container, key = data.draw(st.sampled_from(list(places(document))))
    container[key] = data.draw(ODD_JSON)
    reply = upload(client, document)
    if reply.status_code == 303:
        scorer = Scorer(client, reply.location)
        for path in ("/history", "/backup.json", "/results.xlsx"):
            assert scorer.get(path).status_code == 200
    else:
        assert reply.status_code == 422
        assert contents(app) == before
