"""Setting up a tournament, drawing it, and ranking it."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from scoreboard.parsing.amounts import read_points_by_place
from tests.support.organiser import PLAYERS, Organiser, club, tournament_form
from tests.support.scorer import Scorer, form_fields, setup_form, soup, words


@pytest.fixture
def organiser(client, any_seating):
    """Of eight players, not yet drawn."""
    return Organiser.start(client)


def everyone(seating):
    return sorted(name for table in seating for name in table)


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        ("5,3,2", (5, 3, 2)),
        (" 5  3 2 ", (5, 3, 2)),
        ("5-3-2", (5, 3, 2)),
        ("5 - 3 - 2", (5, 3, 2)),
        ("+3; 0; −1", (3, 0, -1)),
        ("3 -1 -2", (3, -1, -2)),
    ],
)
def test_points_are_read_as_people_type_them(typed, points):
    assert read_points_by_place(typed) == points


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"names": ""}, "4 to 120 players, not 0"),
        ({"names": ",".join(club(301))}, "at most 120 players"),
        ({"table_size": "9"}, "3 to 8"),
        ({"rounds": "0"}, "1 to 30"),
        ({"points": "2,5 1"}, "highest first"),
        ({"points": ""}, "highest first"),
        ({"points": "five"}, "highest first"),
    ],
)
def test_a_bad_set_up_says_why_and_keeps_what_was_typed(client, fields, message):
    typed = tournament_form(PLAYERS) | fields
    reply = client.post("/tournament", data=typed)
    page = soup(reply)
    assert (reply.status_code, message in words(page.select_one(".error"))) == (422, True)
    assert page.textarea.text.strip() == typed["names"]
    assert page.select_one("#name")["value"] == "Club night"


def test_a_group_ticks_its_regulars_and_its_unplayed_game_gives_way(client, scorer):
    assert [it["value"] for it in scorer.page("/tournaments/new").select("[name=player]")] == [
        "Anna",
        "Bram",
        "Cor",
    ]
    organiser = Organiser.start(
        client, ["Daan", "Eva", "anna"], scorer.path, player=["Anna", "Cor"]
    )
    assert everyone(organiser.draw().seating) == ["Anna", "Cor", "Daan", "Eva"]
    assert [words(it.b) for it in scorer.page("/history").select(".lines a")] == ["Club night"]
    assert "is playing in the tournament" in scorer.post("/new", **setup_form()).text
    assert "still running" in scorer.post("/tournaments/new", **tournament_form(PLAYERS)).text


def test_a_game_that_is_under_way_does_not_give_way(client, scorer):
    scorer.play("win A")
    assert "Anna still sits at table 1" in Organiser.start(client, link=scorer.path).press("draw")


def test_sixteen_players_meet_everyone_once_in_five_rounds(client):
    organiser = Organiser.start(client, PLAYERS[:16], rounds=5)
    tables = [table for _ in range(5) for table in organiser.play_round()]
    assert len({pair for table in tables for pair in combinations(sorted(table), 2)}) == 120
    assert organiser.form("draw") is None


def test_the_next_round_waits_for_all_tables_and_says_for_which(client):
    organiser = Organiser.start(client, PLAYERS[:13]).draw()
    assert [len(table) for table in organiser.seating] == [4, 3, 3, 3]
    organiser.guest(2).finish()
    assert "Waiting for tables 1, 3 and 4" in words(organiser.form("draw"))
    organiser.enter(1), organiser.enter(4)
    assert organiser.press("draw") == "Waiting for table 3."
    client.post(f"{organiser.path}/finish", data=form_fields(organiser.form("draw")))
    assert "Round 1 of 4" in words(organiser.page())


def test_points_go_by_place_and_a_shared_place_gets_that_places_points(client):
    organiser = Organiser.start(client, PLAYERS[:6], table_size=6, points="4 2 -1").draw()
    organiser.enter(1, {"Anna": 1, "Bram": 2, "Cor": 2, "Daan": 3, "Eva": 6, "Fleur": 0})
    assert organiser.ranking == {
        "Anna": (1, 1, 1, 4),
        "Bram": (2, 1, 0, 2),
        "Cor": (2, 1, 0, 2),
        "Fleur": (4, 0, 0, 0),
        "Daan": (5, 1, 0, -1),
        "Eva": (5, 1, 0, -1),
    }


def test_a_missing_place_is_asked_for_and_the_others_are_kept(organiser):
    first, second, *_ = organiser.draw().seating[0]
    page = soup(organiser.enter(1, {first: 2, second: 1}))
    assert [each["value"] for each in page.select("[checked]")] == ["2", "1"]
    assert [words(each) for each in page.select(".error")] == ["Choose a place."] * 2


def test_games_count_for_no_money_unless_asked(client, organiser):
    organiser.draw().guest(1).finish()
    assert Scorer(client, organiser.link).transfers() == []
    paying = Organiser.start(client, cents_per_point=5).draw()
    winner, loser, *others = paying.seating[0]
    paying.guest(1).finish()
    owed = Scorer(client, paying.link).transfers()
    assert sorted(owed) == sorted((name, winner, 10) for name in (loser, *others))
    rest = dict.fromkeys(others, 3)
    assert "needs a place" in paying.enter(1, {winner: 1, loser: 0, **rest}).text
    paying.enter(1, {winner: 2, loser: 1, **rest})
    assert (Scorer(client, paying.link).transfers(), paying.points[loser]) == (owed, 5)


def test_a_result_is_corrected_later_and_the_ranking_follows(organiser):
    seated = organiser.draw().seating[0]
    organiser.guest(1).finish()
    organiser.enter(2)
    organiser.draw()
    assert [organiser.points[name] for name in seated] == [5, 3, 3, 3]
    organiser.enter(1, dict(zip(seated, [4, 3, 2, 1], strict=True)), round_number=1)
    assert [organiser.points[name] for name in seated] == [1, 2, 3, 5]
    organiser.submit(organiser.places_page(1, 1).select_one("[action$=back]"))
    assert [organiser.points[name] for name in seated] == [5, 3, 3, 3]
    organiser.client.post(f"{organiser.link}.101/games/1/minus", data={"seat": 1})
    assert [organiser.points[name] for name in seated] == [0] * 4
    organiser.enter(1), organiser.enter(2)
    assert organiser.press("draw") == "Waiting for table 1 of round 1."


def test_entered_places_end_the_game_on_its_board_until_they_are_taken_back(organiser):
    guest = organiser.draw().guest(1).play("win B")
    organiser.enter(1)
    assert "has entered the places" in guest.tap("win B").text
    assert guest.look().places == {name: str(n) for n, name in enumerate(sorted(guest.players), 1)}
    organiser.submit(organiser.places_page(1).select_one("[action$=back]"))
    assert guest.look().play("win B").scores == [2, 0, 2, 2]


def test_people_arrive_and_leave_between_rounds(organiser):
    organiser.play_round()
    annas = organiser.points["Anna"]
    organiser.change_players(arriving=["Ilse", "Joost"], leaving=["Anna"])
    assert everyone(organiser.play_round()) == sorted(PLAYERS[1:10])
    assert (organiser.points["Anna"], organiser.ranking["Ilse"][1]) == (annas, 1)
    organiser.change_players(arriving=["anna"])
    assert everyone(organiser.play_round()) == sorted(PLAYERS[:10])


def test_two_organisers_who_change_the_players_do_not_undo_each_other(organiser):
    form = organiser.page("/players").select_one("main form")
    organiser.change_players(arriving=["Ilse"], leaving=["Anna"])
    organiser.submit(form, shown=[*PLAYERS[:8]], player=[*PLAYERS[:7]])
    assert everyone(organiser.draw().seating) == sorted([*PLAYERS[1:7], "Ilse"])


def test_a_round_is_drawn_again_for_a_latecomer_until_it_has_started(organiser):
    link = organiser.draw().table_link(1)
    organiser.change_players(arriving=["Ilse"])
    assert "Without a seat: Ilse" in words(organiser.page())
    assert organiser.press("redraw") == ""
    assert (everyone(organiser.seating), organiser.table_link(1)) == (sorted(PLAYERS[:9]), link)
    organiser.change_players(leaving=["Cor"])
    again = organiser.form("redraw")
    organiser.guest(2).play("win A")
    organiser.submit(again)
    assert "Play has started" in words(organiser.page())
    assert len(everyone(organiser.seating)) == 9


def test_two_players_swap_before_their_tables_start(organiser):
    (one, neighbour, *first), (other, *second) = organiser.draw().seating
    guest = organiser.guest(1)
    assert "different tables" in organiser.swap(one, neighbour).text
    organiser.swap(one, other)
    assert organiser.seating == [[other, neighbour, *first], [one, *second]]
    assert "has just been drawn or changed" in guest.tap("win B").text
    guest.look().play("win A")
    assert "Table 1" not in words(organiser.page("/swap").main)


def test_a_latecomer_can_take_the_seat_of_someone_who_left(organiser):
    gone = organiser.draw().seating[1][0]
    organiser.guest(1).play("win A")
    organiser.change_players(arriving=["Ilse"], leaving=[gone])
    organiser.swap(gone, "Ilse")
    assert organiser.seating[1][0] == "Ilse"


def test_places_for_a_seating_that_has_changed_are_not_stored(organiser):
    (one, *_), (other, *_) = organiser.draw().seating
    form = organiser.places_page(1).select_one("#places")
    organiser.swap(one, other)
    reply = organiser.submit(form, **{f"place-{seat}": seat + 1 for seat in range(4)})
    assert ("has changed meanwhile" in reply.text, organiser.ranking) == (True, {})


def test_places_do_not_overwrite_a_result_that_came_in_meanwhile(organiser):
    form = organiser.draw().places_page(1).select_one("#places")
    organiser.guest(1).finish()
    page = soup(organiser.submit(form, **{f"place-{seat}": 4 - seat for seat in range(4)}))
    assert "has changed meanwhile" in words(page)
    assert re.search(r"The places are now: 1\. \w+, 2\. \w+, 2\. \w+, 2\.", words(page))
    assert [each["value"] for each in page.select("[checked]")] == ["4", "3", "2", "1"]


def test_a_tournament_is_not_finished_from_a_page_that_missed_an_added_round(client):
    organiser = Organiser.start(client, rounds=1)
    organiser.play_round()
    stale = organiser.form("finish")
    assert organiser.press("rounds").startswith("There are now 2 rounds.")
    organiser.submit(stale)
    assert "Round 1 of 2" in words(organiser.page())


def test_the_final_is_for_the_best_who_are_still_there(client):
    organiser = Organiser.start(client, PLAYERS)
    organiser.play_round()
    ranked = list(organiser.ranking)
    organiser.change_players(leaving=ranked[:14])
    group = Scorer(client, organiser.link)
    group.post(group.player_paths()[ranked[14]] + "/archive")
    organiser.final()
    assert organiser.seating == [ranked[15:19]]


def test_a_round_is_added_and_a_final_decides_the_top(client):
    organiser = Organiser.start(client, rounds=1)
    organiser.play_round()
    organiser.press("rounds")
    organiser.play_round()
    best = list(organiser.ranking)[:4]
    organiser.final()
    assert organiser.seating == [best]
    organiser.enter(1, dict(zip(best, [4, 3, 2, 1], strict=True)))
    organiser.press("finish")
    assert list(organiser.ranking)[:4] == best[::-1]
    assert [name.text for name in organiser.page().select(".honours bdi")] == best[:0:-1]


def test_a_final_is_taken_back_and_a_finished_tournament_is_played_on(organiser):
    organiser.play_round()
    organiser.final()
    organiser.press("back")
    organiser.press("finish")
    organiser.press("reopen")
    assert len(organiser.draw().seating) == 2
    assert "Round 2 of 4" in words(organiser.page())


def test_a_tournament_without_a_round_is_cancelled(client, organiser):
    old = organiser.draw().guest(1).play("knock A, undo, knock A, undo, knock A, undo")
    organiser.press("back")
    assert "appears here by itself" in old.get("").text
    assert organiser.page().select_one(f"a[href='{organiser.path}/cancel']")
    for form in [organiser.page("/cancel").select_one("main form") for _phone in range(2)]:
        assert organiser.submit(form).location == f"{organiser.link}/tables"
    assert client.get(organiser.path).status_code == old.get("/live").status_code == 404
    new = Organiser.start(client, PLAYERS[8:12], organiser.link).draw().guest(1)
    assert (sorted(new.players), new.version > old.version) == ([*PLAYERS[8:12]], True)


def test_a_draw_made_meanwhile_saves_the_tournament_from_being_cancelled(organiser):
    form = organiser.page("/cancel").select_one("main form")
    seating = organiser.draw().seating
    assert organiser.submit(form).location == organiser.path
    assert organiser.seating == seating


def test_the_history_has_its_page_and_the_standings_add_up_a_season(client, organiser):
    organiser.play_round()
    organiser.press("finish")
    second = Organiser.start(client, PLAYERS[:4], organiser.link, name="", points="10 -2")
    second.play_round()
    group = Scorer(client, organiser.link)
    listed = {words(a.b): a["href"] for a in group.page("/history").select(".lines a")}
    assert listed == {
        "Tournament 2": f"{second.path}/results",
        "Club night": f"{organiser.path}/results",
    }
    rows = group.page("/statistics?period=tonight").select("[data-rank]")
    season = {row["data-player"]: int(row.select_one("[data-points]").text) for row in rows}
    assert season == {
        name: it + second.points.get(name, 0) for name, it in organiser.points.items()
    }
    assert list(season.values()) == sorted(season.values(), reverse=True)


def test_two_who_played_in_one_tournament_are_two_people_but_a_slip_is_merged(client, scorer):
    organiser = Organiser.start(client, PLAYERS[3:11], scorer.path)
    (one, *_), (other, *_) = organiser.play_round()
    organiser.change_players(arriving=["Dan"], leaving=["Daan"])
    ids = {name: path.rpartition("/")[2] for name, path in scorer.player_paths().items()}
    assert "same tournament" in scorer.said(scorer.post(f"/players/{ids[one]}/merge/{ids[other]}"))
    scorer.post(f"/players/{ids['Dan']}/merge/{ids['Daan']}")
    assert everyone(organiser.draw().seating) == sorted(PLAYERS[3:11])


def test_two_organisers_drawing_at_once_draw_once(app, organiser):
    form, together = organiser.form("draw"), threading.Barrier(4)

    def draw(_number):
        phone = Organiser(app.test_client(), organiser.link)
        together.wait()
        return phone.submit(form).status_code

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(draw, range(4))) == {303}
    seating = organiser.seating
    organiser.enter(1), organiser.enter(2)
    organiser.submit(form)  # a copy that comes very late
    assert "Round 1 of 4" in words(organiser.page())
    assert list(map(sorted, organiser.seating)) == list(map(sorted, seating))


def test_an_entrant_whose_join_elsewhere_is_undone_is_still_drawn(client, scorer):
    organiser = Organiser.start(client, PLAYERS[3:11], scorer.path)
    scorer.look().join("Daan")
    scorer.play("undo")
    assert "Daan" in everyone(organiser.draw().seating)


def test_the_first_page_leads_back_to_the_tournament(client, organiser):
    organiser.play_round()
    for _stage in ("running", "finished"):
        assert soup(client.get("/")).select_one(".resume")["href"] == organiser.path
        if form := organiser.form("finish"):
            organiser.submit(form)
