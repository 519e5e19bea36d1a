"""One phone played on without a signal, and another with one."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.outages import no_server, only_looking

FOUR = ["Anna", "Bram", "Cor", "Dirk"]


def meet(phone, mine, theirs, **settings):
    scorer = phone.sit_down(FOUR, **settings)
    phone.goes_offline().play(mine)
    scorer.play(theirs)
    phone.goes_online().says("#story", "Tellen deze tikken?")
    phone.notices()
    return scorer


def told(phone, title):
    return expect(phone.named(title, "list").locator("span, strong"))


def outcome(phone, choice):
    return [
        int(it)
        for it in phone.page.locator(f".choice[value={choice}] .outcome > * > b").all_inner_texts()
    ]


def choose(phone, choice):
    return phone.tap(phone.page.locator(f".choice[value={choice}]")).settled()


@pytest.mark.parametrize(("choice", "scores"), [("add", [3, 2, 3, 3]), ("drop", [0, 1, 1, 1])])
def test_both_stories_are_shown_and_each_choice_gives_what_it_says(phone, choice, scores):
    scorer = meet(phone, "knock Bram, pass Cor, win Bram, win Dirk", "win A")
    told(phone, "Op de andere telefoon").to_have_text(["Anna wint"])
    told(phone, "Alleen op deze telefoon").to_have_text(
        ["Bram klopt: inzet 2. Cor past voor 1 punt. Bram wint", "Dirk wint"]
    )
    assert (outcome(phone, choice), scorer.look().scores) == (scores, [0, 1, 1, 1])
    choose(phone, choice)
    assert scorer.look().scores == scores
    expect(phone.page.locator("#waiting")).to_be_hidden()


@pytest.mark.parametrize(("choice", "scores"), [("drop", [1, 1, 2, 2]), ("all", [2, 2, 4, 4])])
@pytest.mark.parametrize("mine", ["win Anna, win Bram", "plus Bram, plus Cor, plus Dirk, win Bram"])
def test_the_same_rounds_count_once_and_can_still_be_added(phone, mine, choice, scores):
    scorer = meet(phone, mine, "win A, win B")
    told(phone, "Op beide telefoons, één keer geteld").to_have_count(2)
    assert (outcome(phone, choice), scorer.look().scores) == (scores, [1, 1, 2, 2])
    choose(phone, choice)
    assert scorer.look().scores == scores


def test_a_round_that_the_other_phone_began_is_finished_and_not_begun_again(phone):
    scorer = meet(phone, "win Anna, knock Bram, pass Cor, win Bram", "win A, knock B")
    choose(phone, "add")
    assert [each["type"] for each in scorer.actions()] == ["win", "knock", "pass", "win"]


def test_the_scorer_may_look_around_and_play_on_first(phone):
    scorer = meet(phone, "win Bram, win Bram", "win A")
    phone.press("Sluiten").from_menu("Rondes")
    phone.says("#unsent", "wachten nog tikken")
    phone.open(scorer.path).says("#story", "Bram wint")
    phone.notices().press("Sluiten").play("win Cor").settled()
    phone.tap(phone.page.locator("#waiting"))
    told(phone, "Op de andere telefoon").to_have_text(["Anna wint", "Cor wint"])
    choose(phone, "add")
    assert scorer.look().scores == [3, 2, 3, 4]


def test_what_no_longer_fits_is_named_before_the_choice(phone):
    scorer = meet(phone, "win Bram, win Cor, win Dirk", "win A, win A, win A", limit=4)
    phone.says(".choice[value=add]", "Past niet, en valt weg: Cor wint, Dirk wint")
    assert outcome(phone, "add") == [1, 3, 4, 4]
    choose(phone, "add")
    assert scorer.look().scores == [1, 3, 4, 4]


def test_rounds_for_a_game_that_the_other_phone_finished_go_into_a_new_one(phone):
    scorer = meet(phone, "win Bram", "win A, win A", limit=2)
    phone.says(".choice[value=add]", "Potje 2")
    choose(phone, "add")
    assert scorer.look().scores == [1, 0, 1, 1]
    assert {(to, cents) for _, to, cents in scorer.transfers()} == {("Anna", 10)}


def test_a_game_on_both_phones_pays_once_and_the_next_one_is_added(phone):
    scorer = meet(
        phone, "win Anna, win Anna, rematch, win Bram, win Bram", "win A, win A, rematch", limit=2
    )
    choose(phone, "add").says(".evening", "na 2 potjes")
    assert scorer.get("/games/3").status_code == 404
    assert sum(cents for *_, cents in scorer.transfers()) == 40


def test_a_tap_goes_to_its_player_when_both_phones_let_someone_join(phone):
    scorer = phone.sit_down()
    phone.goes_offline().from_menu("Schuift aan", "button")
    phone.page.locator("[name=newcomer]").fill("Eva")
    phone.press("Na Cor").play("win Eva")
    scorer.join("Fem", after="C")
    choose(phone.goes_online().notices().notices(), "add")
    assert dict(zip(scorer.look().players, scorer.scores, strict=True)) == {
        "Anna": 1, "Bram": 1, "Cor": 1, "Eva": 0, "Fem": 1,
    }  # fmt: skip


def test_a_round_of_plus_counts_once_also_after_a_closed_tab(make_phone, make_server):
    phone = make_phone(server=make_server().start(), service_workers="block")
    scorer = phone.sit_down(FOUR)
    with no_server(phone.ready().server):
        phone.play("plus Bram, plus Cor, plus Dirk").notices().notices().notices().page.close()
    scorer.play("win A")
    phone.page = phone.context.new_page()
    phone.open(scorer.path).says("#story", "één keer geteld")
    assert scorer.look().scores == [0, 1, 1, 1]


def test_another_language_changes_nothing_in_what_the_stories_share(phone):
    scorer = phone.sit_down(FOUR, limit=2)
    phone.ready().context.route(f"**{scorer.path}", only_looking)
    phone.play("win Anna, win Anna, rematch, win Bram")
    scorer.play("win A, win A, rematch")
    phone.open(scorer.path + "?language=en").shows(1, 0, 1, 1).context.unroute_all()
    phone.says("#story", "On both phones, counted once")
    choose(phone.notices(), "add")
    assert scorer.look().scores == [1, 0, 1, 1]
    assert {cents for *_, cents in scorer.transfers()} == {10}


def test_a_bitch_point_in_a_shared_round_is_not_dropped_in_silence(phone):
    scorer = phone.sit_down(FOUR)
    phone.goes_offline().play("knock Anna").rare("Cor", "Cor +1 bitchpunt")
    phone.press("Sluiten").play("win Anna")
    scorer.play("knock A, win A")
    phone.goes_online().says(".choice[value=drop]", "valt weg: Cor +1 bitchpunt")


def test_a_rename_does_not_hide_that_rounds_are_the_same(phone):
    scorer = phone.sit_down(FOUR)
    phone.goes_offline().play("win Anna, win Dirk, win Dirk")
    scorer.play("win A, win D").post(scorer.player_paths()["Dirk"], name="Dick")
    phone.goes_online().says("#story", "één keer geteld")
    choose(phone.notices(), "add")
    assert scorer.look().scores == [2, 3, 3, 1]


@pytest.mark.parametrize("theirs", ["win A, win B", "win A, win A, win B, win C"])
def test_a_rematch_that_was_taken_back_and_made_again_is_another_game(phone, theirs):
    scorer = phone.sit_down(FOUR, limit=9).play("stop, rematch, plus B, plus C, plus D")
    phone.open(scorer.path).goes_offline().play("win Bram")
    before = scorer.play("undo, undo, undo, undo, rematch").play(theirs).actions()
    phone.goes_online().says("#story", "Bram wint")
    assert scorer.actions() == before


def test_a_database_that_was_put_back_is_another_story(make_phone, make_server, tmp_path):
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
    phone.goes_online().says("#story", "Cor wint").shows(2, 1, 1, 2)


def test_two_phones_that_each_count_one_player_are_not_asked(phone):
    scorer = phone.sit_down().play("plus A")
    phone.shows(1, 0, 0).goes_offline().play("plus Bram").says("h1", "Ronde 2")
    scorer.play("plus A")
    phone.goes_online().settled()
    assert scorer.look().scores == [2, 1, 0]


def test_the_phones_own_correction_is_no_other_story(phone):
    scorer = phone.sit_down(limit=4).finish()
    phone.open(scorer.path).ready().context.route(f"**{scorer.path}", only_looking)
    phone.open(scorer.path + "/games/1").play("plus Anna").says("#problem", "Geen verbinding")
    phone.open(scorer.path).ready().play("rematch, win Cor").context.unroute_all()
    phone.settled()
    assert (scorer.look().scores, scorer.transfers()[0][2]) == ([1, 1, 0], 15)
