"""A club night as it goes: small tables, people who leave, time that runs out, and next week."""

import pytest

from tests.support.groups import restored
from tests.support.logbook import Logbook
from tests.support.organiser import PLAYERS, Organiser
from tests.support.scorer import Scorer, setup_form, soup, words
from tests.support.versions import Choices

pytestmark = pytest.mark.usefixtures("any_seating")


@pytest.fixture
def organiser(client):
    """Of eight players, in the first of two rounds."""
    return Organiser.start(client, rounds=2, **{"toepapp-limit": "5"}).draw()


def season(scorer):
    """Each player's tournament points in the standings."""
    rows = scorer.page("/statistics").select("[data-rank]")
    return {row["data-player"]: int(words(row.select("td")[-1])) for row in rows}


def test_a_table_of_three_gets_5_2_1_in_the_ranking_the_season_and_a_backup(client):
    organiser = Organiser.start(client, PLAYERS[:7])
    assert "A table of 3 gets 5, 2, 1." in words(organiser.page())
    four, three = map(sorted, organiser.play_round())
    assert "A table of 3 gets 5, 2, 1." in words(organiser.guest(1).page("/rules"))
    points = dict(zip(four + three, [5, 3, 2, 1, 5, 2, 1], strict=True))
    scorer = Scorer(client, organiser.link)
    copy = restored(client, scorer.get("/backup.json").data)
    for each in (scorer, copy):
        assert Organiser(client, each.path).points == season(each) == points
    earlier = scorer.get("/backup.json").json | {"format": 7}
    del earlier["tournaments"][0]["fair_points"]
    kept = restored(client, earlier)
    assert Organiser(client, kept.path).points == season(kept)
    assert [season(kept)[name] for name in three] == [5, 3, 2]


def test_a_group_that_begins_with_a_tournament_has_no_game_of_its_own(client):
    organiser = Organiser.start(client)
    scorer = Scorer(client, organiser.link)
    assert scorer.get("/backup.json").json["games"] == []
    assert client.get(organiser.link, follow_redirects=True).request.path == organiser.path
    organiser.play_round(), organiser.press("finish")
    assert "No game is being played" in words(scorer.page("").main)
    for path in ("/new", "/paper", "/tables", "/tables/new", "/rules", "/scoresheet.pdf", "/links"):
        assert scorer.get(path).status_code == 200
    scorer.submit(scorer.page("/new").select_one(".setup"), **setup_form())
    assert scorer.look().play("win A").scores == [0, 1, 1]
    assert scorer.shown("header .if-simple").startswith("Game 1")


def test_the_groups_link_leads_to_the_tournament_unless_its_table_is_in_use(client, clock, scorer):
    def leads_to(path):
        return client.get(path, follow_redirects=True).request.path

    scorer.finish()
    clock.run(minutes=1)
    organiser = Organiser.start(client, PLAYERS[3:11], scorer.path)
    clock.run(minutes=1)
    assert leads_to(scorer.path) == organiser.path
    assert leads_to(scorer.page("/tables").select_one("#table-1 a")["href"]) == scorer.path
    scorer.play("rematch")
    assert leads_to(scorer.path) == scorer.path
    scorer.finish()
    assert leads_to(scorer.path) == scorer.path


def test_next_week_the_first_page_and_the_podium_lead_to_the_same_group(app, client):
    organiser = Organiser.start(client)
    organiser.play_round(), organiser.press("finish")
    watcher = app.test_client()
    watcher.get(organiser.watch_link)
    assert not soup(watcher.get("/tournament")).select("#known-groups")
    (offered,) = soup(client.get("/tournament")).select("#known-groups a")
    assert words(offered).startswith("Club night Anna, Bram")
    for link in (offered, organiser.page().select_one("[data-link=next-tournament]")):
        reached = client.get(link["href"], follow_redirects=True).request.path
        assert reached == f"{organiser.link}/tournaments/new"


@pytest.mark.parametrize("how", ["leave_free", "leave_pays"])
def test_who_leaves_a_table_is_not_drawn_until_the_organiser_has_answered(client, organiser, how):
    one, other = (organiser.guest(label).play(f"{how} D").finish() for label in (1, 2))
    asked = client.get(organiser.submit(organiser.form("draw")).location)
    form = soup(asked).select_one("#leavers")
    (home, first), (staying, second) = (
        (each["data-player"], each.input["name"]) for each in form.select("[data-player]")
    )
    assert (home in one.players, staying in other.players) == (False, False)
    ticked = organiser.page("/final").select("[checked]")
    assert not {home, staying} & {name.text for it in ticked for name in it.parent.select(".name")}
    assert organiser.submit(form, **{first: "no"}).location.endswith("/leavers")
    assert "Round 1 of 2" in words(organiser.page())
    assert organiser.submit(form, **{first: "no", second: "yes"}).location == organiser.path
    assert {name for table in organiser.seating for name in table} == {*PLAYERS[:8]} - {home}


