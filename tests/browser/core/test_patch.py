"""static/js/common/patch.js: what it changes, and what it leaves to the person at the phone."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.twin import Twin

PATCH = """async ([html, options]) => {
    const { patch } = await import("/js/common/patch.js");
    const wanted = document.createElement("body");
    wanted.innerHTML = html;
    patch(document.body, wanted, options);
}"""
FIRST_TO_COME_OUT_WRONG = """async (pages) => {
    const { patch } = await import("/js/common/patch.js");
    const bodyOf = (innerHTML) => Object.assign(document.createElement("body"), { innerHTML });
    return pages.find((html) => {
        [...document.querySelectorAll("[tabindex]")].at(-1)?.focus();
        patch(document.body, bodyOf(html));
        return !document.body.isEqualNode(bodyOf(html));
    }) ?? null;
}"""


@pytest.fixture
def page(phone):
    return Twin(phone).page


def patch(page, html, **options):
    page.evaluate(PATCH, [html, options])


def random_html(chance, depth=3):
    parts = []
    for name in chance.sample("abcdef", chance.randrange(5) if depth else 0):
        tag = chance.choice(["div", "section"])
        marks = chance.choice(["", f'id="{name}{depth}"', f'class="{name}"', 'tabindex="0"'])
        parts += [chance.choice(["", " ", name]), f"<{tag} {marks}>"]
        parts += [random_html(chance, depth - 1), f"</{tag}>", chance.choice(["", name])]
    return "".join(parts)


def test_any_page_becomes_any_other(page):
    chance = random.Random(1)
    assert page.evaluate(FIRST_TO_COME_OUT_WRONG, [random_html(chance) for _ in range(500)]) is None


@pytest.mark.parametrize("order", ["bac", "cba", "acb", "bca", "db"])
def test_an_open_sheet_stays_open_and_scrolled_wherever_it_comes_to_stand(page, order):
    def sheets(names, text):
        lines = f"<p>{text}</p>" * 99
        return " ".join(
            f'<div id="{it}" popover style="height: 99px">{lines}</div>' for it in names
        )

    patch(page, sheets("abc", "old"))
    sheet = page.locator("#b")
    sheet.evaluate("(it) => { it.showPopover(); it.scrollTop = 50; }")
    patch(page, sheets(order, "new"))
    expect(sheet).to_be_visible()
    expect(sheet).to_contain_text("new")
    assert sheet.evaluate("(it) => it.scrollTop") == 50
    assert page.locator("div").evaluate_all("(all) => all.map((it) => it.id)") == [*order]


def test_the_focus_stays_on_its_button_when_another_comes_before_it(page):
    patch(page, "<button>Deals</button>")
    page.get_by_text("Deals").focus()
    patch(page, "<button>Whistles</button> <button>Deals</button>")
    expect(page.get_by_text("Deals")).to_be_focused()


def test_what_was_typed_stays_with_its_player_when_another_leaves(page):
    def rows(*names):
        return " ".join(f'<label>{name} <input name="{name}"></label>' for name in names)

    patch(page, rows("Anna", "Bram", "Cor"))
    page.get_by_label("Bram").fill("7")
    patch(page, rows("Bram", "Cor"), refill=True)
    expect(page.get_by_label("Bram")).to_have_value("7")
    expect(page.get_by_label("Cor")).to_have_value("")


def test_what_was_opened_ticked_or_chosen_stays(page):
    form = """<details><summary>{0}</summary><input type="checkbox" title="{0}">
        <select><option>{0}</option><option>b</option></select></details>"""
    patch(page, form.format("old"))
    page.locator("summary").click()
    page.locator("input").check()
    page.locator("select").select_option("b")
    patch(page, form.format("new"), refill=True)
    expect(page.get_by_title("new")).to_be_visible()
    expect(page.locator("input")).to_be_checked()
    expect(page.locator("select")).to_have_value("b")


@pytest.mark.parametrize(
    ("value", "refill", "has_focus", "shown"),
    [
        ("10", True, False, "12"),
        ("15", True, False, "15"),
        ("15", True, True, "12"),
        ("15", False, False, "12"),
    ],
)
def test_only_another_value_refills_a_field_and_never_while_it_is_typed_in(
    page, value, refill, has_focus, shown
):
    patch(page, '<input value="10">')
    page.locator("input").fill("12")
    if not has_focus:
        page.locator("input").blur()
    patch(page, f'<input value="{value}" title="Limit">', refill=refill)
    expect(page.get_by_title("Limit")).to_have_value(shown)


def test_a_field_with_another_id_comes_back_empty(page):
    patch(page, '<input id="one">')
    page.locator("input").fill("Eva")
    patch(page, '<input id="other">')
    expect(page.locator("input")).to_have_value("")


def test_a_part_that_stays_is_left_as_the_script_made_it(page):
    patch(page, '<p class="error" data-stays>Fill in a name.</p>')
    patch(page, '<h2>Join</h2> <p class="error" data-stays hidden></p>')
    expect(page.get_by_text("Fill in a name.")).to_be_visible()
