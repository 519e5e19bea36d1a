"""One phone played on without a signal, and another with one."""

import pytest

from scoreboard.files.backup import FORMAT
from tests.support.editor import Editor
from tests.support.effort import variants
from tests.support.groups import restored, upload
from tests.support.organiser import Organiser
from tests.support.scorer import Scorer, setup_form, soup, words
from tests.support.versions import FOUR, Choices, apart, history, meet, won

GIVES = {
    "mine": [2, 2, 2, 3],
    "theirs": [2, 1, 1, 2],
    "mine-first": [4, 3, 3, 5],
    "theirs-first": [4, 3, 3, 5],
    "both": [2, 2, 2, 3, 2, 1, 1, 2],
}


def test_each_choice_gives_what_it_says_and_can_be_changed(client):
    choices = meet(client, "win A, win B, win C", "win B, win C")
    assert choices.rounds == [["Anna wins", "Bram wins", "Cor wins"], ["Bram wins", "Cor wins"]]
    assert choices.scorer.look().scores == GIVES["theirs"]
    assert "If it stops now: Dirk pays €1.20" in words(choices.option("mine"))
    for choice in [*GIVES, *reversed(GIVES)]:
        assert {each: choices.scores(each) for each in GIVES} == GIVES
        assert choices.choose(choice).scores == GIVES[choice][-4:]


@pytest.mark.parametrize(("choice", "last"), [("mine-first", "Anna"), ("theirs-first", "Bram")])
def test_the_order_decides_who_went_out_first(client, choice, last):
    before = "plus A, plus B, next-round"
    mine, theirs = "knock C, pass B, pass D, win C", "knock C, pass A, pass D, win C"
    scorer = meet(client, mine, theirs, before, limit=3).choose(choice)
    assert scorer.stories()[1].endswith(f"{last} is out.")


def test_everyone_who_scores_hears_of_an_open_choice_and_a_watcher_does_not(client):
    choices = meet(client, "win A", "win B")
    scorer, watch = choices.scorer, choices.scorer.watch_path()
    for path in ("", "/settle"):
        assert scorer.page(path).select_one("[data-link=choice]")["href"] == choices.address
    assert not any("/versions/" in client.get(watch + it).text for it in ("", "/history", "/game"))
    assert "This phone" in words(choices.option("mine"))
    assert (
        "Version A"
        in soup(
            client.application.test_client().get(
                choices.address + "?language=en", follow_redirects=True
            )
        ).text
    )
    choices.choose("mine")
    assert not any(scorer.page(path).select("[data-link=choice]") for path in ("", "/settle"))
    assert history(scorer) == ["Game 1", "Other version · Game 1 does not count"]


def test_a_choice_is_made_once_and_only_for_what_its_page_showed(client):
    first = meet(client, "win A", "win B")
    second = Choices(first.scorer, first.address)
    first.choose("mine")
    assert "changed meanwhile" in client.get(second.submit("theirs-first").location).text
    third = Choices(first.scorer, first.address)
    first.scorer.play("win C")
    third.submit("theirs")
    assert first.scorer.look().scores == [1, 2, 1, 2]


BY_HAND = "plus B, plus C, plus D"


@pytest.mark.parametrize(
    ("mine", "theirs", "once", "twice"),
    [
        ("win A, win B", "win A, win B", [1, 1, 2, 2], [2, 2, 4, 4]),
        (f"{BY_HAND}, win B", "win A", [1, 1, 2, 2], [1, 2, 3, 3]),
        ("win A", f"{BY_HAND}, win B", [1, 1, 2, 2], [1, 2, 3, 3]),
        (BY_HAND, BY_HAND, [0, 1, 1, 1], [0, 2, 2, 2]),
        (BY_HAND, "plus C", [0, 1, 1, 1], [0, 1, 2, 1]),
        ("plus B", "win A", [0, 1, 1, 1], [0, 2, 1, 1]),
        ("win A, knock B, pass C, win B", "win A, knock B", [2, 1, 2, 3], [2, 3, 4, 5]),
    ],
)
def test_if_one_is_the_beginning_of_the_other_the_longer_counts_once(
    client, mine, theirs, once, twice
):
    scorer, taps = apart(client, mine, theirs)
    for _lost_reply in range(2):
        news = scorer.send_all(taps).json["news"]
        assert ("count once" in news["text"], "choose" in news) == (True, False)
        assert (scorer.look().scores, scorer.board.select("#choice")) == (once, [])
    assert Choices(scorer, news["address"]).choose("theirs-first").scores == twice


def test_rounds_by_hand_stay_rounds_of_their_own(client):
    scorer = meet(client, "plus A, plus B, plus C", BY_HAND).choose("theirs-first")
    assert [story.split(". ")[-1] for story in scorer.stories()] == ["Anna wins.", "Dirk wins."]