def test_nobody_is_asked_about_whose_leaving_was_undone_or_is_known(organiser):
    organiser.guest(1).play("leave_free D, undo").finish()
    leaver = organiser.seating[1][3]
    organiser.guest(2).play("leave_free D").finish()
    organiser.change_players(leaving=[leaver])
    assert sum(map(len, organiser.draw().seating)) == 7


def test_without_money_leaving_is_not_free_or_paying(organiser):
    guest = organiser.guest(1)
    name, menus = guest.players[3], guest.board.select("#m3")
    said = " ".join(map(words, menus)).lower()
    assert (len(menus), "free" in said, "pay" in said) == (1, False, False)
    assert guest.play("leave_pays D").shown("#said") == f"{name} leaves, and loses"


def test_a_round_that_is_cut_short_counts_as_it_stands(client):
    organiser = Organiser.start(client, PLAYERS[:16], **{"toepapp-limit": "5"}).draw()
    seating = organiser.seating
    knocking = organiser.guest(1).play("win A, win B, win A, knock C, pass A")
    by_hand = organiser.guest(2).play("plus A, plus A, plus B")
    organiser.enter(3)
    organiser.close_round("count")
    points = organiser.points
    assert [points[name] for name in seating[0]] == [5, 3, 2, 2]
    assert [points[name] for name in seating[1]] == [1, 2, 5, 5]
    assert sorted(points[name] for name in seating[2]) == [1, 2, 3, 5]
    assert [organiser.ranking[name][1] for name in seating[3]] == [0] * 4
    assert knocking.look().scores == [1, 2, 3, 3]
    for guest in (knocking, by_hand, organiser.guest(4)):
        assert "next game appears here" in guest.look().shown("footer")
    Logbook(Scorer(client, organiser.link)).undo(2)
    assert knocking.look().play("win C").scores == [2, 4, 3, 5]


@pytest.mark.parametrize("how", ["count", "leave-out"])
def test_a_table_plays_on_once_the_logbook_has_undone_its_closing(client, organiser, how):
    organiser.enter(1)
    organiser.close_round(how)
    assert "was stopped" in organiser.guest(2).tap("win A").text
    Logbook(Scorer(client, organiser.link)).undo()
    assert organiser.guest(2).play("win A").scores == [0, 1, 1, 1]
    assert "Waiting for table 2" in words(organiser.page())


def test_a_table_that_had_no_signal_when_the_round_was_closed_gets_its_points(client, organiser):
    guest = organiser.guest(1)
    winner, taps = guest.players[0], guest.waiting(", ".join(["win A"] * 5))
    organiser.close_round("count")
    organiser.draw()
    assert "kept for the organiser" in guest.send_all(taps).json["news"]["text"]
    Choices(Scorer(client, organiser.link), f"{organiser.link}/versions/1").submit("mine")
    assert organiser.points[winner] == 5


def test_a_round_that_is_left_out_counts_for_nothing_and_frees_next_week(client):
    organiser = Organiser.start(client, cents_per_point=5)
    organiser.play_round()
    points = organiser.points
    organiser.draw().guest(1).finish()
    organiser.guest(2).play("knock A")
    organiser.close_round("leave-out", finish="on")
    assert (organiser.points, Scorer(client, organiser.link).transfers()) == (points, [])
    assert Organiser.start(client, link=organiser.link).draw().seating


def test_a_tables_phone_says_which_round_it_is_and_what_follows(organiser):
    first, second = organiser.guest(1), organiser.guest(2)

    def says(guest):
        return guest.look().shown("h1"), guest.shown(".next-game")

    assert first.play("win A").shown("h1") == "Round 1 of 2"
    first.finish(), organiser.enter(2)
    assert says(first) == ("Round 1 of 2", "This table’s next game appears here by itself.")
    organiser.play_round()
    assert says(first) == ("Round 2 of 2", "This was the last round.")
    organiser.final()
    assert first.look().shown("h1") == "Final"
    assert says(second) == ("Round 2 of 2", "This table is not used in this round.")
    assert says(first.finish()) == ("Final", "This was the final.")
    organiser.press("finish")
    assert says(first) == ("Final", "This tournament is over.")
    assert first.board.select_one("#undo")["data-why"] == "This tournament is over."
    assert {it["name"] for it in first.get("/state").json["facts"]["roster"]} == {*first.players}
    assert first.board.select_one(".next a")["href"] == f"{organiser.public_link}/wall"


def test_a_tables_phone_finds_its_table_from_the_first_page_until_the_end(app, organiser):
    phone, link = app.test_client(), organiser.table_link(2)

    def offered():
        return [each["href"] for each in soup(phone.get("/")).select(".resume")]

    phone.get(link)
    assert offered() == [link]
    organiser.close_round("leave-out", finish="on")
    assert offered() == []


def test_taps_for_a_draw_that_was_taken_back_are_refused_on_the_empty_tables_page(organiser):
    guest = organiser.guest(1)
    taps = guest.waiting("win A")
    organiser.press("back")
    assert guest.send_all(taps).json["empty"]
    assert "Not counted: The seating has just been" in words(soup(guest.get("")))
