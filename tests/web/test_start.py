import re
from dataclasses import asdict

import pytest

from scoreboard.rules import PRESETS, Settings
from tests.support.database import contents
from tests.support.scorer import Scorer, setup_form, soup, words


def error_beside(page, field):
    return words(page.select_one(f"#{page.select_one(field)['aria-describedby']} .error"))


@pytest.mark.parametrize("preset", PRESETS)
def test_names_and_a_preset_are_enough(client, preset):
    record = Scorer.start(client, [" Anna ", "", "Zoe\u0308", " "], preset).get("/record.json").json
    assert (record["players"], record["dealer"]) == (["Anna", "Zoë"], "Anna")
    assert Settings(**record["rules"]) == PRESETS[preset]
    assert (record["format"], len(record["rules"])) == (1, 17)


def test_every_setting_has_a_field_and_the_folded_ones_an_explanation(client):
    page = soup(client.get("/"))
    for name in asdict(PRESETS["classic"]):
        in_view = name == "limit"
        [field] = page.select(f"#classic-{name}, #{name}")
        assert (field.find_parent("details") is None) == in_view
        assert in_view or words(page.select_one(f"#{field['id']}-note"))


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
    client = make_app(TABLES_PER_HOUR=2).test_client()
    assert client.post("/", data=setup_form(["Jan"])).status_code == 422
    scorer, _ = Scorer.start(client), Scorer.start(client)
    refused = client.post("/", data=setup_form())
    assert refused.status_code == 429
    assert soup(refused).select_one("[name=player]")["value"] == "Anna"
    assert client.post("/restore").status_code == 429
    assert scorer.play("win A").scores == [0, 1, 1]
    elsewhere = client.post("/", data=setup_form(), environ_base={"REMOTE_ADDR": "127.0.0.2"})
    assert elsewhere.status_code == 303
