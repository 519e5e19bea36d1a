"""Games that are kept with + and − alone. The test turns the page's clock."""

import pytest
from playwright.sync_api import expect

FOUR = ["Anna", "Bram", "Cor", "Zoë"]
BAR = "document.querySelector('.runs-out').getAnimations({ subtree: true })[0]"


def counting(phone, *arguments, **settings):
    phone.page.clock.install()
    scorer = phone.sit_down(FOUR, *arguments, **settings)
    phone.open(scorer.path + "?simple=on").ready()
    phone.page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 2"))
    return scorer


def wait(phone, seconds):
    phone.page.clock.run_for(int(seconds * 1000))
    return phone


def stands(phone, heading, dealer, *chips):
    expect(phone.page.locator("h1")).to_have_text(heading)
    expect(phone.card(dealer).get_by_text("deler")).to_be_visible()
    expect(phone.page.locator(".chip")).to_have_text(list(chips))


@pytest.mark.parametrize("online", [True, False], ids=["online", "offline"])
def test_a_game_of_slow_and_quick_hands(phone, online):
    scorer = counting(phone, limit=4)
    phone.context.set_offline(not online)
    wait(phone.play("plus Bram"), 40)
    stands(phone, "Ronde 1", "Anna", "+1")
    phone.play("plus Anna, plus Anna, plus Zoë")
    expect(phone.button("next-round")).to_have_text("Cor wint · volgende ronde")
    wait(wait(phone, 4.5).play("plus Zoë"), 4.5)
    stands(phone, "Ronde 1", "Anna", "+2", "+1", "+2")
    stands(wait(phone, 1), "Ronde 2", "Cor")
    wait(wait(phone, 4).play("plus Anna, plus Bram, plus Zoë"), 1).play("next-round")
    stands(phone, "Ronde 3", "Cor")
    wait(phone.play("plus Anna"), 17).play("plus Zoë, plus Cor")
    expect(phone.button("next-round")).to_have_text("Bram wint · volgende ronde")
    wait(phone, 10).play("plus Bram, plus Bram")
    expect(wait(phone, 4.5).page.locator(".result")).to_have_count(0)
    wait(phone, 1).page.clock.resume()
    phone.says(".hero", "Cor wint! en krijgt € 0,45").goes_online().settled()
    assert scorer.look().places == {"Cor": "1", "Bram": "2", "Anna": "3", "Zoë": "3"}
    assert scorer.shown(".title small") == "4 rounds"


def test_the_bar_runs_out_and_neither_a_reload_nor_a_locked_screen_starts_it_again(phone):
    counting(phone)
    wait(phone.play("plus Anna, plus Bram, plus Cor").settled(), 3).page.reload()
    timing = phone.page.evaluate(f"{BAR}.effect.getTiming()")
    assert (timing["duration"], timing["delay"]) == (5000, -3000)
    phone.page.clock.set_system_time(phone.page.evaluate("Date.now() / 1000 + 60"))
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    stands(wait(phone, 0.1), "Ronde 2", "Zoë")


def test_a_thumb_that_is_too_late_for_the_button_starts_no_rematch(phone):
    counting(phone, "classic", limit=2)
    phone.play("minus Anna, minus Anna, minus Bram, minus Cor")
    box = phone.button("next-round").bounding_box()
    wait(phone, 5.1).page.touchscreen.tap(box["x"] + 40, box["y"] + 20)
    wait(phone, 1).says(".hero", "Zoë wint!")


def test_every_phone_shows_the_round_and_closes_it_once(make_phone):
    one, other, watcher = make_phone(), make_phone(), make_phone()
    scorer = one.sit_down(FOUR)
    other.open(scorer.path).ready()
    watcher.open(scorer.watch_path())
    one.play("plus Anna")
    for phone in (other, watcher):
        expect(phone.card("Anna").locator(".chip")).to_have_text("+1")
    other.play("plus Bram, plus Cor")
    for phone in (one, other, watcher):
        phone.says("h1", "Ronde 2").says("#said", "Zoë wint")
    assert scorer.stories() == ["Anna +1, Bram +1, Cor +1. Zoë wins."]


@pytest.mark.parametrize(
    ("preset", "big", "small"), [("toepapp", "plus", "minus"), ("classic", "minus", "plus")]
)
def test_the_button_that_costs_a_point_is_the_big_one(phone, preset, big, small):
    counting(phone, preset)
    large, little = (phone.button(f"{verb} Anna").bounding_box() for verb in (big, small))
    assert large["width"] * large["height"] > 3 * little["width"] * little["height"]


def test_a_full_row_a_buy_in_and_scores_from_paper_without_a_connection(phone):
    scorer = phone.sit_down(FOUR, buy_in="on")
    phone.open(scorer.path + "?simple=on").goes_offline().rare("Anna", "Stand overnemen")
    phone.page.get_by_role("textbox", name="Anna").focus()
    phone.page.keyboard.type("9\n7\n\n3\n")
    phone.shows(9, 7, 0, 3).play("undo").shows(0, 0, 0, 0).rare("Anna", "Stand overnemen")
    phone.page.get_by_role("textbox", name="Anna").fill("9")
    phone.press("Opslaan").play("bitch_plus Cor, bitch_plus Cor, bitch_plus Cor").pause()
    phone.play("went_along Cor, plus Anna, plus Bram, plus Cor, buy_in Anna").shows(1, 1, 1, 0)
    expect(phone.page.locator(".dots .full")).to_have_count(0)
    phone.goes_online().settled()
    assert (scorer.look().scores, scorer.shown("h1")) == ([1, 1, 1, 0], "Round 2")
