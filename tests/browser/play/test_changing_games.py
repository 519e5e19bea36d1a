"""The evening as it really goes, by touch: each change in three taps, also on bad wifi."""

from playwright.sync_api import expect


def join(phone, name, place):
    phone.from_menu("Iemand schuift aan", "button")
    phone.page.get_by_label("Naam").fill(name)
    phone.press(place)


def players(phone):
    return phone.page.locator(".card bdi")


def test_someone_leaves_and_comes_back_and_the_other_phone_follows(make_phone):
    one, other = make_phone(), make_phone()
    other.open(one.sit_down().path)
    one.play("win Anna").shows(0, 1, 1)
    one.tap(one.card("Bram").locator(".who")).tap(
        one.page.locator("#m1").get_by_text("Gaat weg", exact=True)
    )
    one.press("Bram gaat gratis weg")
    expect(players(other)).to_have_text(["Anna", "Cor"])
    other.from_menu("Iemand schuift aan", "button")
    other.press("Bram").bounce(other.named("Na Cor"))
    expect(players(one)).to_have_text(["Anna", "Cor", "Bram"])
    one.tap(one.card("Anna").locator(".who")).tap(
        one.page.locator("#m0").get_by_text("Andere plek")
    )
    one.press("Anna zit nu na Cor")
    expect(players(other)).to_have_text(["Anna", "Bram", "Cor"])
    assert [each["type"] for each in one.scorer().actions()] == ["win", "leave", "join", "move"]


def test_a_typed_name_outlasts_a_round_under_way_and_is_cleared_once_used(phone):
    other = phone.sit_down()
    phone.play("knock Anna").says("#said", "Anna klopt")
    phone.from_menu("Iemand schuift aan", "button")
    phone.says("#join .warning", "eerst deze ronde af")
    phone.page.get_by_label("Naam").fill("Eva")
    phone.press("Na Anna").says("#join .error", "eerst deze ronde af")
    phone.tap(phone.page.locator("#join .close")).press("Iemand schuift aan")
    other.look().play("win A")
    expect(phone.page.locator("#join .warning")).to_be_hidden()
    phone.press("Na Anna").shows(0, 2, 2, 2)
    phone.from_menu("Iemand schuift aan", "button")
    expect(phone.named("Na Eva")).to_be_visible()
    expect(phone.page.get_by_label("Naam")).to_have_value("")


def test_offline_someone_joins_and_plus_moves_the_right_card_after_other_seats(phone):
    other = phone.sit_down().play("move C A")
    expect(players(phone)).to_have_text(["Anna", "Cor", "Bram"])
    phone.notices().goes_offline()
    phone.play("plus Cor").shows(0, 1, 0)
    join(phone, "Eva", "Na Bram")
    phone.shows(0, 1, 0, 1).tap(phone.page.locator("#waiting")).says(
        "#outbox", "Iemand schuift aan: Eva"
    )
    phone.goes_online().settled()
    assert other.look().players == ["Anna", "Cor", "Bram", "Eva"]


def test_rules_change_by_save_or_by_enter_and_a_finished_game_is_played_on(phone):
    other = phone.sit_down(limit=2)
    phone.from_menu("Regels wijzigen", "button")
    cents = phone.page.get_by_label("Cent per punt")
    cents.fill("tien")
    cents.press("Enter")
    phone.says("#change-rules .error", "Cent per punt").pause()
    expect(cents).to_have_value("tien")
    cents.fill("10")
    cents.press("Enter")
    phone.says("#said", "Cent per punt: 10")
    phone.from_menu("Regels wijzigen", "button")
    phone.page.get_by_label("Boer verdubbelt").check()
    phone.press("Opslaan").says("#said", "Boer verdubbelt: aan")
    phone.rare("Anna", "Anna wint met een boer")
    phone.says(".hero", "Anna wint! en krijgt € 0,40")
    phone.press("Speel door tot 5").says("h1", "Ronde 2")
    assert other.transfers() == []


def test_book_anyway_is_offered_until_the_next_tap(phone):
    phone.sit_down()
    offer = phone.named("Toch tellen")
    phone.play("knock Anna").settled().notices().tap(phone.button("pass Anna"), force=True)
    phone.says("#notice", "Anna")
    expect(offer).to_be_hidden()
    phone.tap(phone.button("knock Anna"), force=True).bounce(offer)
    phone.says("#said", "Anna klopt: inzet 3 (toch geteld)")
    phone.notices().tap(phone.button("knock Anna"), force=True)
    expect(offer).to_be_visible()
    phone.play("win Bram").shows(3, 0, 3)
    expect(offer).to_be_hidden()


def test_offline_a_refused_tap_can_be_booked_anyway(phone):
    other = phone.sit_down()
    phone.goes_offline().play("knock Anna").tap(phone.button("knock Anna"), force=True)
    phone.press("Toch tellen").play("win Bram").shows(3, 0, 3).goes_online().settled()
    assert other.look().scores == [3, 0, 3]


def test_rounds_of_plus_that_waited_keep_their_own_times(phone):
    phone.page.clock.install()
    other = phone.sit_down()
    phone.goes_offline().play("plus Anna, plus Bram").page.clock.fast_forward("01:00")
    phone.play("plus Bram, plus Cor").says("h1", "Ronde 3")
    phone.goes_online().settled().says("h1", "Ronde 3")
    assert other.stories() == ["Anna +1, Bram +1. Cor wins.", "Bram +1, Cor +1. Anna wins."]


def test_undo_takes_a_rematch_back_and_the_next_rematch_counts_at_once(phone):
    phone.sit_down(limit=2).finish()
    phone.shows(0, 2, 2).notices().play("rematch").shows(0, 0, 0)
    phone.bounce(phone.button("undo")).says(".hero", "Anna wint! en krijgt")
    phone.shows(0, 2, 2).play("rematch").shows(0, 0, 0)


def test_an_earlier_round_gets_another_winner(make_phone):
    phone, other = make_phone(), make_phone()
    other.open(phone.sit_down().play("win A, win A, win B, win A").path)
    phone.from_menu("Rondes")
    phone.tap(phone.page.locator(".rounds tbody").nth(1).locator("b").first)
    phone.press("Cor").says("#effect", "rondes gewonnen 0 → 1")
    expect(phone.named("Wijzig")).to_be_in_viewport()
    # Before a page's first frame, emulation scales a touch wrongly, so the second one waits for it.
    painted = "performance.getEntriesByType('paint').length && document.forms.board"
    phone.bounce(phone.named("Wijzig"), between=lambda: phone.shows(2, 3, 3).until(painted))
    other.shows(2, 3, 3).notices().play("undo")
    phone.shows(1, 3, 4)
