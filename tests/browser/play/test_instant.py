"""A tap shows before the server answers, and the server has the last word."""

import pytest
from playwright.sync_api import expect

from tests.support.effort import variants

# What changes on the board from now on, but for the server's bookkeeping.
WATCH = """() => {
    window.changes = [];
    const note = ({ type, target, attributeName: name, oldValue }) => {
        const ofTheForm = ["class", "data-version", "data-log", "data-menus"].includes(name);
        if (/^(seen|mark)$/.test(target.name) || (target.id === "board" && ofTheForm)) return;
        if (!name || oldValue !== target.getAttribute(name)) changes.push([type, name]);
    };
    const all = { subtree: true, childList: true, characterData: true, attributeOldValue: true };
    new MutationObserver((found) => found.forEach(note)).observe(document.forms.board, all);
}"""


class SlowServer:
    """It answers no tap until it is told to."""

    def __init__(self, phone, scorer):
        self.phone, self.held = phone, []
        phone.page.route(f"**{scorer.path}", lambda route: self.held.append(route))

    def answers(self):
        while self.phone.page.evaluate(
            "Object.keys(localStorage).some((it) => /^outbox/.test(it))"
        ):
            while self.held:
                self.held.pop().continue_()


@pytest.mark.parametrize("locale", variants(["nl-NL", "en-GB"]))
def test_the_servers_board_changes_nothing_when_it_arrives(make_phone, locale):
    phone = make_phone(locale=locale, service_workers="block")
    scorer = phone.sit_down(["Anna", "Bram", "Cor", "Dirk"], limit=4)
    server = SlowServer(phone.ready(), scorer)
    phone.page.evaluate(WATCH)
    for script, scores in [
        ("knock Bram", (0, 0, 0, 0)),
        ("pass Cor, win Bram", (2, 0, 1, 2)),
        ("plus Dirk, undo, minus Anna", (1, 0, 1, 2)),
        ("knock Bram, knock Anna, win Bram", (4, 0, 4, 4)),
        ("rematch, win Cor", (1, 1, 0, 1)),
    ]:
        before = scorer.look().version
        phone.play(script)
        assert phone.page.locator("[data-score]").all_inner_texts() == [*map(str, scores)]
        assert scorer.look().version == before
        assert phone.page.evaluate("changes.splice(0)")
        server.answers()
        phone.until(f"document.forms.board.dataset.version === '{scorer.look().version}'")
        assert phone.page.evaluate("changes") == []


def test_a_dimmed_button_gives_its_reason_before_the_server_has_the_knock(phone):
    scorer = phone.sit_down()
    server = SlowServer(phone.ready(), scorer)
    phone.play("knock Anna").says(".stake", "2")
    phone.tap(phone.button("knock Anna"), force=True).says("#notice", "Anna")
    phone.press("Toch tellen").says(".stake", "3")
    server.answers()
    assert scorer.actions()[-1] == {"type": "knock", "player": "Anna", "anyway": True}


def without_a_twin(route):
    route.abort()


def with_a_twin_that_fails(route):
    route.fulfill(body="export const predict = () => null.board;", content_type="text/javascript")


def with_a_twin_that_is_wrong(route):
    script = route.fetch().text()
    assert "const STAKE=1;" in script
    route.fulfill(
        body=script.replace("const STAKE=1;", "const STAKE=4;"), content_type="text/javascript"
    )


@pytest.mark.parametrize(
    "fault", [without_a_twin, with_a_twin_that_fails, with_a_twin_that_is_wrong]
)
def test_whatever_is_wrong_with_the_twin_taps_count_and_the_servers_board_wins(make_phone, fault):
    phone = make_phone(service_workers="block")
    phone.page.route("**/js/twin.*", fault)
    with phone.page.expect_request("**/js/extras.*"):
        scorer = phone.sit_down()
    phone.play("win Anna").settled().shows(0, 1, 1).context.set_offline(True)
    phone.play("knock Bram, plus Cor, win Bram").says("#waiting", "3 tikken wachten")
    phone.goes_online().settled().shows(2, 1, 4)
    assert len(scorer.actions()) == 4
    expect(phone.page.locator("#waiting")).to_be_hidden()


def test_a_tap_that_only_the_twin_refuses_counts_once_the_server_is_back(make_phone):
    """To this twin the game ends after three rounds."""
    phone = make_phone(service_workers="block")
    phone.page.route("**/js/twin.*", with_a_twin_that_is_wrong)
    scorer = phone.sit_down()
    phone.goes_offline().play("win Anna, win Anna, win Anna").shows(0, 10, 10)
    phone.goes_online().settled().shows(0, 3, 3).notices().play("win Anna").settled().shows(0, 4, 4)
    assert len(scorer.actions()) == 4


def test_a_twin_that_did_not_come_is_fetched_when_the_server_is_next_heard_from(make_phone):
    phone = make_phone(service_workers="block")
    phone.page.route("**/js/twin.*", without_a_twin, times=1)
    with phone.page.expect_request("**/js/extras.*"):
        scorer = phone.sit_down()
    with phone.page.expect_response("**/js/twin.*") as twin:
        scorer.play("win A")
    twin.value.finished()
    phone.notices().context.set_offline(True)
    phone.play("win Bram").shows(1, 1, 2)
