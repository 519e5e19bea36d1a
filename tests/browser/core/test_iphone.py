"""Our side of what an iPhone does differently. The phone's side is played by a stand-in."""

import re

from playwright.sync_api import expect

ONLY_DURING_A_TAP = """
    window.calls = [];
    const duringTap = () => window.event?.type === "click";
    navigator.wakeLock.request = async () => {
        if (!duringTap()) throw new DOMException("", "NotAllowedError");
        calls.push("awake");
        return (window.lock = { released: false, release() {} });
    };
    AudioContext.prototype.resume = function () {
        this.allowed ||= duringTap();
        return new Promise((resolve) => this.allowed && resolve());
    };
    OscillatorNode.prototype.stop = () => {};
    OscillatorNode.prototype.start = () => calls.push("sound");
    localStorage.sound = true;
"""
HOME_SCREEN_APP = """
    navigator.standalone = true;
    window.shared = [];
    navigator.share = async ({ files: [file] }) => {
        if (window.tooLate) throw new DOMException("", "NotAllowedError");
        shared.push([file.name, file.type, await file.slice(0, 2).text()]);
    };
"""
SCRIPT = "(document.querySelector('#extras')?.href ?? document.querySelector('[type=module]').src)"


def test_the_screen_stays_awake_and_sound_works_from_the_first_tap_on(phone):
    phone.context.add_init_script(ONLY_DURING_A_TAP)
    scorer = phone.sit_down()
    phone.until("speechSynthesis.onvoiceschanged !== null")  # the extras have started
    phone.play("plus Anna, plus Anna").until("calls.join() === 'awake'")
    phone.page.evaluate("lock.released = true")
    phone.play("plus Anna").settled().until("calls.join() === 'awake,awake'")
    scorer.look().play("knock B")
    phone.until("calls.includes('sound')")


def test_a_home_screen_app_shares_files_and_stays_on_its_page(phone):
    def app(path):
        phone.open(path).until(f"performance.getEntriesByName({SCRIPT}).length")
        phone.until(f"Boolean(await import({SCRIPT}))")
        return phone

    phone.context.add_init_script(HOME_SCREEN_APP)
    scorer = phone.sit_down()
    app(scorer.path).from_menu("Deel het bord", "button")
    phone.press("Download het potje", "link").until("shared[0]?.[0].endsWith('.json')")
    app(scorer.path + "/table").tap(phone.page.locator("#data summary"))
    phone.press("Spreadsheet", "link")
    phone.until("shared[0]?.[0].endsWith('.xlsx') && shared[0][2] === 'PK'")
    app("/scoresheet").page.evaluate("window.tooLate = true")
    phone.press("Maak de pdf").says("#problem", "tik nog een keer")
    phone.page.evaluate("window.tooLate = false")
    phone.press("Maak de pdf").until("shared.length === 1")
    assert phone.page.url.endswith("/scoresheet")


def test_corrections_outlive_a_page_that_is_left_without_asking(phone):
    scorer = phone.sit_down().finish().play("rematch")
    phone.page.route(f"**{scorer.path}", lambda route: route.abort())
    phone.open(scorer.path + "/games/1").play("plus Anna").says("#problem", "Geen verbinding")
    phone.page.close()
    phone.page = phone.context.new_page()
    phone.open(scorer.path + "/games/1").shows(1, 10, 10)
    expect(phone.page.locator("#unsent")).to_be_hidden()


def test_a_browser_without_what_the_layout_needs_is_told(phone):
    def as_if_unknown(route):
        reply = route.fetch(headers={"Accept-Encoding": "identity"})
        route.fulfill(response=reply, body=reply.text().replace(":has(a)", ":unknown(a)"))

    expect(phone.open("/").page.locator(".outdated")).to_be_hidden()
    phone.page.route("**/pages.css", as_if_unknown)
    phone.open("/").says(".outdated", "vanaf iOS 15.4")


def test_ios_15_sends_a_form_after_a_doubt_about_the_connection(phone):
    phone.context.add_init_script("""delete HTMLFormElement.prototype.requestSubmit;
        Object.defineProperty(navigator, "onLine", { value: false });""")
    scorer = phone.sit_down().play("win A")
    phone.open(scorer.path + "/new").tap(phone.page.locator("[value=count]")).shows(0, 0, 0)
    assert {to for _from, to, _cents in scorer.transfers()} == {"Anna"}


def test_ios_15_has_large_scores_without_container_units(make_phone):
    def without_them(route):
        sheet = route.fetch().text()
        route.fulfill(body=re.sub(r"(\d)cq([wh])", r"\1zz\2", sheet), content_type="text/css")

    phone = make_phone(service_workers="block")
    phone.context.route("**/board.css", without_them)
    phone.sit_down()
    expect(phone.page.locator("[data-score]").first).to_have_css("font-size", "40px")
