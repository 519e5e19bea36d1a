"""Several phones in one group, and the board as an app."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from scoreboard.web.core.polling import NO_ROOM_SECONDS
from tests.support.phone import PLAIN_HTTP_HOST

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SPY = """
    window.calls = [];
    navigator.vibrate = () => calls.push("vibrate");
    navigator.wakeLock.request = async () => {
        calls.push("awake");
        return { release: () => calls.push("asleep") };
    };
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => calls.push("sound");
"""


def test_the_code_on_the_board_leads_to_the_group_and_the_link_copies_over_plain_http(phone):
    phone.sit_down()
    address = phone.page.url.replace("127.0.0.1", PLAIN_HTTP_HOST)
    phone.page.goto(address)
    phone.from_menu("Deel het bord", "button")
    code = phone.page.locator(".qr:visible")
    expect(code).to_have_js_property("complete", True)
    assert zxingcpp.read_barcode(Image.open(BytesIO(code.screenshot()))).text == address
    phone.press("Kopieer")
    phone.says("#share", "Gekopieerd")
    phone.open("/").page.locator("[name=player]").first.press("ControlOrMeta+v")
    expect(phone.page.locator("[name=player]").first).to_have_value(address)


def test_a_watcher_follows_through_a_rematch_until_its_link_is_replaced(phone, make_phone):
    scorer = phone.sit_down(limit=2)
    tv = make_phone((1920, 1080)).open(scorer.watch_path())
    scorer.finish()
    tv.says(".hero", "Anna wint! en krijgt € 0,20")
    phone.play("rematch, win Cor")
    assert tv.shows(1, 1, 0).overflow() == (0, 0)
    scorer.post("/links/watch")
    tv.says("h1", "Hier is niets")


def test_an_update_keeps_an_open_menu_its_choice_and_the_focus_and_is_spoken(phone):
    scorer = phone.sit_down()
    phone.tap(phone.card("Anna").locator(".who"))
    checker = phone.unfold("Vuile was").page.get_by_role("combobox")
    checker.select_option(label="Cor")
    checker.focus()
    scorer.play("knock B, pass C")
    expect(phone.page.get_by_role("status")).to_have_text("Cor past voor 1 punt")
    expect(checker).to_be_focused()
    expect(checker).to_have_value("2")


def test_a_tap_beside_a_menu_closes_it_and_reaches_no_button(phone):
    scorer = phone.sit_down()
    box = phone.button("plus Anna").bounding_box()
    phone.tap(phone.card("Cor").locator(".who"))
    phone.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    phone.play("plus Bram").settled()
    assert scorer.look().scores == [0, 1, 0]


def test_a_slow_update_never_puts_an_older_board_back(phone):
    polls = []
    phone.page.route("**/live?*", lambda route: polls.append(route))
    scorer = phone.sit_down().play("plus A")
    while not polls:
        phone.page.wait_for_timeout(20)
    old = polls[0].fetch()
    phone.play("plus Bram").settled().shows(1, 1, 0)
    with phone.page.expect_request("**/live?*") as following:
        polls[0].fulfill(response=old)
    assert following.value.url.endswith(f"after={scorer.look().version}")
    phone.shows(1, 1, 0)


def test_a_phone_that_wakes_catches_up(phone):
    scorer = phone.sit_down()
    with phone.page.expect_event("requestfailed"):
        phone.page.evaluate(SET_HIDDEN, True)
    scorer.play("win A")
    phone.shows(0, 0, 0).page.evaluate(SET_HIDDEN, False)
    phone.shows(0, 1, 1)


def test_without_room_to_wait_a_phone_still_follows_but_asks_less_often(make_phone, make_server):
    phone = make_phone(server=make_server(WAITING_PHONES=0).start())
    with phone.page.expect_response("**/live?*") as turned_away:
        scorer = phone.sit_down()
    with phone.page.expect_response("**/live?*") as following:
        scorer.play("win A")
    phone.shows(0, 1, 1)
    first, second = (each.value.request.timing["startTime"] for each in (turned_away, following))
    assert second - first >= NO_ROOM_SECONDS * 1000


@pytest.mark.parametrize(
    ("before", "first", "second", "scores"),
    [
        ("dealer A", "win Anna", "win Anna", (0, 1, 1)),
        ("dealer A", "knock Anna", "knock Bram", (0, 0, 0)),
        ("win A, win B", "undo", "undo", (0, 1, 1)),
        ("win A, win A, win A", "rematch", "rematch", (0, 0, 0)),
    ],
)
def test_of_two_phones_at_once_the_second_is_told(phone, make_phone, before, first, second, scores):
    scorer = phone.sit_down(limit=3).play(before)
    other = make_phone()
    other.page.route("**/live?*", lambda route: route.abort())
    other.open(scorer.path)
    phone.open(scorer.path).play(first).settled()
    other.play(second).says("#notice", "Een andere telefoon")
    other.page.unroute_all()
    for each in (phone, other):
        each.shows(*scores)


def test_the_screen_stays_awake_a_knock_buzzes_and_sound_needs_switching_on(phone):
    phone.context.add_init_script(SPY)
    scorer = phone.sit_down(limit=3)
    phone.until("calls.join() === 'awake'")
    scorer.play("knock A")
    phone.until("calls.join() === 'awake,vibrate'")
    phone.from_menu("Geluid", "checkbox")
    phone.page.evaluate("calls.length = 0")
    scorer.play("knock B")
    phone.until("calls.includes('sound')")
    scorer.play("win B")
    phone.until("calls.at(-1) === 'asleep'")


def test_the_board_installs_as_an_app(phone):
    phone.sit_down()
    manifest = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == phone.page.url
