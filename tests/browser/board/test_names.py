"""Every name is whole, also beside its namesakes on a small phone and on the wall."""

import pytest
from playwright.sync_api import expect

from tests.support.effort import variants
from tests.support.organiser import Organiser
from tests.support.phone import ALIKE, CUT_OFF

FOOT = """() => ["#said", "#next-round span", ".title p"].flatMap((selector) =>
    [...document.querySelectorAll(selector)].filter((it) =>
        it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1
    ).map((it) => it.textContent))"""
LETTERED = """window.lettered = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...at) {
        lettered.push([text, parseFloat(this.font.match(/[\\d.]+px/)) / this.canvas.width * 360]);
        fillText.call(this, text, ...at);
    };"""


@pytest.mark.parametrize("count", variants([8, 6, 4, 2]))
def test_on_both_boards_the_end_screen_and_the_pages(make_phone, count):
    phone = make_phone((360, 640))
    scorer = phone.sit_down(ALIKE[:count], "classic", limit=4, bitch_limit=3).play("minus A")
    for points in (None, "3"):
        if points:
            scorer.tap("blind A", **{"points-0": points})
        for board in ("?simple=on", "?simple=off"):
            assert phone.open(scorer.path + board).page.evaluate(CUT_OFF) == []
            expect(phone.page.locator(".card .name:visible")).to_have_text(ALIKE[:count])
    scorer.finish("B")
    for path in ("", "/games/1", "/statistics", "/games/1/rounds/2", "/tables"):
        assert phone.open(scorer.path + path).page.evaluate(CUT_OFF) == [], path


def test_the_foot_has_whole_names_or_else_initials(make_phone):
    phone = make_phone((360, 640))
    scorer = phone.sit_down(ALIKE, limit=2)
    phone.play(f"knock {ALIKE[1]}").says("#said", f"{ALIKE[1]} klopt")
    expect(phone.page.locator("#said .by-initial")).to_have_count(0)
    for text in (
        "pass C",
        "undo",
        "undo",
        "win A",
        "plus B, plus C, plus D, plus E, plus F, plus G",
    ):
        scorer.look().play(text)
        phone.until(f"document.forms.board.dataset.version === '{scorer.version}'")
        phone.until(f"({FOOT})().length === 0")
    expect(phone.page.locator(".title .by-initial")).to_have_attribute("data-initial", "JB")


def test_no_button_of_a_sheet_breaks_inside_a_word(make_phone):
    phone = make_phone((320, 568))
    phone.sit_down(["Annemieke", "Maximiliaan", "Wilhelmina", *ALIKE[:2]])
    phone.from_menu("Iemand schuift aan", "button")
    assert phone.page.evaluate(CUT_OFF) == []


def test_in_the_shared_picture(phone):
    phone.context.add_init_script(LETTERED)
    phone.open(phone.sit_down(ALIKE, limit=2).finish().path).press("Deel")
    phone.until("lettered.length")
    sizes = dict(phone.page.evaluate("lettered"))
    assert min(sizes[name] for name in ALIKE) >= 12.5


@pytest.mark.parametrize("size", variants([(1280, 720), (1920, 1080), (360, 640)]))
def test_on_the_wall(make_phone, size):
    tv = make_phone(size)
    organiser = Organiser.start(tv.server.client, [*ALIKE, *(f"P{it[1:]}" for it in ALIKE[1::2])])
    organiser.draw()
    assert tv.open(organiser.watch_link).page.evaluate(CUT_OFF) == []
    for label in (1, 2, 3):
        organiser.guest(label).play("knock A")
    assert tv.open(organiser.watch_link).page.evaluate(CUT_OFF) == []
