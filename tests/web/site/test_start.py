import re
from dataclasses import asdict
from io import BytesIO

import pytest
from pypdf import PdfReader

from scoreboard.files.record import FORMAT
from scoreboard.rules import PRESETS, Settings
from tests.support.database import contents
from tests.support.groups import restored
from tests.support.scorer import SETTINGS, Scorer, form_fields, setup_form, soup, words


def error_beside(page, field):
    return words(page.select_one(f"#{page.select_one(field)['aria-describedby']} .error"))


@pytest.mark.parametrize("preset", PRESETS)
def test_names_and_a_preset_are_enough(client, preset):
    record = Scorer.start(client, [" Anna ", "", "Zoe\u0308", " "], preset).get("/record.json").json
    assert (record["players"], record["dealer"]) == (["Anna", "Zoë"], "Anna")
    assert Settings(**record["rules"]) == PRESETS[preset]
    assert (record["format"], record["rules"].keys()) == (FORMAT, SETTINGS.keys())


def test_every_setting_has_a_field_and_the_house_rules_a_heading_and_an_explanation(client):
    page = soup(client.get("/"))
    assert page.select("[name=cents_per_point][value=drinks]")
    for name in asdict(PRESETS["classic"]).keys() - {"drinks"}:
        [field] = page.select(f"#classic-{name}, #{name}")
        is_asked = name in ("limit", "cents_per_point")
        assert (field.find_parent("details") is None) == is_asked
        assert is_asked or words(page.select_one(f"#{field['id']}-note"))
        assert is_asked or field.find_previous("h3").small.text


def as_a_browser_sends(page, **chosen):
    fields = form_fields(page) | {
        it["name"]: it.get("value", "on") for it in page.select("[checked]")
    }
    return fields | {name.replace("__", "-"): value for name, value in chosen.items()}


@pytest.mark.parametrize(
    ("chosen", "settings"),
    [
        ({}, PRESETS["toepapp"]),
        ({"preset": "first_out", "toepapp__limit": "15"}, Settings(ending="first_out", limit=15)),
        ({"preset": "classic", "toepapp__limit": "other"}, PRESETS["classic"]),
        ({"toepapp__limit": "other", "toepapp__limit__other": "12"}, Settings(limit=12)),
        ({"cents_per_point": "0", "cents_per_point__other": "9"}, Settings(cents_per_point=0)),
        (
            {"cents_per_point": "other", "cents_per_point__other": "0,10"},
            Settings(cents_per_point=10),
        ),
    ],
)
def test_the_rows_of_the_form_give_the_game_without_a_name_and_come_back_for_the_next(
    client, chosen, settings
):
    started = client.post("/", data=as_a_browser_sends(soup(client.get("/")), **chosen))
    scorer = Scorer(client, started.location)
    assert scorer.players == ["Player 1", "Player 2", "Player 3", "Player 4"]
    assert Settings(**scorer.get("/record.json").json["rules"]) == settings
    scorer.post("/new", **as_a_browser_sends(scorer.page("/new"), player=["Anna", "Bram"]))
    assert Settings(**scorer.get("/record.json").json["rules"]) == settings
    assert scorer.look().players == ["Anna", "Bram"]


def test_other_money_without_an_amount_is_asked_again(client):
    page = soup(client.post("/", data=setup_form() | {"cents_per_point": "other"}))
    assert error_beside(page, "#cents_per_point") == "Type a number, or choose one of these."
    assert page.select_one("[name=cents_per_point][checked]")["value"] == "other"


def test_a_groups_own_rules_are_on_its_rules_page_its_sheet_and_in_its_backup(client):
    typed = " Misdeal: <b>a round</b> \r\n\r\nNo phones"
    scorer = Scorer(client, client.post("/", data=setup_form() | {"house_rules": typed}).location)
    copy = restored(client, scorer.get("/backup.json").data)
    assert copy.get("/backup.json").json == scorer.get("/backup.json").json
    lines = [each.text for each in copy.page("/rules").select("#own-rules p")]
    assert lines == ["Misdeal: <b>a round</b>", "No phones"]
    for path in ("/scoresheet.pdf", "/games/1/scoresheet.pdf"):
        (sheet,) = PdfReader(BytesIO(copy.get(path).data)).pages
        assert "Misdeal: <b>a round</b>\nNo phones" in sheet.extract_text()
    scorer.submit(scorer.page("/new").select_one(".setup"), player=["A", "B"], house_rules="Ssh")
    assert scorer.page("/table").textarea.text.strip() == "Ssh"
    refused = scorer.post("/table", house_rules="x" * 501)
    assert "at most 500 characters" in error_beside(soup(refused), "#house_rules")
    scorer.submit(scorer.page("/table").form, house_rules="")
    assert not scorer.page("/rules").select("#own-rules")


