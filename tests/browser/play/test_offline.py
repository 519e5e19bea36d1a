"""A whole evening without a signal."""

import pytest
from playwright.sync_api import expect

from tests.support.outages import a_portal, no_server, only_looking
from tests.support.phone import PLAIN_HTTP_HOST


@pytest.fixture
def own_phone(make_phone, make_server):
    """With a server that may be killed: Chromium's offline switch misses a service worker."""
    return make_phone(server=make_server().start())


def types(scorer, game):
    return " ".join(
        each["type"] for each in scorer.get(f"/games/{game}/record.json").json["actions"]
    )


def test_an_evening_with_a_reload_and_a_closed_tab(own_phone):
    phone = own_phone
    scorer = phone.sit_down(limit=4)
    phone.play("win Anna, win Bram").settled().saved_for_offline().server.kill()
    phone.play("undo, undo").shows(0, 0, 0)
    phone.tap(phone.button("undo"), force=True).says("#notice", "niets")
    phone.from_menu("Iemand schuift aan", "button")
    phone.press("Na Cor").says("#join .error", "Vul een naam in")
    phone.page.locator("[name=newcomer]").fill(" Eva ")
    phone.press("Na Cor").play("knock Eva, pass Anna, win Eva").shows(1, 2, 2, 0)
    phone.says("#status", "Eva krijgt € 0,60").says("#waiting", "6 tikken wachten").page.reload()
    phone.shows(1, 2, 2, 0).from_menu("Regels wijzigen", "button")
    phone.page.locator("[name=set-cents_per_point]").fill("0,10")
    phone.press("Opslaan").tap(phone.card("Cor").locator(".who")).unfold("Gaat weg")
    phone.press("Cor gaat gratis weg").shows(1, 2, 0).from_menu("Rondes")
    phone.says("#rounds", "Eva klopt: inzet 2. Anna past voor 1 punt. Eva wint")
    phone.says("#rounds", "Een eerdere ronde wijzigen kan alleen met verbinding")
    phone.page.keyboard.press("Escape")
    phone.play("knock Eva, knock Anna, win Eva").says(".hero", "Eva wint! en krijgt € 0,80")
    phone.page.close()
    phone.page = phone.context.new_page()
    phone.open(scorer.path).play("rematch, knock Anna, knock Bram, knock Anna, win Anna")
    phone.says(".evening", "na 2 potjes")
    expect(phone.page.locator(".evening strong")).to_have_text(["+€ 0,40", "+€ 0,40", "−€ 0,80"])
    phone.server.start()
    phone.settled().says(".hero", "Anna wint! en krijgt € 0,80")
    assert types(scorer, 1) == "win win undo undo join knock pass win set leave knock knock win"
    assert sorted(scorer.transfers()) == [("Bram", "Anna", 40), ("Bram", "Eva", 40)]


def test_a_blind_knock_is_answered_and_a_plus_stops_at_the_limit_over_plain_http(phone):
    phone.sit_down(preset="classic", limit=5).play("win A, minus C")
    phone.page.goto(phone.page.url.replace("127.0.0.1", PLAIN_HTTP_HOST))
    phone.goes_offline().rare("Cor", "Cor klopt blind")
    phone.play("blind_pass Anna, blind_call Bram, win Cor").shows(5, 2, 4)
    phone.play("minus Bram, minus Bram").tap(phone.button("minus Bram"), force=True)
    phone.says("#notice", "Bram is af").shows(5, 0, 4)
    address = phone.page.url
    phone.from_menu("Historie")
    phone.says("#notice", "Geen verbinding")
    assert phone.page.url == address
    assert phone.goes_online().settled().scorer().scores == [5, 0, 4]


def test_undo_goes_back_past_a_rematch_that_the_server_has(phone):
    scorer = phone.sit_down(limit=2).finish().play("rematch, win B")
    phone.open(scorer.path).goes_offline().play("undo, undo").says(".hero", "Anna wint!")
    phone.play("undo").shows(0, 1, 1).goes_online().settled()
    assert (scorer.look().scores, scorer.get("/games/2").status_code) == ([0, 1, 1], 404)


