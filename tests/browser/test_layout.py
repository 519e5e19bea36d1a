import pytest

LONG = [f"{letter} van Wolfeschlegelstein"[:24] for letter in "ABCDEFG"] + ["W" * 24]
BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => each.getBoundingClientRect().toJSON())"""
LAST_TEXT = """(element) => {
    const range = new Range();
    range.selectNode(element.lastChild);
    return { text: range.toString(), ...range.getBoundingClientRect().toJSON() };
}"""
MAIN_BUTTONS = ".count [name], .moves button, #undo"


@pytest.mark.parametrize(
    ("players", "size"),
    [
        *((count, (390, 664)) for count in (2, 3, 4, 5, 6)),
        (8, (360, 740)),
        (4, (320, 568)),
        (4, (844, 390)),
        (8, (740, 360)),
        (7, (768, 1024)),
        (8, (1280, 720)),
    ],
)
def test_the_board_fits_and_its_buttons_are_large_and_never_move(make_phone, players, size):
    phone = make_phone(size)
    scorer = phone.sit_down(LONG[:players], "classic", limit=4, bitch_limit=3)
    places = phone.page.evaluate(BOXES, MAIN_BUTTONS)

    def check():
        phone.until(f"document.forms.board.dataset.version === '{scorer.version}'")
        assert phone.overflow() == (0, 0)
        for box in phone.page.evaluate(BOXES, "button, a"):
            assert min(box["width"], box["height"]) >= 43.99
            assert box["right"] <= size[0]

    check()
    scorer.play("minus A, whistle A").tap("blind A", **{"points-0": "3"})
    check()
    assert phone.page.evaluate(BOXES, MAIN_BUTTONS) == places
    scorer.play("win B")
    check()
    assert scorer.board.select("[data-action=rematch]")


@pytest.mark.parametrize("width", [320, 360, 390])
@pytest.mark.parametrize("script", ["win A", "win A, win B"], ids=["one gets", "two share"])
def test_the_amount_in_the_foot_is_never_cut_off(make_phone, width, script):
    phone = make_phone((width, 740))
    scorer = phone.sit_down(LONG[::-1], limit=30, cents_per_point=500).play(script)
    phone.until(f"document.forms.board.dataset.version === '{scorer.version}'")
    [line] = phone.page.evaluate(BOXES, ".money")
    amount = phone.page.locator(".money b").evaluate(LAST_TEXT)
    assert amount["text"].strip().startswith("€")
    assert line["left"] < amount["left"] < amount["right"] <= line["right"] + 0.5
    assert line["top"] < amount["top"] + amount["height"] / 2 < line["bottom"]


def test_quick_taps_do_not_zoom(phone):
    phone.sit_down()
    actions = (
        "[...document.querySelectorAll('#stage *')].map((e) => getComputedStyle(e).touchAction)"
    )
    assert set(phone.page.evaluate(actions)) == {"manipulation"}