def test_a_loose_point_that_waited_counts_without_a_question(client):
    scorer, taps = apart(client, "plus A, plus A", "win A")
    assert (scorer.send_all(taps).status_code, scorer.scores) == (200, [2, 1, 1, 1])


def test_what_no_longer_fits_is_named(client):
    choices = meet(client, "win B, win C, win D", "win A, win A, win A", limit=4)
    assert [words(it) for it in choices.option("theirs-first").select(".unfit")] == [
        "Does not fit, and is left out: Round 2, Cor wins. Cor is out.",
        "Does not fit, and is left out: Round 3, Dirk wins. Dirk is out.",
    ]
    assert choices.choose("theirs-first").scores == [1, 3, 4, 4]


def test_what_is_played_before_the_choice_follows_every_choice(client):
    choices = meet(client, "win A, win B", "win B")
    choices.scorer.look().play("win D, win C, undo")
    choices = Choices(choices.scorer, choices.address)
    assert choices.rounds[1] == ["Bram wins"]
    assert choices.choose("mine").play("win C").scores == [3, 3, 3, 3]
    assert Choices(choices.scorer, choices.address).choose("theirs").scores == [3, 2, 2, 2]


@pytest.mark.parametrize("cuts", variants([(2, 4), (1,), (3, 5, 6), (1, 2, 3, 4, 5, 6)]))
@pytest.mark.parametrize("is_repeated", [False, True], ids=["in parts", "replies lost"])
@pytest.mark.parametrize("theirs", ["win A", "win B"])
def test_a_version_is_the_same_however_it_comes_in(client, cuts, is_repeated, theirs):
    mine = "win B, win B, win B, rematch, win C, knock D, win D"
    scorer, taps = apart(client, mine, theirs, limit=3)
    for first, last in zip((0, *cuts), (*cuts, None), strict=True):
        scorer.send_all(taps[0 if is_repeated else first : last])
    for link in scorer.page("/settle").select("[data-link=choice]"):
        Choices(scorer, link["href"]).choose("mine")
    assert (scorer.look().scores, scorer.stories()[:2]) == ([3, 3, 2, 1], ["Bram wins."] * 2)
    assert sum(cents for *_, cents in scorer.transfers()) == 45


def test_taps_that_had_arrived_are_part_of_both_versions(client):
    scorer = Scorer.start(client, FOUR)
    taps = scorer.waiting("win A, win B")
    scorer.send_all(taps[:1])
    scorer.another_phone().play("win C")
    choices = Choices.after(scorer, taps)
    assert choices.rounds == [["Bram wins"], ["Cor wins"]]
    assert choices.scores("theirs-first") == [2, 2, 2, 3]


def test_players_are_matched_by_name_through_joins_and_a_rename(client):
    scorer = Scorer.start(client)
    taps = scorer.waiting("join C, win D, win C", newcomer="Eva")
    other = scorer.another_phone()
    other.join("Fem", after="C")
    other.post(other.player_paths()["Cor"], name="Cornelis")
    Choices.after(scorer, taps).choose("theirs-first")
    assert dict(zip(scorer.players, scorer.scores, strict=True)) == {
        "Anna": 2, "Bram": 2, "Cornelis": 1, "Eva": 1, "Fem": 2,
    }  # fmt: skip


@pytest.mark.parametrize("chosen", [None, "mine", "both"])
def test_a_backup_holds_the_versions_and_their_choice(client, chosen):
    choices = meet(client, "win B, win B, win B, rematch, win C", "win A", limit=3)
    choices.scorer.look().play("win D")
    choices = Choices(choices.scorer, choices.address)
    written = (choices.choose(chosen) if chosen else choices.scorer).get("/backup.json").json
    scorer = restored(client, written)
    assert (scorer.get("/backup.json").json, written["format"]) == (written, FORMAT)
    assert bool(scorer.board.select("#choice")) == (chosen is None)
    again = Choices(scorer, scorer.page("/history").select_one("[data-link=version]")["href"])
    assert [*map(again.scores, GIVES)] == [*map(choices.scores, GIVES)]


@pytest.mark.parametrize(
    "spoiled",
    [{"mine": {"table": 1, "number": 1}}, {"game": {"table": 2, "number": 1}}, {"left_out": [9]}],
)
def test_a_backup_with_a_version_of_nothing_is_refused(client, spoiled):
    written = meet(client, "win B", "win A").scorer.get("/backup.json").json
    written["versions"][0] |= spoiled
    assert "version 1: This names" in upload(client, written).text


def test_at_a_tournaments_table_its_own_link_chooses(client):
    organiser = Organiser.start(client).draw()
    guest = organiser.guest(1)
    taps = guest.waiting("win B")
    guest.another_phone().play("win A")
    choices = Choices.after(guest, taps)
    assert choices.option("both") is None
    assert (
        client.get(choices.address.replace(guest.path, organiser.table_link(2))).status_code == 403
    )
    assert choices.choose("mine").scores == [1, 0, 1, 1]
    assert (
        restored(client, client.get(f"{organiser.link}/backup.json").data)
        .get("/history")
        .status_code
        == 200
    )


