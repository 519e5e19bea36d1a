"""The board is worked out while the finger is down. That must change nothing but the speed."""

from playwright.sync_api import expect

COUNT_PARSES = """() => {
    window.parses = 0;
    const create = document.createElement.bind(document);
    document.createElement = (name) => (parses += name === "template", create(name));
    addEventListener("pointerup", () => parses = 0, true);
    addEventListener("submit", () => window.parsedOnLifting = parses);
}"""


def press_down(phone, text):
    phone.button(text).hover()
    phone.page.mouse.down()


def test_a_tap_finds_its_board_ready_when_the_finger_lifts(phone):
    phone.sit_down()
    phone.ready().saved_for_offline().page.evaluate(COUNT_PARSES)
    phone.play("win Anna")
    phone.shows(0, 1, 1)
    assert phone.page.evaluate("parsedOnLifting") == 0


def test_a_finger_that_slides_off_counts_for_nothing(phone):
    scorer = phone.sit_down()
    press_down(phone.ready(), "win Anna")
    phone.page.mouse.move(5, 5)
    phone.page.mouse.up()
    phone.button("win Bram").press("Enter")
    phone.shows(1, 0, 1)
    assert scorer.actions() == [{"type": "win", "player": "Bram"}]


def test_what_another_phone_does_while_the_finger_is_down_stays_on_the_board(phone):
    other = phone.sit_down()
    press_down(phone.ready(), "plus Anna")
    other.play("win B")
    phone.shows(1, 0, 1).notices().context.set_offline(True)
    phone.page.mouse.up()
    expect(phone.page.locator("[data-score]")).to_have_text(["2", "0", "1"])


def test_a_drawing_holds_only_for_the_board_on_which_it_was_made(phone):
    other = phone.sit_down()
    press_down(phone.ready(), "plus Anna")
    other.post(other.player_paths()["Bram"], name="Bart")  # which adds nothing to the game's log
    phone.says("#p1", "Bart").notices().page.evaluate(COUNT_PARSES)
    phone.context.set_offline(True)
    phone.page.mouse.up()
    expect(phone.page.locator("[data-score]")).to_have_text(["1", "0", "0"])
    assert phone.page.evaluate("parsedOnLifting") > 0
