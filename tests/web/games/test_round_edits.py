"""Putting an earlier round right, by the pages as a person uses them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoreboard.files.record import read_record, record_document, replay
from tests.support.database import contents
from tests.support.editor import Editor
from tests.support.effort import cases
from tests.support.groups import restored
from tests.support.random_games import records
from tests.support.scorer import Scorer, soup, words

FOUR = ["Anna", "Bram", "Cor", "Zoë"]


def test_another_winner_is_shown_first_and_one_undo_takes_it_back(app, scorer, make_app):
    scorer.play("win A, win A, win B, win A")
    log = contents(app)["actions"]
    editor = Editor(scorer, 2).press("Cor")
    assert "Cor rounds won 0 → 1 money −€0.45 → −€0.40 4 → 3" in editor.effect
    assert scorer.look().scores == [1, 3, 4]
    assert editor.confirm().scores == [2, 3, 3]
    assert scorer.shown("#said") == "An earlier round was changed"
    assert contents(app)["actions"][:4] == log
    record = scorer.get("/record.json").json
    assert replay(read_record(record)).scores == (2, 3, 3)
    after_restart = Scorer(make_app().test_client(), scorer.path)
    assert after_restart.play("win B, undo, undo").scores == [1, 3, 4]
    assert after_restart.play("undo").scores == [1, 2, 3]


def test_edits_are_undone_in_turn_also_one_that_left_nothing(scorer):
    scorer.finish().play("rematch, win A")
    Editor(scorer, 1, game=2).press("Bram").confirm().play("win C")
    for _round in range(2):
        Editor(scorer, 1, game=2).press("Booked twice: remove it").confirm()
    undone = [scorer.scores, *(scorer.play("undo").scores for _ in range(6))]
    assert undone == [[0, 0, 0], [1, 1, 0], [2, 1, 1], [1, 0, 1], [0, 1, 1], [0, 0, 0], [0, 10, 10]]


@pytest.mark.parametrize(
    ("played", "presses", "story"),
    [
        ("win A", ["Bram knocks", "Cor passes"], "knock B, pass C, win A"),
        ("knock A, knock B, win A", ["Remove: Bram knocks"], "knock A, win A"),
        ("knock A, pass B, pass C", ["Remove: Cor passes"], "knock A, pass B, win A"),
        ("knock A, pass B, win A", ["Cor passes"], "knock A, pass B, pass C"),
        ("knock A, pass B, pass C", ["Cor"], "knock A, pass B, win C"),
        ("knock A, pass B, pass C", ["Bram knocks"], "knock B, knock A, pass B, pass C"),
        (
            "knock A, knock B, win A",
            ["Cor passes", "Earlier: Cor passes"],
            "knock A, pass C, knock B, win A",
        ),
        ("win_jack A", ["Bram"], "win_jack B"),
        ("win A", ["Add a round before it", "Cor"], "win C, win A"),
        ("win A", ["Add a round after it", "Cor knocks", "Cor"], "win A, knock C, win C"),
    ],
)
def test_an_edit_gives_the_game_that_tapping_it_right_would_have(client, played, presses, story):
    edited, right = (Scorer.start(client, jack_doubles="on") for _ in range(2))
    Editor(edited.play(f"{played}, knock C, pass A, win B"), 1).press(*presses).confirm()
    right.play(f"{story}, knock C, pass A, win B")
    assert (edited.stories(), edited.shown("#cards")) == (right.stories(), right.shown("#cards"))


def test_what_no_longer_fits_is_booked_anyway_or_listed(client):
    scorer = Scorer.start(client, "ABCD", limit=4, bitch_limit=1)
    scorer.play("win A, knock A, pass B, win D, win C")
    editor = Editor(scorer, 1).press("A knocks", "B passes")
    assert "left out: Round 3: C wins . C is out." in editor.effect
    assert "stay booked: Round 2: B passes . B must go along" in editor.effect
    assert editor.effect.endswith("Change it, and leave those out")
    assert "(booked anyway)" in editor.confirm().stories()[1]
    assert list(replay(read_record(scorer.get("/record.json").json)).scores) == scorer.scores


def test_in_a_past_game_money_and_statistics_follow_and_its_page_can_undo_it(client):
    scorer = Scorer.start(client, "AB", limit=2).play("win A, win B, win A, rematch, win A")
    ended = scorer.get("/backup.json").json["games"][0]["ended_at"]
    editor = Editor(scorer, 1).press("B")
    assert "Round 3: A wins . The game is over." in editor.effect
    assert (editor.confirm().scores, scorer.transfers()) == ([0, 1], [("A", "B", 10)])
    assert scorer.standings()[0][1] == "B"
    assert scorer.get("/backup.json").json["games"][0]["ended_at"] == ended
    scorer.submit(scorer.page("/games/1").select_one("[action$=undo]"))
    assert scorer.transfers() == [("B", "A", 5)]


def test_a_past_game_that_is_no_longer_finished_says_so_and_can_be_counted(scorer):
    editor = Editor(scorer.finish().play("rematch"), 1).press("Booked twice: remove it")
    assert "The game is then not finished" in editor.effect
    assert "Game 1 is open again" in words(editor.confirm().page("/settle"))
    scorer.submit(scorer.page("/games/1").select_one("[action$=finish]"))
    assert len(scorer.transfers()) == 2


def test_a_latecomer_is_seated_again_and_a_removed_join_comes_back_with_undo(scorer):
    scorer.play("win A").join("Eva")
    scorer.play("win D")
    assert Editor(scorer, 1).press("Bram knocks").confirm().scores == [1, 2, 3, 3]
    editor = Editor(scorer, 2).press("Remove: Eva joins")
    assert "Eva wins . That player has not joined" in editor.effect
    assert editor.confirm().players == ["Anna", "Bram", "Cor"]
    assert scorer.play("undo, undo").scores == [1, 1, 2, 2]
    assert scorer.finish().play("rematch").players == ["Anna", "Eva", "Bram", "Cor"]


def test_a_round_of_plus_and_minus_gets_another_winner_other_points_or_a_neighbour(client):
    scorer = Scorer.start(client, "AB").play("plus B, next-round, plus B")
    Editor(scorer, 1).press("B", "A +1").confirm()
    Editor(scorer, 1).press("Add a round after it", "B").confirm()
    assert scorer.stories() == ["A +2. B wins.", "A +1. B wins.", "B +1. A wins."]


@pytest.mark.parametrize(
    ("played", "story"),
    [
        ("knock D, pass B, win D", "Zoë knocks: stake 2. Bram passes for 1 point. Cor wins."),
        ("plus A, plus A, plus B, plus C, plus C", "Anna +2, Bram +1, Zoë +2. Cor wins."),
        ("plus B, plus B", "Anna +1, Bram +2, Zoë +1. Cor wins."),
    ],
)
def test_only_the_last_choice_of_a_winner_counts(client, played, story):
    editor = Editor(Scorer.start(client, FOUR).play(played), 1).press("Bram")
    assert ("Left out: the winner cannot have passed" in words(editor.page)) == ("pass" in played)
    assert editor.press("Cor").confirm().stories() == [story]


@pytest.mark.parametrize("presses", [["Cor"], ["Anna", "Cor"]])
@pytest.mark.parametrize("line", [2, 3])
def test_points_that_were_booked_apart_get_a_winner_and_nobody_pays_twice(client, line, presses):
    scorer = Scorer.start(client, FOUR)
    scorer.play("win A, plus B, next-round, plus A, plus A, plus D, plus D, next-round, win A")
    before = scorer.scores, scorer.stories()
    editor = Editor(scorer, line).press(*presses)
    assert "was already booked beside it, and is now part of this round" in editor.effect
    assert editor.confirm().scores == before[0]
    assert scorer.stories() == ["Anna wins.", "Anna +2, Bram +1, Zoë +2. Cor wins.", "Anna wins."]
    assert (scorer.play("undo").scores, scorer.stories()) == before


def test_a_penalty_of_the_winner_stays_and_a_plus_by_hand_pays_nothing_twice(client):
    scorer = Scorer.start(client, FOUR).play("plus B, plus C, next-round, plus A, plus D")
    assert Editor(scorer, 2).press("Bram +1").confirm().scores == [1, 1, 1, 1]
    assert scorer.stories() == ["Cor +1.", "Anna +1, Bram +1, Zoë +1. Cor wins."]


def test_loose_points_are_found_past_a_whistle_but_not_among_scores_from_paper(client):
    scorer = Scorer.start(client, FOUR, whistle="on")
    scorer.tap("take-over", **{f"score:{name}": "3" for name in FOUR})
    scorer.play("plus B, next-round, whistle C, plus D, plus D, next-round")
    assert Editor(scorer, 4).press("Cor").confirm().scores == [4, 4, 3, 5]
    assert scorer.shown("h1") == "Round 2"


def test_the_round_that_is_open_stays_open_when_an_earlier_one_is_changed(scorer):
    Editor(scorer.play("win A, plus B"), 1).press("Cor").confirm()
    assert scorer.play("plus C").stories() == ["Cor wins.", "Bram +1, Cor +1. Anna wins."]


def test_back_after_a_change_does_not_say_that_nothing_was_done(scorer):
    editor = Editor(scorer.play("win A"), 1).press("Cor")
    editor.confirm()
    page = scorer.client.get(editor.page.select_one("#effect")["action"], follow_redirects=True)
    assert words(soup(page).select_one(".toast")).startswith("That round has been changed.")


def test_play_goes_on_during_an_edit_so_its_effect_is_shown_again(scorer):
    editor = Editor(scorer.play("win A, win A"), 1).press("Cor")
    scorer.play("win B")
    reply = scorer.submit(editor.page.select_one("#effect"))
    editor.page = soup(scorer.client.get(reply.location))
    assert ("changed meanwhile" in words(editor.page), scorer.look().scores) == (True, [1, 2, 3])
    assert editor.confirm().scores == [2, 2, 2]


def test_two_phones_that_remove_the_same_double_round_remove_it_once(scorer):
    scorer.play("win A, win A, win A")
    one, other = (Editor(scorer, 2).press("Booked twice: remove it") for _ in range(2))
    assert one.confirm().scores == other.confirm().scores == [0, 2, 2]
    assert "has been changed" in scorer.client.get(other.reply.location, follow_redirects=True).text


def test_a_tap_from_before_an_edit_is_refused(scorer):
    behind = scorer.play("win A").another_phone()
    Editor(scorer, 1).press("Cor").confirm()
    for tap in ("undo", "win B"):
        assert behind.tap(tap).text == "Another phone has changed an earlier round"


def test_a_round_needs_its_winner_and_a_watcher_can_change_none(scorer):
    editor = Editor(scorer.play("win A"), 1).press("Add a round before it", "Bram knocks")
    assert not editor.page.select("#effect")
    assert "Choose who won" in words(editor.page)
    watcher = Scorer(scorer.client, scorer.watch_path())
    assert not watcher.page("/games/1").select(".story a")
    assert watcher.get("/games/1/rounds/1").status_code == 403


@pytest.mark.parametrize(
    "query",
    ["change=win+7", "change=remove+0", "change=plus+0", "actions=9", "actions=" + "0+" * 400],
)
def test_a_mangled_address_is_refused(scorer, query):
    assert scorer.play("win A").get(f"/games/1/rounds/1?{query}").status_code == 422


@settings(max_examples=cases(40))
@given(record=records(), chance=st.randoms(use_true_random=True))
def test_any_edit_ends_as_it_was_shown_replays_the_same_and_is_undone_exactly(
    client, record, chance
):
    scorer = restored(client, record_document(record))
    if not (stories := scorer.stories()):
        return
    before = scorer.shown("#cards"), scorer.transfers(), stories
    editor = Editor(scorer, chance.randint(1, len(stories)))
    for _change in range(3):
        if controls := editor.page.select("[name=change], main .rows a"):
            editor.use(chance.choice(controls))
    if shown := [words(each) for each in editor.page.select(".effect > li > b")]:
        game = replay(read_record(editor.confirm().get("/record.json").json))
        assert [*map(str, game.scores)] == [each for each in shown if each != "–"]
        assert scorer.scores == [game.scores[seat] for seat in game.order]
        assert (scorer.play("undo").shown("#cards"), scorer.transfers(), scorer.stories()) == before
