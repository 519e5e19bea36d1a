"""What the screen says is true, can be seen, and covers nothing that matters."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.fixture
def refused(phone):
    """With a stopped clock, the phone has just been told that its tap did not count."""
    phone.page.clock.install()
    scorer = phone.sit_down()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 5"))
    scorer.play("knock A, pass B")
    phone.shows(0, 1, 0).page.clock.run_for(2000)
    scorer.play("pass C")
    phone.shows(0, 1, 1).page.clock.run_for(400)
    phone.play("win Anna").says("#notice", "Niet geteld: Anna wint. Een andere telefoon was eerder")
    assert scorer.look().scores == [0, 1, 1]
    return phone.page.locator("#notice")


def test_not_counted_covers_no_stake_menu_or_undo_and_leaves_by_itself(phone, refused):
    for selector in (".stake", "#open-menu", "#undo"):
        assert not overlap(refused.bounding_box(), phone.page.locator(selector).bounding_box())
    phone.page.clock.run_for(7000)
    expect(refused).to_be_visible()
    phone.page.clock.run_for(1500)
    expect(refused).to_be_hidden()


def test_not_counted_goes_as_soon_as_the_retry_has_counted(phone, refused):
    phone.page.clock.run_for(1100)
    phone.play("win Anna").shows(0, 2, 2)
    expect(refused).to_be_hidden()


def test_a_thumb_on_its_way_meets_no_rematch_when_another_phone_ends_the_game(phone):
    phone.page.clock.install()
    scorer = phone.sit_down(limit=2)
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 5"))
    box = phone.button("knock Cor").bounding_box()
    scorer.finish()
    phone.shows(0, 2, 2).page.clock.run_for(400)
    phone.page.touchscreen.tap(box["x"] + 50, box["y"] + box["height"] - 5)
    phone.says("#notice", "Een andere telefoon was eerder")
    phone.page.clock.run_for(700)
    phone.says(".hero", "Anna wint! en krijgt")
    assert scorer.get("/games/2").status_code == 404


def test_a_rematch_on_two_phones_starts_one_empty_game(phone):
    phone.page.clock.install()
    scorer = phone.sit_down(limit=2).finish()
    phone.says(".hero", "Anna wint! en krijgt")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 5"))
    scorer.play("rematch")
    phone.shows(0, 0, 0).page.clock.run_for(400)
    phone.play("knock Cor").says("#notice", "al een nieuw potje begonnen")
    assert (scorer.actions(), scorer.get("/games/3").status_code) == ([], 404)


def test_a_plus_that_waited_while_another_phone_finished_is_asked_about(phone):
    scorer = phone.sit_down(limit=4)
    phone.goes_offline().play("plus Anna, plus Anna").says("#waiting", "2 tikken")
    scorer.finish()
    phone.goes_online().says(".two-versions", "Anna +2")
    assert scorer.transfers()[0] == ("Bram", "Anna", 20)
    phone.chooses("theirs-first").shows(2, 4, 4)
    assert scorer.transfers()[0] == ("Bram", "Anna", 10)


def test_the_codes_of_the_links_show_without_a_connection(phone):
    scorer = phone.sit_down()
    phone.goes_offline().from_menu("Deel het bord", "button")
    picture = Image.open(BytesIO(phone.page.locator(".qr:visible").screenshot()))
    assert zxingcpp.read_barcode(picture).text == phone.server.url + scorer.path


def test_a_dead_link_says_so_and_is_not_shared(phone):
    scorer = phone.sit_down()
    phone.context.set_offline(True)
    phone.play("win Anna")
    link = scorer.post("/links/join").headers["Location"]
    phone.context.set_offline(False)
    phone.says("#notice", "Deze link werkt niet meer")
    expect(phone.page.locator("#notice")).to_be_hidden()
    phone.says("#waiting", "Link werkt niet meer · 1 tik wacht")
    phone.press("Menu").says("#menu", "Historie")
    expect(phone.named("Deel het bord")).to_be_hidden()
    phone.page.keyboard.press("Escape")
    phone.tap(phone.page.locator("#waiting")).press("Open de nieuwe link", "link")
    phone.page.get_by_label("Plak de link").fill(link)
    phone.press("Openen").shows(0, 1, 1)


def test_an_open_board_shares_the_new_watching_link(phone):
    scorer = phone.sit_down()
    phone.from_menu("Deel het bord", "button")
    phone.tap(phone.page.get_by_text("Kijklink", exact=True))
    code = phone.page.locator(".qr:visible")
    expect(code).to_have_js_property("complete", True)
    scorer.post("/links/watch")
    address = phone.server.url + scorer.watch_path()
    phone.says("#watch-link", address)
    expect(code).to_have_js_property("complete", True)
    assert zxingcpp.read_barcode(Image.open(BytesIO(code.screenshot()))).text == address


def test_every_refusal_on_a_games_page_shows(phone):
    phone.open(phone.sit_down().finish().path + "/games/1")
    for name in ("Bram", "Cor", "Cor"):
        phone.play(f"plus {name}").says("#problem", f"{name} is af")
        phone.play("plus Anna").settled()
        expect(phone.page.locator("#problem")).to_be_hidden()


@pytest.mark.parametrize("script", [True, False], ids=["with script", "without script"])
def test_the_trick_judge_asks_for_cards_and_drops_its_verdict_when_they_change(make_phone, script):
    phone = make_phone(java_script_enabled=script).open("/rules")
    phone.press("Wijs de winnaar aan").says("#verdict", "Kies")
    phone.open("/rules?led=clubs&card=clubs-7").says("#verdict", "klaveren 7 wint")
    phone.press("klaveren 10", "checkbox")
    expect(phone.page.locator("#verdict")).to_be_hidden()
    phone.press("Wijs de winnaar aan").says("#verdict", "klaveren 10 wint")
