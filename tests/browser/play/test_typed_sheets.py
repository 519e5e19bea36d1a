"""A sheet in which something is typed shows what it will do, and loses nothing when refused."""

import pytest
from playwright.sync_api import expect

from tests.support.scorer import Scorer, setup_form


def field(phone, name):
    return phone.page.locator(f"[name={name}]")


def test_start_needs_no_names_and_a_name_is_two_taps_away_also_offline(phone):
    phone.open("/").press("Start").shows(0, 0, 0, 0).goes_offline()
    for seat, name in enumerate(["Anna", "Bram"]):
        phone.tap(phone.card(f"Speler {seat + 1}").locator(".who"))
        phone.tap(phone.page.locator(f"#m{seat}").get_by_text("Andere naam"))
        phone.page.keyboard.type(f"{name}\n")
    scorer = phone.play("win Bram").goes_online().settled().scorer()
    assert (scorer.players, scorer.scores) == (
        ["Anna", "Bram", "Speler 3", "Speler 4"],
        [1, 0, 1, 1],
    )


@pytest.mark.parametrize(
    ("preset", "played", "effect"),
    [
        ("toepapp", "plus A, plus A, plus B, win C", "Anna en Bram doen weer mee. De stand blijft"),
        ("classic", "minus A, next-round", "De stand wordt: Anna 14, Bram 15, Cor 15."),
    ],
)
def test_the_rules_show_what_a_limit_does_and_are_saved_together(phone, preset, played, effect):
    scorer = phone.sit_down(preset=preset, limit=2).play(played)
    phone.open(scorer.path).ready().from_menu("Regels wijzigen", "button")
    phone.press("15").says("#limit-does", effect)
    field(phone, "set-cents_per_point").fill("tien")
    phone.press("Opslaan").says("#change-rules .error", "Cent per punt: Typ een heel getal")
    field(phone, "set-cents_per_point").fill("10")
    phone.press("Opslaan").settled()
    assert scorer.actions()[-1]["rules"] == {"cents_per_point": 10, "limit": 15}


def test_a_number_that_was_not_saved_is_not_shown_the_next_time(phone):
    phone.sit_down()
    phone.from_menu("Regels wijzigen", "button")
    field(phone, "set-limit").fill("12")
    phone.tap(phone.page.locator("#change-rules .close")).press("Regels wijzigen")
    expect(field(phone, "set-limit")).to_have_value("10")


@pytest.mark.parametrize(
    ("name", "why"), [("anna", "Anna doet al mee"), ("Daan", "Daan zit nog aan tafel 2")]
)
def test_a_refused_join_keeps_its_sheet_and_its_name_whoever_refuses_it(phone, name, why):
    scorer = phone.sit_down()
    opened = scorer.post("/tables/new", **setup_form(["Daan", "Eva"]))
    Scorer(scorer.client, opened.location).play("win A")
    phone.open(scorer.path).ready().from_menu("Iemand schuift aan", "button")
    field(phone, "newcomer").fill(name)
    phone.press("Na Bram").says("#join .error", why)
    expect(field(phone, "newcomer")).to_have_value(name)
    expect(phone.page.locator("#notice")).to_be_hidden()
    field(phone, "newcomer").fill("Fem")
    phone.press("Na Bram").shows(0, 0, 0, 0)


def test_a_games_page_shows_a_correction_after_its_form_had_an_error_and_keeps_what_was_typed(
    phone,
):
    phone.open(phone.sit_down().finish().path + "/games/1")
    phone.tap(phone.page.locator("#date-and-note summary"))
    field(phone, "note").fill("x" * 121)
    phone.press("Opslaan").says("#describe .error", "120")
    phone.play("plus Anna").shows(1, 10, 10)
    expect(field(phone, "note")).to_have_value("x" * 121)
