"""Every page but the board, on a small phone and on a laptop."""

import pytest
from playwright.sync_api import expect

from tests.support import look
from tests.support.effort import variants
from tests.support.organiser import PLAYERS, Organiser
from tests.support.scorer import setup_form

NAMES = ["Wilhelmina van den Broek", "Bram", "Cor", "Zoë", "Eva"]
ODD_SHEET = "Datum;Zoe;Bram;Nr\n6-3;1;-1;1\n;1;-1;2\nSamen;2;-2\n7-3;1;-1o;3"
OPEN_ALL = "document.querySelectorAll('details:not([name])').forEach((each) => each.open = true)"
# Or axe takes whatever is scrolled halfway under the foot for too small a target.
UNSTICK = "document.querySelector('.in-sight')?.style.setProperty('position', 'static')"
PRIMARY = """[...document.querySelectorAll(".primary")]
    .filter((each) => each.checkVisibility()).map((each) => each.textContent)"""
# The page clips what sticks out, so that would never show as sideways scrolling.
CUT_OFF_WHEN_LARGE = """() => {
    document.documentElement.style.fontSize = "200%";
    const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement, range = new Range();
        if (parent.closest(".unseen, .scroller, textarea") || !parent.checkVisibility()) continue;
        range.selectNode(node);
        const { left, right, width } = range.getBoundingClientRect();
        const room = parent.closest(".panel, .league, .button, body").getBoundingClientRect();
        if (width && (left < room.left - 1 || right > Math.min(room.right, innerWidth) + 1))
            found.push(node.data.trim());
    }
    document.documentElement.style.fontSize = "";
    return found.filter(Boolean);
}"""


def check(phone):
    page = phone.page
    assert len(page.evaluate(PRIMARY)) <= 1, page.url
    page.evaluate(f"{OPEN_ALL}; {UNSTICK}")
    look.check(phone)
    cut_off = page.evaluate(CUT_OFF_WHEN_LARGE)
    assert cut_off == [], (page.url, cut_off)


@pytest.mark.parametrize(
    ("locale", "size"), variants([("nl-NL", (320, 568)), ("en-GB", (1280, 720))])
)
def test_every_page(make_phone, locale, size):
    phone = make_phone(size, locale=locale)
    scorer = phone.sit_down(NAMES).play("knock A, pass B, win C, plus D").finish()
    first = scorer.player_paths()[NAMES[0]]
    scorer.post(first, name=NAMES[0], iban="NL91ABNA0417164300", pay_link="bunq.me/anna")
    scorer.paper({"Anna": 10, "Eva": 4}, note="In de tuin")
    scorer.submit(scorer.page("/settle").select_one("[data-from] form"))
    scorer.play("rematch, win B")
    payer = scorer.player_paths()[scorer.transfers()[0][0]].rpartition("/")[2]
    in_group = ["/new", "/history", "/games/1", f"/me?back=settle&player={payer}", "/statistics"]
    in_group += ["/table", first, "/games/1/rounds/1?change=remove+0", "/paper/1/edit"]
    in_group += ["/changes", "/statement?period=all"]
    general = ["/rules?led=clubs&card=hearts-7", "/scoresheet", "/restore", "/t/unknown"]
    for path in [*general, *(scorer.path + each for each in in_group)]:
        check(phone.open(path))
    phone.open(f"{scorer.path}/import").page.fill("#pasted", ODD_SHEET)
    check(phone.tap(phone.page.locator("main form button")).says("#problems", ""))
    phone.open("/").type_names(["Ada"])
    phone.page.locator(".start").tap()
    expect(phone.page.locator("[aria-invalid]")).to_be_focused()
    check(phone)


def test_every_page_of_a_club_night(make_phone):
    phone, tv = make_phone((320, 568)), make_phone((1920, 1080))
    scorer = phone.sit_down(NAMES)
    scorer.post("/tables/new", **setup_form(["Gijs", "Ilse"]))
    for path in ("/tables", "/tournaments/new"):
        check(phone.open(scorer.path + path))
    organiser = Organiser.start(scorer.client, [*NAMES, *PLAYERS[9:]], scorer.path, table_size=8)
    organiser.draw().guest(1).play("win A, knock B")
    organiser.change_players(arriving=["Niels"])
    phone.open(organiser.path + "/players").page.fill("#names", "Laat:\n1. Niels, straks\n2. Bo")
    check(phone.press("Opslaan").says(".same-person", "Niels"))
    organiser.enter(2)
    for path in ("", "/rounds/1/2"):
        check(phone.open(organiser.path + path))
    look.check(tv.open(organiser.watch_link))
    phone.open(organiser.watch_link).page.fill("#find", "wil")
    check(phone.tap(phone.page.locator("#with-tables")))
    organiser.enter(1)
    check(phone.open(organiser.path + "/final"))
    organiser.submit(organiser.form("finish"))
    check(phone.open(organiser.path))
