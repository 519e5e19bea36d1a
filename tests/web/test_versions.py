"""One phone played on without a signal, and another with one."""

import pytest

from scoreboard.values.times import now_ms
from tests.support.editor import Editor
from tests.support.groups import backup, game, restored, upload
from tests.support.organiser import Organiser
from tests.support.scorer import Scorer, setup_form, soup, words
from tests.support.versions import Choices

FOUR = ["Anna", "Bram", "Cor", "Dirk"]
WEEK_MS = 7 * 24 * 3600_000


def apart(client, mine, theirs, before=None, names=FOUR, **settings):
    """The phone that waited, and its taps."""
    scorer = Scorer.start(client, names, **settings)
    taps = (scorer.play(before) if before else scorer).waiting(mine)
    scorer.another_phone().play(theirs)
    return scorer, taps


def meet(*arguments, **settings):
    return Choices.after(*apart(*arguments, **settings))


def won(scorer):
    """Each player's cents, by the standings."""
    return {row[1]: row[-1] for row in scorer.standings()}


def history(scorer):
    return [words(each.b or each) for each in scorer.page("/history").select(".lines > li > a")]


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
    second, third = (Choices(first.scorer, first.address) for _ in range(2))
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


@pytest.mark.parametrize(
    ("choice", "games", "first"), [("mine", 2, "Bram"), ("theirs", 2, "Anna"), ("both", 3, "Anna")]
)
def test_no_whole_game_is_dropped(client, choice, games, first):
    choices = meet(client, "win B, win B, rematch, win C, win C", "win A, win A", limit=2)
    scorer = choices.scorer
    assert won(scorer) == {"Anna": "+€0.20", "Cor": "+€0.20", "Bram": "−€0.20", "Dirk": "−€0.20"}
    choices.choose(choice)
    assert {row[3] for row in scorer.standings()} == {str(games)}
    assert f"{first} wins" in scorer.stories()[0]


def test_a_game_that_is_being_played_stays_on_the_board_until_a_choice_ends_it(client):
    choices = meet(client, "win B, win B, rematch, win C, win C, rematch, win D", "win A", limit=2)
    scorer = choices.scorer.look()
    assert (scorer.scores, won(scorer)["Cor"]) == ([0, 1, 1, 1], "+€0.30")
    assert "Cor wins" in scorer.stories(-2)[0]
    assert choices.choose("mine").scores == [1, 1, 1, 0]
    assert history(scorer)[:3] == ["Game 3", "Game 2", "Game 1"]


def test_a_game_that_two_phones_had_apart_from_a_third_counts_once(client):
    scorer = Scorer.start(client, limit=2)
    waiting = [scorer.another_phone().waiting("win B, win B, rematch, win C, win C") for _ in "AB"]
    scorer.play("win A")
    first, second = (Choices.after(scorer, taps) for taps in waiting)
    first.choose("mine")
    assert won(scorer) == {"Bram": "+€0.10", "Cor": "+€0.10", "Anna": "−€0.20"}
    assert Choices(scorer, second.address).option("theirs").input.has_attr("checked")


@pytest.mark.parametrize("theirs", ["rematch", "rematch, win B", "rematch, win B, win B"])
def test_games_that_waited_a_week_keep_their_evening(client, theirs):
    scorer = restored(client, backup([game()]))
    taps = scorer.waiting("rematch, win B, win B, rematch, win C, win C, rematch")
    shown = scorer.another_phone().play(theirs).scores
    week_later = [tap | {"at": now_ms() - WEEK_MS, "sent": now_ms()} for tap in taps]
    assert "2 games from this phone" in scorer.send_all(week_later).json["news"]["text"]
    evenings = scorer.page("/history").select("main section")
    assert [len(each.select(".lines > li")) for each in evenings] == [1, 2, 1]
    assert scorer.look().scores == shown


def test_an_extra_game_can_be_corrected_like_any_other(client):
    scorer = meet(client, "win B, win B, rematch, win C, win C", "win A", limit=2).scorer
    fields = {"game": -2, "seen": 0, "confirmed": 1}
    assert scorer.tap("plus C", **fields).status_code == 200
    assert won(scorer)["Cor"] == "+€0.15"
    for path in ("/record.json", "/scoresheet.pdf", "/rules"):
        assert scorer.get(f"/games/-2{path}").status_code == 200
    scorer.post("/games/-2/void")
    assert (scorer.transfers(), "Extra game" in history(scorer)) == ([], True)
    assert "/versions/" in scorer.get("/games/-1").location


@pytest.mark.parametrize("cuts", [(1,), (2, 4), (3, 5, 6), (1, 2, 3, 4, 5, 6)])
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


