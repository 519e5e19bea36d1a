"""What a tournament table's own link may do, and what the public and watching links show."""

import pytest

from scoreboard.live import GONE
from scoreboard.web.core.addresses import qr_reply
from tests.support.database import contents
from tests.support.organiser import Organiser, club
from tests.support.routes import group_paths
from tests.support.scorer import Scorer, soup, words


@pytest.fixture
def organiser(client, any_seating):
    """Of eight players, in the first round."""
    return Organiser.start(client).draw()


def test_a_tables_link_reaches_its_board_and_nothing_else(app, organiser):
    link, guest = organiser.table_link(1), app.test_client()
    others = [organiser.link[3:], organiser.watch_link[3:], organiser.table_link(2)[3:]]
    before = contents(app)
    posts = {path: guest.post(path) for path in group_paths(app, "POST", link) if path != link}
    assert ({reply.status_code for reply in posts.values()}, contents(app)) == ({403}, before)
    replies = list(posts.values())
    for _stage in ("playing", "over"):
        reads = {path: guest.get(path) for path in group_paths(app, "GET", link)}
        allowed = {path.removeprefix(link) for path, it in reads.items() if it.status_code != 403}
        assert allowed == {"", "/live", "/menus", "/state", "/rules", "/manifest.webmanifest"}
        for address in soup(reads[link]).select("a[href^='/t/']"):
            assert guest.get(address["href"]).status_code == 200
        replies += [*reads.values(), guest.get("/")]
        Scorer(guest, link).finish()
    for reply in replies:
        assert not any(secret in reply.text + str(reply.headers) for secret in others)
    for elsewhere in (f"{link}.2", f"{link}.102", f"/w/{link[3:]}"):
        assert guest.get(elsewhere).status_code == 404


@pytest.mark.parametrize("tap", ["set cents_per_point 50", "join A", "stop", "rematch"])
def test_at_a_tournaments_table_nobody_changes_the_rules_or_the_players(client, organiser, tap):
    for phone in (organiser.guest(1), Scorer(client, f"{organiser.link}.101")):
        assert "the organiser decides" in phone.tap(tap, newcomer="Zoë").text
    assert client.post(f"{organiser.link}.101/new", data={"player": ["X", "Y"]}).status_code == 422


def test_asking_for_a_new_game_at_a_tournaments_table_leads_to_the_draw(client, organiser):
    reply = client.get(f"{organiser.link}.102/new", follow_redirects=True)
    assert reply.request.path == organiser.path


def test_the_link_stays_and_moves_on_to_the_tables_next_game(organiser):
    guest = organiser.guest(1).finish()
    late = guest.fields("minus B", confirmed=1)
    organiser.enter(2)
    organiser.draw()
    news = guest.get(f"/live?after={guest.version}")
    assert [it["data-player"] for it in soup(news).select(".card")] == organiser.seating[0]
    assert organiser.table_link(1) == guest.path
    assert "Ask the organiser" in guest.send(late).text
    assert "nothing to undo" in guest.look().tap("undo").text


def test_the_link_changes_nothing_once_its_table_or_the_tournament_is_done(organiser):
    first, second = organiser.guest(1).finish(), organiser.guest(2).finish()
    organiser.final()
    assert "Ask the organiser" in second.tap("undo").text
    first.look().finish()
    organiser.press("finish")
    assert "is over" in first.tap("undo").text
    assert "is over" in Scorer(organiser.client, f"{organiser.link}.101").tap("undo").text


def test_after_the_end_a_tables_link_keeps_only_what_was_tapped_before_it(app, clock, client):
    organiser = Organiser.start(client).draw()
    guest = organiser.guest(1)
    before, after = guest.waiting("win A"), guest.another_phone().waiting("win B, win B")
    organiser.enter(1), organiser.enter(2)
    clock.run(minutes=5)
    organiser.press("finish")
    clock.run(minutes=5)
    games = contents(app)["games"]
    refused = guest.send_all(after).json["refused"].values()
    assert [each["why"] for each in refused] == ["This tournament is over."] * 2
    assert contents(app)["games"] == games
    waited = [tap | {"at": 10**12, "sent": 10**12 + 600_000} for tap in before]
    assert "kept for the organiser" in guest.send_all(waited).json["news"]["text"]


def test_a_link_that_leaked_is_replaced_and_the_taps_that_waited_count(app, organiser):
    old, other = organiser.guest(1), organiser.table_link(2)
    taps = old.waiting("win A")
    organiser.submit(organiser.places_page(1).select_one("[action$=link]"))
    assert (old.get("").status_code, old.send_all(taps).status_code) == (404, 404)
    assert app.extensions["live"].latest(old.path) == GONE
    new = organiser.guest(1)
    assert (new.send_all(taps).status_code, new.scores) == (200, [0, 1, 1, 1])
    assert organiser.table_link(2) == other


