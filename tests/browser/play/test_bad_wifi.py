"""Every tap is stored exactly once, and all screens agree."""

import pytest
from playwright.sync_api import expect

from tests.support.phone import PLAIN_HTTP_HOST

# In the page, so that the pace does not depend on how busy the test machine is.
CLICKS = """async (button, [times, ms]) => {
    for (let n = 0; n < times; n++) {
        button.click();
        if (ms) await new Promise((resolve) => setTimeout(resolve, ms));
    }
}"""


def stored(scorer):
    return ", ".join(
        f"{each['type']} {each.get('player', '')}".strip() for each in scorer.actions()
    )


@pytest.fixture
def group(phone, make_phone):
    """Two phones in one group, and a way to look at what is stored."""
    scorer = phone.sit_down(limit=30)
    return phone, make_phone().open(scorer.path), scorer


@pytest.fixture
def group_on_own_server(make_phone, make_server):
    """The same, on a server that a test may kill."""
    server = make_server().start()
    phone = make_phone(server=server)
    scorer = phone.sit_down(limit=30)
    return phone, make_phone(server=server).open(scorer.path), scorer, server


def test_twenty_taps_in_two_seconds_at_300_ms_latency(group):
    phone, other, scorer = group
    phone.slow_down(300)
    phone.button("plus Anna").evaluate(CLICKS, [20, 100])
    assert phone.card("Anna").locator("[data-score]").text_content() == "20"
    phone.settled().shows(20, 0, 0)
    other.shows(20, 0, 0)
    assert len(scorer.actions()) == 20


def test_a_pass_right_behind_its_knock_does_not_wait_for_the_board(group):
    phone, other, _ = group
    phone.slow_down(300)
    click_all = (
        "(taps) => taps.forEach((tap) => document.querySelector(`[value='${tap}']`).click())"
    )
    phone.page.evaluate(click_all, ["knock 0", "pass 1", "win 0"])
    other.shows(0, 1, 2)


def test_a_bouncing_thumb_acts_once(group):
    phone, _, scorer = group
    phone.play("win Bram").button("win Anna").evaluate(CLICKS, [2, 0])
    phone.shows(1, 1, 2).button("undo").evaluate(CLICKS, [2, 0])
    phone.settled()
    assert stored(scorer) == "win Bram, win Anna, undo"


@pytest.mark.parametrize("live", [True, False], ids=["live updates work", "nothing comes back"])
def test_a_reply_that_is_lost_after_the_commit(group, live):
    phone, other, scorer = group
    if not live:
        phone.page.route("**/live?*", lambda route: route.abort())
        phone.page.reload()

    def lose_reply(route):
        route.fetch()
        route.abort()

    phone.page.route(f"**{scorer.path}", lose_reply, times=2)
    phone.play("plus Anna, win Bram").settled().shows(2, 0, 1)
    other.shows(2, 0, 1)
    assert stored(scorer) == "adjust Anna, win Bram"


def test_offline_for_three_rounds_with_a_reload(group_on_own_server):
    phone, other, scorer, server = group_on_own_server
    phone.play("win Cor").settled().saved_for_offline()
    phone.context.set_offline(True)
    phone.says("#waiting", "Geen verbinding")
    phone.play("knock Anna, pass Bram, win Anna, win Bram, plus Cor").shows(2, 2, 4)
    server.kill()  # Chromium's offline switch can let a request slip out during a reload
    phone.page.reload()
    phone.shows(2, 2, 4).says("#waiting", "5 tikken wachten")
    phone.play("knock Cor, pass Anna, win Cor, win Anna, undo").shows(3, 4, 4)
    phone.tap(phone.page.locator("#waiting"))
    expect(phone.page.locator("#outbox li").last).to_have_text("Herstel")
    server.start()
    phone.context.set_offline(False)
    phone.settled().shows(3, 4, 4)
    other.shows(3, 4, 4)
    assert len(scorer.actions()) == 11
    expect(phone.page.locator("#waiting")).to_be_hidden()


def test_over_plain_http_taps_outlive_the_tab(phone):
    scorer = phone.sit_down()
    address = phone.page.url.replace("127.0.0.1", PLAIN_HTTP_HOST)
    phone.page.goto(address)
    assert not phone.page.evaluate("isSecureContext")
    phone.goes_offline().play("win Anna, plus Anna").page.close()
    phone.context.set_offline(False)
    phone.page = phone.context.new_page()
    phone.page.goto(address + "/settle")
    phone.settled().press("Bord", "link")
    phone.shows(1, 1, 1).settled()
    assert stored(scorer) == "win Anna, adjust Anna"


