"""Typing the same names again offers the group that this phone has with them."""

import pytest

from tests.support.database import contents
from tests.support.scorer import NAMES, Scorer, form_fields, setup_form, soup, words


def start(client, names=NAMES, **more):
    """From the first page, as a browser would."""
    fields = form_fields(soup(client.get("/")).select_one(".setup"))
    return client.post("/", data=fields | {"house_rules": ""} | setup_form(names) | more)


def press(client, reply, selector):
    button = soup(reply).select_one(selector)
    form, fields = button.find_parent("form"), {}
    for each in [
        *form.select("input:not([type=radio]), [checked]"),
        *([button] if button.get("name") else []),
    ]:
        fields.setdefault(each["name"], []).append(each["value"])
    return client.post(form["action"], data=fields)


def test_one_tap_plays_in_that_group_with_what_was_typed(app, client, scorer):
    scorer.finish().post("/table", name="De Klok", house_rules="No whistling")
    offer = start(client, ["cor ", "ANNA", "Bram"], **{"toepapp-limit": "20"})
    assert words(soup(offer).main.h2) == "De Klok"
    for _ in range(2):
        assert press(client, offer, "[data-action=same-group]").location == scorer.path
    assert scorer.look().players == ["Cor", "Anna", "Bram"]
    assert scorer.get("/record.json").json["rules"]["limit"] == 20
    assert "No whistling" in words(scorer.page("/table"))
    assert (len(contents(app)["groups"]), len(contents(app)["games"])) == (1, 2)


def test_a_first_page_left_as_it_was_proposes_the_rules_of_last_time(client):
    scorer = Scorer.start(client, limit=3, cents_per_point=45).finish()
    offer = client.post("/", data=setup_form() | {"offer": "1"})
    assert [words(each).count("45") for each in soup(offer).select(".option")] == [1, 0]
    press(client, offer, "[data-action=same-group]")
    played_by = scorer.get("/record.json").json["rules"]
    assert (played_by["limit"], played_by["cents_per_point"], scorer.actions()) == (3, 45, [])


def test_one_tap_makes_a_new_group_anyway(client, scorer):
    offer = start(client)
    first, again = (press(client, offer, "[data-action=new-group]").location for _ in range(2))
    assert first == again != scorer.path
    assert Scorer(client, first).players == list(NAMES)


def test_a_game_that_is_under_way_is_only_left_by_choice(client, scorer):
    scorer.play("win A")
    offer = start(client)
    assert not soup(offer).select("[data-action=same-group]")
    assert press(client, offer, "[value=count]").location == scorer.path
    assert (scorer.look().scores, len(scorer.transfers())) == ([0, 0, 0], 2)


def test_a_game_that_began_after_the_offer_is_not_thrown_away(client, scorer):
    offer = start(client)
    scorer.play("win A")
    assert press(client, offer, "[data-action=same-group]").status_code == 422
    assert scorer.look().scores == [0, 1, 1]


def test_a_group_with_more_players_is_offered_after_one_with_just_these(client, scorer):
    larger = Scorer.start(client, [*NAMES, "Daan"])
    offered = [each["action"] for each in soup(start(client)).select("form.panel")]
    assert offered == [f"{scorer.path}/new", f"{larger.path}/new"]


def test_nobody_is_asked_who_has_no_such_group(app, client, scorer):
    assert start(client, [*NAMES, "Daan"]).status_code == 303
    watcher = app.test_client()
    watcher.get(scorer.watch_path())
    assert start(watcher).status_code == 303


@pytest.mark.parametrize("names", [[""], ["Player 1", "player 2"], ["Speler 1", "Speler 2"]])
def test_numbered_players_could_be_anyone(client, names):
    assert [start(client, names).status_code for _ in range(2)] == [303, 303]


def test_a_script_and_a_form_that_is_sent_again_are_not_asked(client):
    fields = form_fields(soup(client.get("/")).select_one(".setup")) | setup_form()
    made = Scorer(client, client.post("/", data=fields).location)
    assert client.post("/", data=fields).location == made.path != Scorer.start(client).path


def test_only_the_new_group_needs_the_servers_code_and_that_is_asked_once(make_app):
    client = make_app(CREATION_CODE="klop").test_client()
    scorer = Scorer(client, start(client, code="klop").location)
    offer = start(client)
    refused = soup(press(client, offer, "[data-action=new-group]"))
    assert refused.select("#code[aria-invalid]") and not refused.select("[name=offer]")
    assert press(client, offer, "[data-action=same-group]").location == scorer.path