def test_the_public_link_shows_its_tournament_and_nothing_else(app, client, any_seating):
    scorer = Scorer.start(client, ["Quirine", "Xander"]).finish()
    scorer.post("/table", name="Secret society")
    organiser = Organiser.start(client, link=scorer.path, cents_per_point=5).draw()
    organiser.guest(1).finish()
    link, stranger = organiser.public_link, app.test_client()
    private = [scorer.path[3:], organiser.watch_link[3:], organiser.table_link(1)[3:]]
    private += ["Quirine", "Secret society", "€"]

    def check():
        assert {stranger.post(it).status_code for it in group_paths(app, "POST", link)} == {403}
        reads = {path: stranger.get(path) for path in group_paths(app, "GET", link)}
        allowed = {path.removeprefix(link) for path, it in reads.items() if it.status_code != 403}
        assert allowed == {"", "/wall", "/wall/live", "/ranking/live", "/wall.svg", "/wall/back"}
        for path, reply in [*reads.items(), ("/", stranger.get("/"))]:
            assert not any(each in reply.text + str(reply.headers) for each in private), path
        page = soup(reads[f"{link}/wall"])
        assert (words(page.select_one("#tables h2")), len(page.select("#ranking li"))) == (
            "Club night",
            8,
        )

    check()
    organiser.enter(2), organiser.press("finish")
    scorer.look().play("rematch, win A")
    check()
    Organiser.start(client, ["Quirine", "Xander", "Yara", "Zeno"], scorer.path, name="Next week")
    check()
    for elsewhere in (f"{link}.2", f"{link}.101", f"/t/{link[3:]}"):
        assert stranger.get(elsewhere).status_code == 404


def test_the_walls_code_is_the_public_link_and_without_a_tournament_it_has_none(client, scorer):
    def code(link):
        image = soup(client.get(f"{link}/wall")).select_one("#tables img")
        return image and client.get(image["src"]).data

    assert code(scorer.watch_path()) is None
    organiser = Organiser.start(client, link=scorer.path)
    with client.application.test_request_context():
        expected = qr_reply(f"http://localhost{organiser.public_link}/wall").data
    assert code(organiser.watch_link) == code(organiser.public_link) == expected
    assert client.get(f"{organiser.watch_link}/live").headers["Scoreboard-Moved"]
    link = organiser.public_link
    organiser.submit(organiser.page("/cancel").select_one("main form"))
    assert client.get(link).status_code == 404
    assert client.application.extensions["live"].latest(f"{link}/wall") == GONE


def test_the_wall_leads_back_only_a_phone_that_keeps_score_there(app, client, organiser):
    guest, link = app.test_client(), organiser.public_link

    def way_back(phone):
        page = phone.get(f"{link}/wall")
        assert "/t/" not in page.text
        button = soup(page).select_one("[data-link=back]")
        return button and phone.get(button["href"], follow_redirects=True).request.path

    assert (way_back(client), way_back(guest)) == (organiser.path, None)
    guest.get(organiser.table_link(2))
    assert way_back(guest) == organiser.table_link(2)


def test_the_link_ends_with_its_group(client, organiser):
    link = organiser.table_link(1)
    client.post(f"{organiser.link}/delete", data={"confirm": "Club night"})
    assert client.get(link).status_code == 404


def test_the_watching_link_changes_no_tournament_and_shows_no_other_link(app, organiser):
    organiser.guest(1).finish()
    watcher, secrets = app.test_client(), [organiser.link[3:], organiser.table_link(1)[3:]]
    link, before = organiser.watch_link, contents(app)
    for prefix in (link, f"{link}.101"):
        assert {watcher.post(it).status_code for it in group_paths(app, "POST", prefix)} == {403}
        for path in group_paths(app, "GET", prefix):
            reply = watcher.get(path)
            assert reply.status_code < 500, path
            assert not any(each.encode() in reply.data for each in secrets), path
    assert contents(app) == before
    assert watcher.get(f"{link}/tournaments/1/round.pdf").status_code == 403


def test_the_wall_shows_who_sits_where_then_the_tables_and_then_the_podium(client, organiser):
    def wall():
        return soup(client.get(f"{organiser.watch_link}/wall"))

    assert client.get(organiser.watch_link).location == f"{organiser.watch_link}/wall"
    tables = {name: n for n, table in enumerate(organiser.seating, 1) for name in table}
    listed = [words(each) for each in wall().select(".seating li")]
    assert listed == [f"{name} table {tables[name]}" for name in sorted(tables)]
    winner = organiser.guest(1).play("knock A").players[0]
    assert words(wall().select_one("#table-1 h3")) == "Table 1 stake 2"
    organiser.guest(1).finish()
    assert words(wall().select_one("#ranking li")) == f"1. {winner} Table 1 5"
    organiser.enter(2)
    organiser.press("finish")
    assert winner in words(wall().select_one(".step-1"))


@pytest.mark.parametrize(("players", "size", "pages"), [(40, 3, 1), (41, 4, 2), (120, 8, 3)])
def test_beyond_forty_players_the_wall_has_pages(client, players, size, pages):
    organiser = Organiser.start(client, club(players), table_size=size).draw()
    organiser.guest(1).play("win A")
    wall = soup(client.get(f"{organiser.watch_link}/wall"))
    assert [len(wall.select(f"#{half} .leaf")) for half in ("tables", "ranking")] == [pages] * 2
    numbers = [f"{page}/{pages}" for page in range(1, pages + 1) if pages > 1]
    assert [each.text for each in wall.select(".leaf-number")] == numbers * 2
    assert len(wall.select("#tables .name")) == len(wall.select("#ranking .name")) == players


@pytest.mark.parametrize("link", ["watch_link", "public_link"])
def test_a_tap_wakes_the_wall_but_only_a_result_wakes_the_ranking(app, organiser, link):
    watch, guest = getattr(organiser, link), organiser.guest(1)
    topics = [guest.path, f"{watch}/wall", f"{watch}/ranking", organiser.table_link(2)]

    def woken_by(tap):
        live = app.extensions["live"]
        before = [*map(live.latest, topics)]
        guest.play(tap)
        return [live.latest(topic) != was for topic, was in zip(topics, before, strict=True)]

    assert woken_by("win A") == [True, True, False, False]
    assert woken_by("win A") == woken_by("undo") == [True, True, True, False]