def test_settings_and_the_dealer_are_taken_as_typed(client):
    typed = {"limit": " 20", "pot_cents": "€ 2,5", "buy_in": ["off", "on"], "laundry": "off"}
    form = setup_form(["Anna", "", "Bram", "Cor"], **typed) | {"dealer": "2", "classic-limit": "x"}
    record = client.get(client.post("/", data=form).location + "/record.json").json
    assert [record["rules"][name] for name in typed] == [20, 250, True, False]
    assert record["dealer"] == "Bram"


@pytest.mark.parametrize(
    ("form", "field", "message"),
    [
        (setup_form(["Jan", "jan "]), "#player-1", "already a player called Jan"),
        (setup_form(["Jan", ""]), "#player-1", "at least two"),
        (setup_form(["Jan", "x" * 25]), "#player-1", "at most 24"),
        (setup_form("ABCDEFGHI"), "#player-8", "at most 8"),
        (setup_form(limit="100"), "#toepapp-limit", "from 2 to 99"),
        (setup_form(pot_cents="2,505"), "#pot_cents", "two decimals"),
        (setup_form(preset="classic", pot_cents="1"), "#pot_cents", "one player is left"),
    ],
)
def test_an_error_stands_beside_its_field_and_keeps_what_was_typed(
    app, client, form, field, message
):
    response = client.post("/", data=form)
    page = soup(response)
    assert response.status_code == 422
    assert message in error_beside(page, field)
    assert [each["value"] for each in page.select("[name=player]")][: len(form["player"])] == form[
        "player"
    ]
    assert page.select_one("[name=preset][checked]")["value"] == form["preset"]
    assert (
        field not in [f"#{n}" for n in form] or page.select_one(field)["value"] == form[field[1:]]
    )
    assert not page.select_one(field).find_parent("details", open=False)
    assert contents(app)["groups"] == []


def test_the_first_page_lists_this_phones_groups_and_no_others(app, client, scorer):
    other = Scorer.start(app.test_client(), ["Dirk", "Eva"])
    assert scorer.path in client.get("/").text
    assert other.path not in client.get("/").text
    assert "/t/" not in app.test_client().get("/").text


def test_a_link_has_128_bits_and_an_unknown_one_is_a_friendly_404(client, scorer):
    assert re.fullmatch(r"/t/[\w-]{22}", scorer.path)
    for path in ("/t/" + "a" * 22, "/t/%00", "/w/" + scorer.path[3:]):
        response = client.get(path)
        assert response.status_code == 404
        assert "Ask someone at the table" in response.text


def test_the_secret_key_is_made_once_and_kept_private(make_app, tmp_path):
    assert make_app().secret_key == make_app().secret_key
    assert (tmp_path / "data" / "secret_key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("accepted", "expected"),
    [("", "nl"), ("de", "nl"), ("en-US,en;q=0.9", "en"), ("en-GB", "en"), ("nl-BE,en;q=0.5", "nl")],
)
def test_the_language_is_the_browsers_or_dutch(app, accepted, expected):
    response = app.test_client().get("/", headers={"Accept-Language": accepted})
    assert soup(response).html["lang"] == expected


def test_the_switch_wins_from_the_browser_and_is_remembered(client, scorer):
    assert scorer.get("/history?page=1&language=nl").location == f"{scorer.path}/history?page=1"
    assert "Als het nu stopt" in scorer.get("").text


def test_new_groups_are_rationed_per_address_but_taps_are_not(make_app):
    client = make_app(GROUPS_PER_HOUR=2).test_client()
    assert client.post("/", data=setup_form(["Jan"])).status_code == 422
    scorer, _ = Scorer.start(client), Scorer.start(client)
    refused = client.post("/", data=setup_form())
    assert refused.status_code == 429
    assert soup(refused).select_one("[name=player]")["value"] == "Anna"
    assert client.post("/restore").status_code == 429
    assert scorer.play("win A").scores == [0, 1, 1]
    elsewhere = client.post("/", data=setup_form(), environ_base={"REMOTE_ADDR": "127.0.0.2"})
    assert elsewhere.status_code == 303


def test_the_first_page_has_links_at_its_foot_and_each_of_their_pages_leads_back(client):
    first = soup(client.get("/"))
    pages = [soup(client.get(link["href"])) for link in first.select(".quiet a")]
    assert [page.select_one(".back")["href"] for page in pages] == ["/"] * 5
    assert not any(page.select(".tabs") for page in [first, *pages])
