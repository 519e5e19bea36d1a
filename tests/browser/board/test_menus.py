"""The players' menus are no part of a tap's reply, and must still be right when they open."""

from playwright.sync_api import expect

from tests.support.scorer import setup_form


def open_menu(phone, name):
    return phone.tap(phone.card(name).locator(".who"))


def test_a_menu_is_fetched_when_it_opens_and_follows_the_game_while_it_is_open(phone):
    other, asked = phone.sit_down(), []
    phone.page.on("request", lambda it: it.url.endswith("/menus") and asked.append(it))
    phone.play("knock Anna, pass Bram").shows(0, 1, 0).settled()
    assert not asked
    open_menu(phone, "Bram").says("#m1 .stays b", "1").says("#m1 h2", "staat op 1")
    dealer = phone.page.locator("#m1 [data-action=dealer]")
    expect(dealer).to_have_attribute("aria-disabled", "true")
    other.look().play("win A")
    expect(dealer).not_to_have_attribute("aria-disabled", "true")
    expect(dealer).to_be_visible()


def test_offline_a_menu_forbids_nothing_on_old_grounds_and_its_tap_counts_later(phone):
    other = phone.sit_down()
    other.play("knock A")
    phone.open(other.path).play("win Anna").shows(0, 2, 2).settled()
    phone.goes_offline()
    open_menu(phone, "Cor").tap(phone.page.locator("#m2 [data-action=dealer]"))
    phone.context.set_offline(False)
    assert phone.settled().scorer().actions()[-1] == {"type": "dealer", "player": "Cor"}


def test_a_new_game_brings_the_menus_of_its_own_players(phone):
    phone.sit_down().post("/new", **setup_form(["Dirk", "Anna", "Eva", "Fem"]), after=1)
    phone.shows(0, 0, 0, 0)
    expect(phone.page.locator("#menus .sheet:has(.stays) h2 bdi")).to_have_text(
        ["Dirk", "Anna", "Eva", "Fem"]
    )
    open_menu(phone.notices(), "Fem").says("#m3", "Fem")


def test_the_menu_keeps_the_phones_own_switches_and_a_player_leaves_from_their_name(phone):
    other = phone.sit_down()
    phone.from_menu("Geluid", "checkbox")
    other.play("win A")
    phone.until(f"document.querySelector('#menus').dataset.version === '{other.version}'")
    expect(phone.named("Geluid", "checkbox")).to_be_checked()
    open_menu(phone.notices().press("Sluiten"), "Bram").unfold("Gaat weg")
    phone.press("Bram gaat gratis weg").shows(0, 1)
    assert other.look().players == ["Anna", "Cor"]


def test_the_menu_has_about_ten_rows_and_needs_no_scroll(make_phone):
    phone = make_phone((360, 640))
    phone.sit_down()
    rows = phone.press("Menu").page.locator("#menu .item:visible")
    expect(rows).to_have_count(11)
    expect(rows.last).to_be_in_viewport(ratio=1)
