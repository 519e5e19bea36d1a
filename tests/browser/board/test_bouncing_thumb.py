"""One spot tapped twice has one effect, whatever has moved under the thumb meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.support.effort import variants

IBAN = "NL91ABNA0417164300"
STALL = """() => addEventListener("submit", () => {
    for (const until = Date.now() + 600; Date.now() < until; );
}, { once: true })"""


def kinds(scorer, game=1):
    return [each["type"] for each in scorer.get(f"/games/{game}/record.json").json["actions"]]


def payers(scorer):
    return [each["from"] for each in scorer.get("/backup.json").json["payments"]]


@pytest.mark.parametrize("ms", variants([150, 300]))
def test_an_evening_from_the_first_page_to_the_last_cent(phone, ms):
    def bounce(target, until=None):
        phone.bounce(phone.button(target) if isinstance(target, str) else target, ms, until)

    def has_ended():
        phone.says(".result", "krijgt")

    phone.open("/").type_names(["Anna", "Bram", "Cor"])
    phone.type_limit(2)
    bounce(phone.named("Start"), lambda: phone.shows(0, 0, 0))
    scorer = phone.scorer()
    for text in ("win Cor", "knock Anna", "pass Bram"):
        bounce(text)
    bounce("pass Cor")
    bounce("win Cor", has_ended)
    assert kinds(scorer) == ["win", "knock", "pass", "pass", "win"]
    bounce("rematch", lambda: phone.shows(0, 0, 0))
    for text in ("knock Anna", "knock Cor", "pass Anna"):
        bounce(text)
    bounce("pass Bram", has_ended)
    assert (kinds(scorer, 2), scorer.get("/games/3").status_code) == (
        ["knock", "knock", "pass", "pass"],
        404,
    )
    bounce(phone.named("Afrekenen", "link"), lambda: phone.says("#plan h2", "Nog 2"))
    assert payers(scorer) == []
    bounce(phone.button("paid").first, lambda: phone.says("#plan h2", "Nog 1"))
    bounce("paid", lambda: phone.says("#plan h2", "quitte"))
    assert payers(scorer) == ["Anna", "Bram"]


def test_a_players_sheet_neither_takes_the_second_tap_nor_lets_it_through(phone):
    scorer = phone.sit_down(whistle="on")
    phone.bounce(phone.card("Cor").locator(".who")).unfold("Vuile was")
    phone.bounce(phone.named("De vuile was van Cor is bluf"))
    phone.bounce(phone.card("Bram").locator(".who")).bounce(phone.named("Bram fluit")).settled()
    assert kinds(scorer) == ["laundry", "whistle"]


def test_undo_on_a_page_that_stalls_undoes_once(phone):
    scorer = phone.sit_down().play("win A, win B, win C")
    phone.shows(2, 2, 2).notices().page.evaluate(STALL)
    phone.bounce(phone.button("undo")).settled().shows(1, 1, 2)
    assert kinds(scorer).count("undo") == 1


def test_every_plus_and_minus_counts_and_so_does_a_tap_elsewhere_or_later(phone):
    scorer = phone.sit_down()
    phone.bounce(phone.button("plus Anna"), 150).bounce(phone.button("plus Anna"), 150)
    phone.bounce(phone.button("minus Anna"), 150).shows(2, 0, 0)
    phone.tap(phone.card("Bram").locator(".who")).bounce(phone.named("Bram +1 bitchpunt"), 150)
    phone.says("#m1", "Bitchpunten − 2 +")
    phone.page.keyboard.press("Escape")
    phone.bounce(phone.button("win Anna"), 510).play("knock Bram, pass Anna, win Bram").settled()
    assert kinds(scorer)[-5:] == ["win", "win", "knock", "pass", "win"]


@pytest.fixture
def debts(phone):
    """On the settle page, where seven players owe Anna."""
    scorer = phone.sit_down(["Anna", *"BCDEFGH"], limit=2).finish()
    scorer.post(scorer.player_paths()["Anna"], iban=IBAN)
    phone.open(scorer.path + "/settle")
    return scorer


def test_paid_below_an_open_code_books_one_payment_and_leaves_the_code_open(phone, debts):
    phone.tap(phone.page.locator("[data-from=B] summary").first)
    paid = phone.page.locator("[data-from=C] [data-action=paid]")
    phone.bounce(paid, between=lambda: phone.says("#plan h2", "Nog 6"))
    assert payers(debts) == ["C"]
    expect(phone.page.locator("[data-from=B] img")).to_be_visible()


def test_taking_back_far_down_the_page_books_nothing_and_keeps_the_place(phone, debts):
    for _ in range(4):
        debts.submit(debts.page("/settle").select_one("[data-from] form"))
    back = phone.open(debts.path + "/settle").page.get_by_role("button", name="Terugdraaien").first
    back.evaluate("it => it.scrollIntoView({ block: 'end' })")
    top = phone.page.evaluate("scrollY")
    phone.bounce(back, between=lambda: phone.says(".toast.fades", "Teruggedraaid: E aan Anna"))
    assert payers(debts) == ["B", "C", "D"]
    assert phone.page.evaluate("scrollY") == top > 600


def test_without_a_script_a_page_comes_back_at_the_part_that_was_used(make_phone, debts):
    debts.submit(debts.page("/settle").select_one("[data-from] form"))
    phone = make_phone(java_script_enabled=False).open(debts.path + "/settle")
    phone.tap(phone.page.get_by_role("button", name="Terugdraaien"))
    phone.says(".toast.fades", "Teruggedraaid")
    expect(phone.page.locator("#payments")).to_be_in_viewport()


def test_replacing_the_link_asks_first_and_ends_on_the_new_board(phone, make_phone):
    scorer = phone.sit_down()
    other = make_phone().open(scorer.path)
    phone.from_menu("Groep")
    phone.tap(phone.page.locator("#links summary"))
    phone.bounce(phone.named("Vervang de schrijflink"), between=lambda: phone.says("h1", "?"))
    assert scorer.get("").status_code == 200
    phone.bounce(phone.named("Ja, vervang hem"), between=lambda: phone.shows(0, 0, 0))
    assert (scorer.get("").status_code, phone.scorer().actions()) == (404, [])
    other.page.get_by_label("Plak de link").fill(phone.page.url)
    other.press("Openen").shows(0, 0, 0)
