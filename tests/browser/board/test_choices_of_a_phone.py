"""What one phone chooses for itself: the simple board, and reading aloud."""

import pytest
from playwright.sync_api import expect

# Headless Chromium has no voices.
VOICES = """const voices = %s.map((lang) => ({ lang }));
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => text && spoken.push(`${voice.lang}: ${text}`);"""


@pytest.mark.parametrize("script", [True, False], ids=["with script", "without script"])
def test_the_simple_board_counts_and_gives_way_to_the_full_one_in_mid_game(make_phone, script):
    phone = make_phone(java_script_enabled=script).open("/")
    phone.type_names(["Anna", "Bram"])
    phone.type_limit(3).choose("Alleen + en −")
    phone.press("Start").play("plus Anna").shows(1, 0)
    expect(phone.card("Anna").get_by_text("bijna af")).to_be_visible()
    expect(phone.page.locator(".moves:visible, .stake:visible")).to_have_count(0)
    for points in (1, 2, 3):
        phone.play("bitch_plus Bram")
        expect(phone.card("Bram").locator(".full")).to_have_count(points)
    expect(phone.card("Bram").get_by_text("moet mee")).to_be_visible()
    phone.from_menu("Met kloppen")
    expect(phone.button("knock Anna")).to_be_visible()
    phone.page.reload()
    phone.play("knock Anna").says(".stake", "2")
    phone.from_menu("Alleen + en −")
    expect(phone.button("knock Anna")).to_be_hidden()
    phone.says(".stake", "2")
    phone.rare("Anna", "Anna wint")
    phone.shows(1, 2)


def test_the_board_is_switched_without_a_connection_and_opens_again_as_chosen(phone):
    phone.sit_down()
    phone.saved_for_offline().context.set_offline(True)
    phone.from_menu("Alleen + en −")
    phone.page.reload()
    phone.play("bitch_plus Anna, bitch_plus Anna")
    expect(phone.card("Anna").locator(".full")).to_have_count(2)


def test_the_scores_are_read_after_each_round_in_the_pages_language(phone):
    phone.context.add_init_script(VOICES % '["en-US", "nl-BE"]')
    other = phone.sit_down(limit=3)
    phone.from_menu("Voorlezen", "checkbox")
    phone.page.reload()
    phone.until("speechSynthesis.onvoiceschanged !== null")
    phone.play("knock Anna, pass Bram, win Anna").until("spoken.length")
    phone.settled()
    other.look().play("undo, win A, win A, win A")
    phone.until("spoken.at(-1).endsWith('wint!')")
    spoken = phone.page.evaluate("spoken")
    assert spoken[0] == "nl-BE: Anna 0, Bram 1, Cor 2."
    assert spoken[-1] == "nl-BE: Anna 0, Bram 3, Cor 3. Anna wint!"


def test_a_round_of_plus_is_read_when_it_is_closed(phone):
    phone.context.add_init_script(VOICES % '["nl-NL"]' + "localStorage.aloud = true")
    phone.sit_down()
    phone.until("speechSynthesis.onvoiceschanged !== null")
    phone.play("plus Bram, plus Cor, plus Cor").until("spoken.length")
    assert phone.page.evaluate("spoken") == ["nl-NL: Anna 0, Bram 1, Cor 2."]


def test_without_a_voice_for_the_language_it_is_not_offered(phone):
    phone.context.add_init_script(VOICES % '["en-US"]')
    phone.sit_down()
    phone.press("Menu").until("speechSynthesis.onvoiceschanged !== null")
    expect(phone.page.locator("#aloud")).to_be_hidden()


def test_the_board_keeps_score_on_nothing_but_the_files_that_its_page_names(make_phone):
    phone = make_phone(service_workers="block")
    phone.context.route("**/{js/extras.*,js/twin.*,icons/*}", lambda route: route.abort())
    phone.sit_down(limit=2)
    phone.play("knock Anna, win Anna").says(".hero", "Anna wint!")
    phone.press("Deel").says("#notice", "Geen verbinding")