def test_rounds_for_a_game_that_the_organiser_closed_wait_for_the_organiser(client):
    organiser = Organiser.start(client).draw()
    guest = organiser.guest(1)
    taps = guest.waiting("win B")
    organiser.enter(1), organiser.enter(2)
    points = organiser.draw().points
    assert "kept for the organiser" in guest.send_all(taps).json["news"]["text"]
    assert (guest.look().scores, organiser.points) == ([0, 0, 0, 0], points)
    assert soup(client.get(organiser.path)).select("[data-link=choice]")


@pytest.mark.parametrize(
    ("mine", "theirs", "choice", "scores"),
    [
        ("undo", "win B", "mine-first", [1, 1, 2, 2]),
        ("win C", "undo", "theirs-first", [1, 2, 1, 2]),
    ],
)
def test_a_round_that_one_phone_took_back_does_not_return_unasked(
    client, mine, theirs, choice, scores
):
    choices = meet(client, mine, theirs, before="win A, win D")
    assert ["Undone or changed"] in choices.rounds
    assert "They part after round 1." in words(choices.page)
    assert choices.scorer.look().board.select("#choice")
    assert choices.choose(choice).scores == scores


def test_passes_by_different_players_count_also_after_a_failed_request(client):
    scorer, taps = apart(client, "pass B", "pass C", before="knock A")
    assert (scorer.send_all(taps).status_code, scorer.scores) == (200, [0, 1, 1, 0])


@pytest.mark.parametrize(
    ("names", "limit"), [(FOUR[:3], 2), (["Cor", "Eva", "Anna", "Dirk", "Bram"], 2), (FOUR, 15)]
)
def test_mine_is_this_phones_game_also_if_the_other_was_set_up_otherwise(client, names, limit):
    scorer = Scorer.start(client, FOUR, limit=2).finish()
    taps = scorer.waiting("rematch, win D, win D")
    scorer.post("/new", **setup_form(names, limit=limit))
    before = scorer.another_phone().play("win B").scores
    choices = Choices.after(scorer, taps)
    assert choices.choose("mine").players in (FOUR, FOUR[2:] + FOUR[:2])
    assert won(scorer) == {"Anna": "+€0.20", "Dirk": "+€0.20", "Bram": "−€0.20", "Cor": "−€0.20"}
    assert choices.choose("theirs").scores == before


def test_the_choice_that_counts_is_the_board_and_later_corrections_follow_another(client):
    choices = meet(client, "win A", "win B")
    scorer = choices.scorer.look().play("win C, win C")
    Editor(scorer, 2).press("Dirk").confirm()
    choices = Choices(scorer, choices.address)
    choices.choose("mine")
    assert scorer.stories() == ["Anna wins.", "Dirk wins.", "Cor wins."]
    choices = Choices(scorer.play("undo, undo, undo, win D"), choices.address)
    assert "corrected since" in words(choices.page)
    assert choices.scores("mine") == choices.choose("mine").scores == [1, 1, 1, 0]


def test_later_rounds_that_one_choice_leaves_out_come_back_with_another(client):
    choices = meet(client, "win A, win A, win A", "win B", limit=3)
    choices = Choices(choices.scorer.look().play("win C"), choices.address)
    assert choices.choose("mine").scores == [0, 3, 3, 3]
    assert choices.choose("theirs").scores == [2, 1, 1, 2]


def test_a_choice_that_built_on_another_is_asked_again_when_that_one_changes(client):
    scorer = Scorer.start(client, FOUR)
    waiting = [scorer.another_phone().waiting(script) for script in ("win A", "win C")]
    scorer.play("win B")
    addresses = [Choices.after(scorer, taps).address for taps in waiting]
    for address in addresses:
        Choices(scorer, address).choose("theirs-first")
    first = Choices(scorer, addresses[0])
    assert first.scores("theirs-first") == scorer.scores == [2, 2, 2, 3]
    assert first.choose("mine").board.select_one("#choice")["href"] == addresses[1]
    assert Choices(scorer, addresses[1]).choose("theirs-first").scores == [1, 2, 1, 2]


def test_rounds_on_top_of_a_version_that_has_been_chosen_meanwhile_can_follow_it(client):
    scorer, taps = apart(client, "win A, win C", "win B")
    Choices.after(scorer, taps[:1]).choose("theirs-first")
    assert Choices.after(scorer, taps).choose("theirs-first").scores == [2, 2, 2, 3]


def test_a_choice_leaves_a_game_on_the_evening_that_it_was_moved_to(client):
    choices = meet(client, "win B, win B", "win A, win A", limit=2)
    choices.scorer.submit(
        choices.scorer.page("/games/1").select_one("#describe"), date="2026-03-06"
    )
    assert words(choices.choose("mine").page("/history").h2) == "Friday 6 March 2026"