@pytest.mark.parametrize("outage", [no_server, a_portal])
def test_saved_pages_open_with_their_age_and_no_link_ends_on_an_error(own_phone, outage):
    phone = own_phone
    scorer = phone.sit_down(limit=2).finish()
    phone.says(".hero", "Anna wint!")
    phone.saved_for_offline()
    for path in (scorer.path + "/history", scorer.path + "/statistics"):
        phone.open(path).until(f"Boolean(await caches.match('{path}'))")
    phone.page.clock.set_system_time(phone.page.evaluate("Date.now() / 1000 + 2 * 3600"))
    with outage(phone.server):
        for tab, text in (("Historie", "Potje 1"), ("Klassement", "€ 0,20")):
            phone.press(tab, "link").says("main", text)
            phone.says("#age", "Deze pagina is 2 uur geleden bewaard")
        phone.press("Afrekenen", "link").says("main", "Voor deze pagina is verbinding nodig")
        phone.press("Terug naar het bord", "link").play("rematch, win Bram").shows(1, 0, 1)
        phone.from_menu("Spelregels")
        phone.says("#age", "bewaard")
        phone.open("/").says("#age", "bewaard")
        phone.tap(phone.page.locator(f"a[href='{scorer.path}']").first).shows(1, 0, 1)
        phone.says("#waiting", "2 tikken wachten")
    assert phone.settled().scorer().scores == [1, 0, 1]


def test_a_correction_waits_in_the_same_outbox_and_the_board_sends_it(phone):
    scorer = phone.sit_down(limit=2).finish().play("rematch")
    phone.open(scorer.path + "/games/1").context.set_offline(True)
    phone.play("plus Anna").says("#problem", "Geen verbinding")
    expect(phone.card("Anna").locator("[data-waits='+1']")).to_be_visible()
    phone.page.close()
    phone.goes_online().page = phone.context.new_page()
    phone.open(scorer.path).settled().shows(0, 0, 0)
    assert scorer.transfers() == [("Bram", "Anna", 5), ("Cor", "Anna", 5)]


@pytest.mark.parametrize(
    "storage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException(); } })",
    ],
    ids=["full", "blocked"],
)
def test_without_storage_it_says_so_and_taps_count_while_the_page_is_open(phone, storage):
    phone.context.add_init_script(storage)
    with phone.page.expect_request("**/js/extras.*"):
        scorer = phone.sit_down()
    phone.context.set_offline(True)
    phone.play("win Anna").shows(0, 1, 1).says("#notice", "kan geen tikken bewaren")
    phone.tap(phone.page.locator("#waiting.urgent")).says("#outbox", "geen tikken bewaren")
    expect(phone.goes_online().page.locator("#waiting")).to_be_hidden()
    assert scorer.look().scores == [0, 1, 1]


def test_a_retry_holds_every_tap_of_the_request_whose_reply_was_lost(phone):
    def lose_the_first_reply(route):
        sizes.append(len(route.request.post_data_json))
        reply = route.fetch()
        route.fulfill(response=reply) if sizes[1:] else route.abort()

    scorer, sizes = phone.sit_down(limit=45), []
    phone.goes_offline().play(", ".join(["win Anna, win Bram"] * 12)).says("#waiting", "24 tikken")
    phone.page.route(f"**{scorer.path}", lose_the_first_reply)
    phone.goes_online().settled().shows(12, 12, 24)
    assert (sizes[:2], len(scorer.actions())) == ([24, 24], 24)


def test_the_evenings_money_follows_a_correction_that_went_along_with_other_taps(phone):
    scorer = phone.sit_down(limit=2).finish().play("rematch")
    phone.open(scorer.path).ready().open(scorer.path + "/games/1").context.set_offline(True)
    phone.play("plus Anna").says("#problem", "Geen verbinding")
    phone.context.route(f"**{scorer.path}", only_looking)
    phone.goes_online().open(scorer.path).ready().play("win Cor").context.unroute_all()
    phone.settled().goes_offline().play("win Cor")
    expect(phone.page.locator(".evening strong")).to_have_text(["+€ 0,15", "€ 0,00", "−€ 0,15"])


def test_a_refused_correction_is_still_told_when_those_behind_it_have_counted(phone):
    phone.open(phone.sit_down().finish().path + "/games/1").context.set_offline(True)
    phone.play("plus Anna, minus Anna, minus Anna, plus Anna").goes_online()
    phone.settled().shows(1, 10, 10).says("#problem", "Niet geteld: Anna −1")
