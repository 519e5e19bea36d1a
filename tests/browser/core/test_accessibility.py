import pytest
from playwright.sync_api import expect

from tests.support.look import check

NAMES = ["Wilhelmina van den Broek", "Bram", "Cor", "Zoë", "Eva"]
NOTE_MOTION = """() => {
    window.moved = [];
    Element.prototype.animate = function () {
        const card = this.closest(".card");
        moved.push(card ? `${card.dataset.player} ${this.textContent}` : this.className);
    };
}"""
AFTER_TWO_FRAMES = """async () => {
    for (const wait of [requestAnimationFrame, setTimeout, requestAnimationFrame, setTimeout])
        await new Promise((resolve) => wait(resolve));
}"""


def test_every_state_of_the_board(make_phone):
    phone = make_phone((320, 568))
    scorer = phone.sit_down(NAMES, "classic", limit=4, bitch_limit=1, laundry="on", drinks="on")
    check(phone)
    scorer.play("knock A, pass B, win C, minus A").tap("pass D")
    phone.shows(1, 3, 5, 1, 2)
    check(phone)
    phone.page.evaluate("document.querySelector('#m1 details').open = true")
    for opener in (".who >> nth=1", "#status", "#open-menu"):
        phone.page.keyboard.press("Escape")
        phone.tap(phone.page.locator(opener))
        check(phone)
    for name in ("Deel het bord", "Iemand schuift aan", "Regels wijzigen"):
        check(phone.press(name))
        phone.page.keyboard.press("Escape")
    phone.page.keyboard.press("Escape")
    phone.rare("Bram", "Stand overnemen")
    check(phone)
    scorer.play("minus E")
    check(phone.open(scorer.path + "?simple=on"))
    scorer.play("undo")
    phone.open(scorer.path + "?simple=off")
    phone.open(scorer.path).goes_offline().play("plus Bram").page.tap("#waiting")
    check(phone)
    phone.press("Sluiten").from_menu("Rondes")
    check(phone)
    phone.press("Sluiten").play("win Bram")
    check(phone)
    scorer.play("win C")
    phone.context.set_offline(False)
    check(phone.says(".two-versions", "De andere"))
    phone.press("Later", "link").says(".result", "rondje")
    check(phone)
    for name in ("Grafiek", "Deel"):
        check(phone.press(name))
        phone.page.keyboard.press("Escape")
    check(phone.open(scorer.watch_path()))


def test_eight_players_in_rows_and_on_a_tv(make_phone):
    phone = make_phone((360, 640))
    scorer = phone.sit_down([*NAMES, "Fem", "Gijs", "Hanneke"], "classic", limit=4, bitch_limit=1)
    scorer.play("knock A, pass B, win C, minus A").tap("blind A anyway", **{"points-0": "3"})
    phone.says("#said", "blind")
    check(phone)
    scorer.finish("C").play("rematch")
    check(make_phone((1920, 1080)).open(scorer.watch_path()))


def test_a_whole_game_by_keyboard_with_focus_that_survives_updates(make_phone):
    phone = make_phone((1280, 720)).open("/")
    page, keys = phone.page, phone.page.keyboard

    def tab_to(target):
        for _ in range(60):
            if target.evaluate("(each) => each === document.activeElement"):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    tab_to(page.get_by_label("Speler 1", exact=True))
    keys.type("Anna")
    keys.press("Tab")
    keys.type("Bram\n\n\n")
    phone.shows(0, 0)
    for name in ("Anna klopt", "Bram past", *["Anna klopt", "Bram klopt"] * 4, "Anna wint"):
        button = page.get_by_role("button", name=name, exact=True)
        tab_to(button)
        keys.press("Enter")
        phone.settled()
        if name != "Anna wint":
            expect(button).to_be_focused()
            expect(button).to_have_css("outline-style", "solid")
    phone.shows(0, 10)
    expect(page.locator(".result")).to_be_focused()
    tab_to(phone.button("rematch"))
    keys.press("Space")
    phone.shows(0, 0)
    assert page.evaluate("document.activeElement !== document.body")


@pytest.mark.parametrize("preference", ["no-preference", "reduce"])
def test_points_rounds_a_new_leader_and_a_win_move_unless_motion_is_reduced(make_phone, preference):
    phone, moves = make_phone(reduced_motion=preference), preference != "reduce"
    scorer = phone.sit_down(limit=3)
    phone.saved_for_offline().page.evaluate(NOTE_MOTION)  # which is after the extras have started
    phone.play("win Anna").shows(0, 1, 1).page.evaluate(AFTER_TWO_FRAMES)
    expected = ["Bram 1", "Cor 1", "Anna leidt", "title"]
    assert phone.page.evaluate("moved") == (expected if moves else [])
    stake = phone.page.locator(".stake")
    expect(stake).to_have_css("transition-duration", "0.25s" if moves else "0s")
    scorer.look().finish()
    winner = phone.page.locator(".winners .avatar")
    expect(winner).to_have_css("animation-name", "burst" if moves else "none")