def test_taking_back_a_tap_that_did_arrive_undoes_it(group):
    phone, other, scorer = group
    phone.page.route("**/live?*", lambda route: route.abort())
    phone.page.reload()
    phone.page.route(f"**{scorer.path}", lambda route: (route.fetch(), route.abort()))
    phone.play("win Anna").says("#waiting", "1 tik wacht")
    other.shows(0, 1, 1)
    phone.play("undo")
    other.shows(0, 0, 0)
    phone.page.unroute_all(behavior="ignoreErrors")
    phone.settled().shows(0, 0, 0)
    assert stored(scorer) == "win Anna, undo"


def test_the_server_is_killed_and_restarted_while_two_phones_tap(group_on_own_server):
    one, other, scorer, server = group_on_own_server
    for phone, name in ((one, "Anna"), (other, "Bram")):
        phone.button(f"plus {name}").evaluate(f"(button) => void ({CLICKS})(button, [15, 100])")
    one.page.wait_for_timeout(400)
    server.kill()
    one.says("#waiting", "Geen verbinding")
    one.page.wait_for_timeout(1500)
    server.start()
    for phone in (one, other):
        phone.shows(15, 15, 0).settled()
    assert len(scorer.actions()) == 30


def test_a_503_and_a_wifi_portal_are_no_verdict(group):
    phone, other, scorer = group
    ours = {"Scoreboard-Release": phone.page.get_attribute("body", "data-release")}
    replies = [{"body": "<h1>Log in</h1>"}, {"status": 503, "headers": ours, "body": "Schijf vol"}]
    phone.page.route(f"**{scorer.path}", lambda route: route.fulfill(**replies.pop()), times=2)
    phone.play("win Anna").says("#notice", "Schijf vol")
    other.shows(0, 1, 1)
    assert (replies, stored(scorer)) == ([], "win Anna")


def test_a_rematch_and_its_first_round_can_be_tapped_offline(phone):
    scorer = phone.sit_down(limit=2).finish()
    phone.shows(0, 2, 2).goes_offline()
    phone.play("rematch").shows(0, 0, 0).play("win Bram, plus Bram").context.set_offline(False)
    phone.settled().shows(1, 1, 1)
    assert stored(scorer) == "win Bram, adjust Bram"


def test_taps_that_wait_go_through_under_a_replaced_link(phone):
    scorer = phone.sit_down()
    phone.context.set_offline(True)
    phone.play("win Anna")
    new_path = scorer.post("/links/join").headers["Location"]
    phone.context.set_offline(False)
    phone.says("#notice", "Deze link werkt niet meer")
    phone.open(new_path).shows(0, 1, 1)


def test_two_tabs_on_one_phone_lose_no_tap_and_count_as_one_phone(phone):
    scorer = phone.sit_down(preset="classic")
    first, phone.page = phone.page, phone.context.new_page()
    phone.open(scorer.path).button("plus Anna").evaluate(CLICKS, [40, 60])
    phone.settled().goes_offline()
    phone.play("win Bram").page = first
    phone.says("#waiting", "1 tik wacht")
    phone.play("win Cor").context.set_offline(False)
    phone.settled().shows(53, 15, 15)
    assert len(scorer.actions()) == 42


def test_offline_two_undos_undo_two_rounds(phone):
    phone.sit_down().play("win A, win B, win C")
    phone.shows(2, 2, 2).page.reload()
    phone.goes_offline().play("undo").says("#waiting", "1 tik wacht")
    phone.play("undo").goes_online().settled().shows(0, 1, 1)


def test_without_the_twin_the_scorer_still_decides_about_taps_that_crossed(make_phone):
    phone = make_phone(service_workers="block")
    phone.page.route("**/js/twin.*", lambda route: route.abort())
    scorer = phone.sit_down()
    phone.context.set_offline(True)
    phone.play("knock Bram, win Bram").says("#waiting", "2 tikken wachten")
    scorer.play("win A")
    phone.goes_online().chooses("theirs-first").shows(2, 1, 3)
    assert stored(scorer) == "win Anna, knock Bram, win Bram"


def test_a_thumb_that_lands_just_after_the_same_tap_on_another_phone_is_told(phone):
    phone.page.clock.install()
    scorer = phone.sit_down()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 5"))
    scorer.play("win A")
    phone.shows(0, 1, 1).play("win Anna").says("#notice", "Een andere telefoon was eerder")
    phone.page.clock.run_for(1100)
    phone.play("win Anna").shows(0, 2, 2)
