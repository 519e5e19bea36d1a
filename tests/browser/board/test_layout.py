from math import atan2, tau

import pytest
from playwright.sync_api import expect

from tests.support.effort import variants
from tests.support.phone import CUT_OFF

JANS = ["Jan-Willem de Jong", "Jan-Willem de Boer"]
LONG = [*JANS, *(f"{letter} van Wolfeschlegelstein"[:24] for letter in "CDEFG"), "W" * 24]
BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => each.getBoundingClientRect().toJSON())"""
LAST_TEXT = """(element) => {
    const range = new Range();
    range.selectNode(element.lastChild);
    return { text: range.toString(), ...range.getBoundingClientRect().toJSON() };
}"""
SCROLLERS = """() => [...document.querySelectorAll("#stage *")].filter((each) =>
    getComputedStyle(each).overflowY === "auto" && each.scrollHeight > each.clientHeight + 1
).map((each) => each.id)"""
MAIN_BUTTONS = ".count [name], .moves button, #undo"
LARGE_TEXT = "document.documentElement.style.fontSize = '200%'"


def boxes(phone, selector):
    return phone.page.evaluate(BOXES, selector)


def caught_up(phone, scorer):
    phone.until(f"document.forms.board.dataset.version === '{scorer.version}'")
    phone.page.evaluate("new Promise(requestAnimationFrame)")


@pytest.mark.parametrize(
    ("players", "size"),
    variants(
        [
            *((count, (360, 640)) for count in range(8, 1, -1)),
            (6, (360, 560)),
            (5, (360, 560)),
            (4, (320, 568)),
            (4, (844, 390)),
            (8, (740, 360)),
            (7, (768, 1024)),
            (8, (1280, 720)),
        ]
    ),
)
def test_the_board_fits_and_its_buttons_are_large_and_never_move(make_phone, players, size):
    phone = make_phone(size)
    scorer = phone.sit_down(LONG[:players], "classic", limit=12, bitch_limit=3)
    places = boxes(phone, MAIN_BUTTONS)

    def check():
        caught_up(phone, scorer)
        assert (phone.overflow(), phone.page.evaluate(SCROLLERS)) == ((0, 0), [])
        assert not {*JANS} & {*phone.page.evaluate(CUT_OFF)}
        for box in boxes(phone, "button:not(.score), a"):
            assert min(box["width"], box["height"]) >= 43.99
            assert box["right"] <= size[0]

    check()
    knock, pass_, win = boxes(phone, "#p0 .moves button")
    assert win["width"] > max(knock["width"], pass_["width"])
    scorer.play("minus A, whistle A").tap("blind A", **{"points-0": "3"})
    check()
    assert boxes(phone, MAIN_BUTTONS) == places
    scorer.play("win B")
    phone.open(scorer.path + "?simple=on")
    check()


@pytest.mark.parametrize("size", [(390, 664), (844, 390)])
def test_four_players_sit_clockwise(make_phone, size):
    phone = make_phone(size)
    phone.sit_down("ABCD")
    angles = [
        atan2(box["y"] + box["height"] / 2 - size[1] / 2, box["x"] + box["width"] / 2 - size[0] / 2)
        for box in boxes(phone, "[data-player]")
    ]
    assert [int(angle % tau // (tau / 4)) for angle in angles] == [2, 3, 0, 1]


@pytest.mark.parametrize(("size", "text"), [((320, 568), ""), ((360, 640), LARGE_TEXT)])
def test_only_the_players_scroll_and_a_message_leaves_the_header_free(make_phone, size, text):
    phone = make_phone(size)
    caught_up(phone, phone.sit_down(LONG).play("knock A"))
    phone.page.evaluate(text)
    phone.notices().tap(phone.button(f"knock {JANS[0]}"), force=True).says("#notice", "klopte")
    phone.card(LONG[-1]).scroll_into_view_if_needed()
    assert (phone.overflow(), phone.page.evaluate(SCROLLERS)) == ((0, 0), ["cards"])
    for selector in ("#undo", ".stake", "#open-menu"):
        expect(phone.page.locator(selector)).to_be_in_viewport(ratio=0.99)
    header, undo, notice = boxes(phone, "header, #undo, #notice")
    assert (notice["top"] > header["bottom"], notice["left"] > undo["right"]) == (True, True)


def test_on_its_side_book_it_anyway_lies_over_no_card_and_the_message_over_no_stake(make_phone):
    phone = make_phone((667, 375))
    caught_up(phone, phone.sit_down(LONG).play("knock A"))
    phone.notices().tap(phone.button(f"knock {JANS[0]}"), force=True).says("#notice", "klopte")
    stake, card, notice, anyway = boxes(phone, ".stake, #p0, #notice, #anyway")
    assert (anyway["bottom"] <= card["top"], notice["right"] < stake["left"]) == (True, True)


@pytest.mark.parametrize("width", variants([320, 360, 390]))
def test_the_foot_keeps_if_it_stops_now_and_the_amount(make_phone, width):
    phone = make_phone((width, 740))
    scorer = phone.sit_down(LONG[::-1], limit=30, cents_per_point=500)
    for tap in ("win A", "win B"):  # one gets, and then two share
        caught_up(phone, scorer.play(tap))
        foot, line = boxes(phone, "footer, .money")
        amount = phone.page.locator(".money b").evaluate(LAST_TEXT)
        phone.says(".money", "Als het nu stopt:")
        assert foot["top"] <= line["top"] < line["bottom"] <= foot["bottom"]
        assert amount["text"].strip().startswith("€")
        assert line["left"] <= amount["left"] < amount["right"] <= min(line["right"] + 0.5, width)


def test_every_amount_of_eight_players_is_in_view_at_the_end(make_phone):
    phone = make_phone((360, 640))
    scorer = phone.sit_down(LONG, limit=2).finish()
    phone.open(scorer.path)
    [foot] = boxes(phone, "footer")
    assert [box["bottom"] < foot["top"] for box in boxes(phone, ".pay b")] == [True] * 8
    assert phone.page.evaluate(SCROLLERS) == []


def test_a_tv_shows_the_group_the_limit_and_the_evening_and_five_cards_leave_no_hole(make_phone):
    tv = make_phone((1920, 1080))
    scorer = tv.sit_down(LONG[:5], limit=2).finish().play("rematch")
    scorer.post("/table", name="Donderdagavond")
    tv.open(scorer.watch_path()).says(".group", "Donderdagavond")
    tv.says(".title:visible", "tot 2")
    tv.says(".evening", "+€ 0,40")
    room, *cards = (box["width"] * box["height"] for box in boxes(tv, "#cards, .card"))
    assert (sum(cards) > 0.9 * room, tv.overflow()) == (True, (0, 0))


def test_start_is_in_view_below_the_group_to_carry_on_with(phone):
    phone.sit_down(LONG[:4])
    phone.open("/").type_names(["Anna", "Bram", "Cor", "Zoë"])
    phone.choose("15")
    assert phone.page.evaluate("scrollY") == 0
    expect(phone.named("Start")).to_be_in_viewport(ratio=1)


def test_quick_taps_do_not_zoom(phone):
    phone.sit_down()
    actions = (
        "[...document.querySelectorAll('#stage *')].map((e) => getComputedStyle(e).touchAction)"
    )
    assert set(phone.page.evaluate(actions)) == {"manipulation"}
