"""What was typed into a form stays."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("script", [True, False], ids=["with script", "without script"])
def test_enter_in_a_name_starts_no_game(make_phone, script):
    phone = make_phone(java_script_enabled=script).open("/")
    names = phone.page.locator("[name=player]")
    phone.type_names(["Anna", "Bram"])
    names.nth(1).press("Enter")
    expect(names.nth(2 if script else 1)).to_be_focused()
    names.nth(2).fill("Cor")
    phone.press("Start").shows(0, 0, 0)


def test_no_money_stays_no_money_through_another_preset_and_another_language(phone):
    phone.open("/").type_names(["Anna", "Bram", "Cor", "Dirk", "Eva"])
    phone.choose("niks").choose("Aftellen").press("English", "link")
    expect(phone.named("nothing", "radio")).to_be_checked()
    phone.press("Start").shows(*[15] * 5)
    assert phone.scorer().get("/record.json").json["rules"]["cents_per_point"] == 0
