"""One phone played on without a signal, and another with one."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.groups import backup, game, restored
from tests.support.outages import no_server, only_looking
from tests.support.scorer import Scorer

FOUR = ["Anna", "Bram", "Cor", "Dirk"]


def meet(phone, mine, theirs, **settings):
    scorer = phone.sit_down(FOUR, **settings)
    phone.goes_offline().play(mine)
    scorer.play(theirs)
    phone.goes_online()
    return scorer


def gives(phone, choice):
    return expect(phone.page.locator(f"[data-choice={choice}] .figures b"))


def test_two_whole_games_against_one_lose_no_game_and_no_money(phone):
    mine = "win Bram, win Bram, rematch, win Cor, win Cor"
    scorer = meet(phone, mine, "win A, win A", limit=2)
    phone.chooses("both").says(".evening", "na 3 potjes")
    assert scorer.balances() == {**dict.fromkeys(FOUR[:3], "+€0.10"), "Dirk": "−€0.30"}


def test_the_truth_is_on_offer_when_the_other_phone_began_a_round_late(phone, make_phone):
    scorer = meet(phone, "win Anna, win Bram, win Cor", "win B, win C")
    gives(phone, "mine").to_have_text(["2", "2", "2", "3"])
    phone.says("[data-choice=mine]", "Deze telefoon")
    other = make_phone().open(scorer.path).shows(2, 1, 1, 2)
    phone.press("Later", "link").says("#choice", "twee versies").play("win Dirk").settled()
    other.tap(other.page.locator("#choice")).says("main", "Daarna gespeeld").chooses("mine")
    expect(phone.shows(3, 3, 3, 3).page.locator("#choice")).to_be_hidden()


def test_rounds_that_were_played_first_can_be_put_first(phone):
    scorer = phone.sit_down(FOUR, limit=3).play("plus A, plus B, next-round")
    phone.shows(1, 1, 0, 0).notices().goes_offline()
    phone.play("knock Cor, pass Bram, pass Dirk, win Cor")
    scorer.play("knock C, pass A, pass D, win C")
    phone.goes_online().chooses("mine-first")
    assert scorer.stories()[1].endswith("Anna is out.")


def test_games_that_waited_a_week_are_sent_by_the_first_page_and_keep_their_evening(
    client, make_phone, make_server
):
    phone = make_phone(server=make_server().start())
    scorer = Scorer(phone.server.client, restored(client, backup([game()])).path)
    today = phone.open(scorer.path).page.evaluate("Date.now() / 1000")
    phone.page.clock.set_system_time(today - 7 * 24 * 3600)
    phone.ready().context.route(f"**{scorer.path}", only_looking)
    phone.play("rematch, win Bram, win Bram").page.clock.set_system_time(today)
    scorer.play("rematch, win C")
    phone.open("/").says(".resume", "3 tikken wachten").context.unroute_all()
    phone.says("#problem", "1 potje van deze telefoon staat nu in de historie")
    expect(phone.page.locator(".resume [data-waiting]")).to_be_hidden()
    evenings = scorer.page("/history").select("main section")
    assert [each.select_one(".lines b").text for each in evenings] == [
        "Game 2",
        "Extra game",
        "Game 1",
    ]


def test_taps_that_waited_while_the_link_was_replaced_count_once(phone):
    scorer = phone.sit_down(FOUR)
    phone.goes_offline().play("plus Bram, plus Cor, plus Dirk, next-round, win Bram")
    scorer = Scorer(scorer.client, scorer.post("/links/join").location).play("win A")
    phone.goes_online().says("#notice", "Deze link werkt niet meer").open(scorer.path)
    phone.says("#notice", "Ze tellen één keer").shows(1, 1, 2, 2)
    phone.press("Bekijk", "link").chooses("theirs-first").shows(1, 2, 3, 3)


def test_two_people_who_both_count_a_round_give_each_point_once(phone):
    phone.page.clock.install()
    scorer = phone.sit_down(FOUR)
    phone.ready().page.clock.pause_at(phone.page.evaluate("Date.now() / 1000 + 5"))
    scorer.play("plus B, plus C, plus D")
    phone.shows(0, 1, 1, 1).play("plus Bram, plus Cor, plus Dirk").shows(0, 1, 1, 1)
    phone.says("#notice", "Niet geteld: Bram +1, Cor +1, Dirk +1. Een andere telefoon was eerder")
    phone.press("Toch tellen").settled().shows(0, 2, 2, 2)
    assert scorer.stories() == ["Bram +2, Cor +2, Dirk +2. Anna wins."]


def test_another_page_sends_the_taps_and_the_board_then_has_them_without_a_signal(
    make_phone, make_server
):
    phone = make_phone(server=make_server().start())
    scorer = phone.sit_down(limit=2)
    phone.ready().saved_for_offline().context.route(f"**{scorer.path}", only_looking)
    phone.play("win Anna, win Anna").open(scorer.path + "/settle").says("#unsent", "wachten nog")
    phone.context.unroute_all()
    phone.says("#plan h2", "Nog 2 betalingen").settled()
    with no_server(phone.server):
        phone.open(scorer.path).says(".hero", "Anna wint!")


def test_a_board_sends_what_waits_for_another_group(phone):
    first = phone.sit_down()
    phone.ready().page.route(f"**{first.path}", only_looking)
    phone.play("win Anna").until("Object.keys(localStorage).some((it) => it.startsWith('link'))")
    phone.sit_down(FOUR)
    phone.page.unroute_all()
    assert phone.settled() and first.look().scores == [0, 1, 1]


def test_the_browser_is_asked_to_keep_the_storage_once_taps_wait(phone):
    phone.context.add_init_script("navigator.storage.persist = () => (window.asked = true)")
    phone.sit_down()
    assert not phone.play("win Anna").settled().page.evaluate("window.asked")
    phone.goes_offline().play("win Anna").until("window.asked")


def test_another_language_changes_nothing_in_what_the_versions_share(phone):
    scorer = phone.sit_down(FOUR, limit=2)
    phone.ready().context.route(f"**{scorer.path}", only_looking)
    phone.play("win Anna, win Anna, rematch, win Bram")
    scorer.play("win A, win A, rematch")
    phone.open(scorer.path + "?language=en").shows(1, 0, 1, 1).context.unroute_all()
    phone.says("#notice", "They count once")
    assert (scorer.look().scores, {it[2] for it in scorer.transfers()}) == ([1, 0, 1, 1], {10})


@pytest.mark.parametrize("theirs", ["win A, win B", "win A, win A, win B, win C"])
def test_a_rematch_that_was_taken_back_and_made_again_is_another_version(phone, theirs):
    scorer = phone.sit_down(FOUR, limit=9).play("stop, rematch, plus B, plus C, plus D")
    phone.open(scorer.path).goes_offline().play("win Bram")
    before = scorer.play("undo, undo, undo, undo, rematch").play(theirs).actions()
    phone.goes_online().says(".two-versions", "Bram wint")
    assert scorer.actions() == before


def test_a_database_that_was_put_back_is_another_version(make_phone, make_server, tmp_path):
    server = make_server().start()
    phone = make_phone(server=server)
    scorer = phone.sit_down(FOUR)
    with no_server(server):
        shutil.copytree(server.folder, tmp_path / "copy")
    scorer.play("win A, win A")
    phone.shows(0, 2, 2, 2).notices().goes_offline().play("win Bram")
    with no_server(server):
        shutil.rmtree(server.folder)
        shutil.copytree(tmp_path / "copy", server.folder)
    scorer.look().play("win C, win B")
    phone.goes_online().chooses("theirs").shows(2, 1, 1, 2)


def test_two_phones_that_each_count_one_player_are_not_asked(phone):
    scorer = phone.sit_down().play("plus A")
    phone.shows(1, 0, 0).goes_offline().play("plus Bram").says("h1", "Ronde 2")
    scorer.play("plus A")
    phone.goes_online().settled()
    assert scorer.look().scores == [2, 1, 0]


def test_the_phones_own_correction_is_no_other_version(phone):
    scorer = phone.sit_down(limit=4).finish()
    phone.open(scorer.path).ready().context.route(f"**{scorer.path}", only_looking)
    phone.open(scorer.path + "/games/1").play("plus Anna").says("#problem", "Geen verbinding")
    phone.open(scorer.path).ready().play("rematch, win Cor").context.unroute_all()
    phone.settled()
    assert (scorer.look().scores, scorer.transfers()[0][2]) == ([1, 1, 0], 15)