def test_a_rematch_that_was_taken_back_loses_no_round(client):
    scorer, taps = apart(client, "win B", "undo", before="win A, win A, rematch", limit=2)
    scorer.send_all(taps)
    assert (scorer.look().scores, scorer.stories(2)) == ([1, 0, 1, 1], ["Bram wins."])


@pytest.mark.parametrize("chosen", [None, "mine", "both"])
def test_a_backup_holds_the_versions_and_their_choice(client, chosen):
    choices = meet(client, "win B, win B, win B, rematch, win C", "win A", limit=3)
    choices.scorer.look().play("win D")
    choices = Choices(choices.scorer, choices.address)
    written = (choices.choose(chosen) if chosen else choices.scorer).get("/backup.json").json
    scorer = restored(client, written)
    assert (scorer.get("/backup.json").json, written["format"]) == (written, 6)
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
        restored(client, client.get(f"{organiser.link}/backup.json").data).get("").status_code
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
    scorer.post("/new", **setup_form(names, limit=limit), after=1)
    before = scorer.another_phone().play("win B").scores
    choices = Choices.after(scorer, taps)
    assert choices.choose("mine").players in (FOUR, FOUR[2:] + FOUR[:2])
    assert won(scorer) == {"Anna": "+€0.20", "Dirk": "+€0.20", "Bram": "−€0.20", "Cor": "−€0.20"}
    assert choices.choose("theirs").scores == before


def test_games_that_came_out_the_same_are_matched_whatever_their_numbers(client):
    mine = "win A, win A, rematch, win B, win B, rematch, win C, win C"
    scorer, taps = apart(client, mine, "win B, win B, rematch, win C, win C", limit=2)
    assert "choose" not in scorer.send_all(taps).json["news"]
    assert won(scorer) == {**dict.fromkeys(FOUR[:3], "+€0.10"), "Dirk": "−€0.30"}
    assert scorer.look().scores == [2, 2, 0, 2]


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


def test_a_game_that_is_being_played_takes_the_place_of_one_that_was_only_set_up(client):
    scorer = Scorer.start(client, limit=2).finish()
    taps = scorer.waiting("rematch, win B")
    scorer.post("/new", **setup_form(FOUR), after=1)
    scorer.send_all(taps)
    assert scorer.look().scores == [1, 0, 1]


def test_a_game_that_the_other_phone_voided_takes_no_other_along(client):
    scorer, taps = apart(client, "win B, win B", "win B, win B", limit=2)
    scorer.post("/games/1/void")
    scorer.send_all(taps)
    assert won(scorer)["Bram"] == "+€0.30"


def test_games_that_began_hours_apart_are_asked_about_however_alike(client):
    scorer = restored(client, backup([game()]))
    taps = scorer.waiting("rematch, win B", at=now_ms() - 8 * 3600_000, sent=now_ms())
    scorer.another_phone().play("rematch, win B")
    assert scorer.send_all(taps).json["news"]["choose"]


def test_a_choice_leaves_a_game_on_the_evening_that_it_was_moved_to(client):
    choices = meet(client, "win B, win B", "win A, win A", limit=2)
    choices.scorer.submit(
        choices.scorer.page("/games/1").select_one("#describe"), date="2026-03-06"
    )
    assert words(choices.choose("mine").page("/history").h2) == "Friday 6 March 2026"


def test_a_version_of_a_rematch_that_is_taken_back_is_a_game_of_its_own(client):
    scorer = meet(client, "win B, win B", "win C", before="win A, win A, rematch", limit=2).scorer
    scorer.look().play("undo, undo")
    assert (won(scorer)["Bram"], scorer.board.select("#choice")) == ("+€0.20", [])


def test_a_rematch_leads_to_the_game_that_another_phone_has_begun_already(client):
    scorer = meet(client, "win B, win B, rematch, win C", "win A", limit=2).scorer
    assert scorer.look().play("win A").tap("rematch").status_code == 409
    assert (scorer.look().scores, history(scorer)[0]) == ([1, 1, 0, 1], "Game 2")


@pytest.mark.parametrize(("theirs", "scores"), [("win A", [0, 2, 2]), (None, [1, 1, 0])])
def test_last_weeks_game_keeps_the_board_only_if_it_is_played_on(client, theirs, scores):
    unfinished = game(limit=3) | {"ended_at": None}
    del unfinished["record"]["actions"][1:]
    scorer = restored(client, backup([unfinished]))
    taps = scorer.waiting("win B, win B, win B, rematch, win C")
    if theirs:
        scorer.another_phone().play(theirs)
    scorer.send_all(taps)
    assert scorer.look().scores == scores
