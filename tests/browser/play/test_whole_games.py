"""Whole games, by touch, from the first page to the money."""

import pytest
from playwright.sync_api import expect

FOUR = ["Anna", "Bram", "Cor", "Zoë"]


@pytest.mark.parametrize("script", [True, False], ids=["with script", "without script"])
def test_a_toepapp_game(make_phone, script):
    phone = make_phone(java_script_enabled=script).open("/")
    expect(phone.page.locator("[name=player]:visible")).to_have_count(4)
    phone.type_names(FOUR)
    phone.press("Start")
    phone.play("win Bram").shows(1, 0, 1, 1)
    phone.play("knock Anna, pass Bram, pass Cor, win Anna").shows(1, 1, 2, 3)
    phone.tap(phone.card("Cor").locator(".who")).unfold("Vuile was")
    phone.page.get_by_role("combobox").select_option(label="Zoë")
    phone.press("De vuile was van Cor is eerlijk")
    phone.shows(1, 1, 2, 4)
    phone.play("knock Anna, pass Bram, win Anna, knock Anna, pass Bram, win Anna").shows(1, 3, 6, 8)
    expect(phone.card("Bram")).to_contain_text("moet mee")
    phone.play("knock Anna").says("#said", "Anna klopt")
    phone.tap(phone.button("pass Bram"), force=True)
    phone.says("#notice", "Bram moet mee: 3 bitchpunten")
    phone.play("win Anna").shows(1, 5, 8, 10)
    phone.play("knock Anna, knock Bram, knock Anna, knock Bram, win Anna").shows(1, 10, 10, 10)
    phone.says(".hero", "Anna wint! en krijgt € 1,35")
    phone.says(".places", "Zoë af in ronde 5 € 0,45 aan Anna 9 × 5 ct")
    phone.play("rematch").shows(0, 0, 0, 0)


def test_a_classic_game_with_a_blind_knock_and_a_pelt(phone):
    phone.open("/").type_names([*FOUR, "Eva"])
    phone.choose("Aftellen").choose("10").choose("rondje")
    phone.page.get_by_label("Cent per punt").fill("5")
    phone.press("Start")
    phone.play("knock Bram, pass Cor, pass Zoë, pass Eva, win Bram").shows(8, 11, 9, 9, 9)
    phone.tap(phone.card("Anna").locator(".score"))
    phone.page.get_by_role("textbox", name="Voor").fill("7")
    phone.press("Anna klopt blind")
    phone.play("blind_pass Cor, pass Zoë, blind_call Eva").shows(8, 11, 8, 7, 9)
    phone.rare("Eva", "Eva past laat")
    phone.rare("Bram", "Bram fluit")
    expect(phone.card("Bram")).to_contain_text("11#")
    phone.play("win Bram").shows(1, 12, 8, 7, 3)
    expect(phone.card("Anna")).to_contain_text("pelt")
    phone.play("pass Bram, pass Cor, pass Zoë, pass Eva").says("#said", "Deler Bram moet de pelt")
    phone.play("win Bram").shows(0, 13, 7, 6, 2)
    phone.says(".result", "Anna betaalt € 1,40")
    phone.says(".result", "Anna haalt een rondje")


def test_a_game_with_a_pot_and_a_buy_in_in_english(make_phone):
    phone = make_phone(locale="en-US").open("/")
    phone.type_names(FOUR[:3])
    phone.type_limit(2).tap(phone.page.get_by_text("House rules"))
    phone.page.get_by_label("First dealer").select_option(label="Cor")
    phone.page.get_by_role("textbox", name="Pot in euros").fill("€ 2,5")
    phone.page.get_by_role("checkbox", name="Buying in").check()
    phone.says("#house-rules summary", "bitch points 3, laundry, pot in euros € 2,5, buying in")
    phone.press("Start")
    expect(phone.card("Cor")).to_contain_text("dealer")
    phone.play("plus Anna, win Cor, buy_in Anna, win Cor").shows(2, 2, 0)
    phone.says(".result", "€5.10 to Cor 2 × 5 ct + 2 × €2.50 pot")


def test_the_next_game_has_other_seats_and_keeps_its_dealer(phone):
    scorer = phone.sit_down(FOUR, limit=2).finish("C")
    phone.press("Andere opzet", "link")
    phone.press("Speler 2 slaat over")
    phone.press("Zet Speler 2 hoger")
    phone.page.locator("[name=player]").nth(3).fill("Eva")
    phone.press("+ Bram")
    phone.press("Start")
    phone.shows(0, 0, 0, 0, 0)
    record = scorer.get("/record.json").json
    assert (record["players"], record["dealer"]) == (["Cor", "Anna", "Zoë", "Eva", "Bram"], "Cor")


def test_a_game_is_stopped_from_the_menu_and_undo_resumes_it(phone):
    phone.sit_down().play("win A")
    phone.shows(0, 1, 1).notices().from_menu("Stop dit potje", "button")
    phone.press("Stop, en gooi het weg")
    phone.says(".result", "Eerder gestopt")
    phone.play("undo, win Bram").shows(1, 1, 2)


def test_the_hint_shows_once(phone):
    phone.sit_down()
    phone.says("#hint", "Wie niet past, gaat mee")
    phone.tap(phone.page.locator("#hint button"))
    phone.sit_down()
    phone.shows(0, 0, 0).says("#said", "Anna deelt")
    expect(phone.page.locator("#hint")).to_be_hidden()
