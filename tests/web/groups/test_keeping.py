"""A group is not lost: the card after its first game, and the phone that remembers it."""

import pytest

from tests.support.groups import backup, game, restored
from tests.support.old_scores import imported
from tests.support.organiser import Organiser
from tests.support.routes import group_paths
from tests.support.scorer import BY_SCRIPT, Scorer, setup_form, soup, words


def has_card(client, path):
    return bool(soup(client.get(path, follow_redirects=True)).select("#keep"))


def remembered(client):
    return [each["href"] for each in soup(client.get("/")).select(".resume")]


def test_only_a_scorer_gets_the_card_and_only_with_the_first_game(client, scorer):
    assert has_card(client, scorer.finish().path)
    assert "/keep" not in scorer.html  # the board that phones share
    assert not has_card(client, scorer.watch_path())
    assert not has_card(client, scorer.play("rematch").finish().path)


def test_a_group_with_a_past_gets_no_card(client):
    on_paper = Scorer.start(client)
    on_paper.paper({"Anna": 4, "Bram": 10})
    for old in (on_paper, imported(Scorer.start(client)), restored(client, backup([game()] * 3))):
        assert not has_card(client, old.path)


def test_a_tournament_gets_no_card(client):
    organiser = Organiser.start(client).draw()
    assert not has_card(client, organiser.table_link(1))
    assert not has_card(client, f"{organiser.link}.101")


def test_the_page_names_the_group_and_hands_out_the_scorers_link(scorer):
    form = scorer.page("/keep").select_one("#keeping")
    refused = soup(scorer.submit(form, name="x" * 99))
    assert (refused.select_one("#name")["value"], bool(refused.select(".error"))) == (
        "x" * 99,
        True,
    )
    assert scorer.submit(form, name="<De Klok>").location == f"{scorer.path}/keep"
    page = scorer.page("/keep")
    assert page.select_one("#join-link").text == f"http://localhost{scorer.path}"
    manifest = scorer.client.get(page.select_one("[rel=manifest]")["href"]).json
    assert (manifest["name"], manifest["start_url"]) == ("<De Klok>", scorer.path)


@pytest.mark.parametrize("phone", ["iPhone", "Android"])
def test_the_steps_for_this_kind_of_phone_are_open(scorer, phone):
    reply = scorer.client.get(f"{scorer.path}/keep", headers={"User-Agent": f"Mozilla ({phone})"})
    assert [words(each) for each in soup(reply).select("[open] summary")] == [phone]


def test_every_page_makes_a_phone_remember_the_group_and_nothing_else_sets_a_cookie(app, scorer):
    pages = []
    for path in group_paths(app, "GET", scorer.finish().path):
        phone = app.test_client()
        reply = phone.get(path)
        if reply.status_code == 200 and b"<title>" in reply.data[:1000]:
            pages.append(path)
            assert remembered(phone) == [scorer.path], path
        else:
            assert "Set-Cookie" not in reply.headers, path
    assert {f"{scorer.path}/{it}" for it in ("history", "settle", "statistics")} < set(pages)


def test_a_page_that_a_script_fetches_is_not_opened(app, scorer):
    reply = app.test_client().get(f"{scorer.path}/history", headers=BY_SCRIPT)
    assert (reply.status_code, reply.headers.get("Set-Cookie")) == (200, None)


def test_a_watchers_page_is_remembered_as_watching(app, scorer):
    phone = app.test_client()
    phone.get(f"{scorer.watch_path()}/statistics")
    assert remembered(phone) == [scorer.watch_path()]


def test_looking_at_another_tables_page_does_not_move_the_phone(client, scorer):
    second = Scorer(client, scorer.post("/tables/new", **setup_form("DE")).location)
    scorer.page("/history")
    assert remembered(client) == [second.path]


def test_the_way_back_to_the_board_saves_a_name_that_was_typed(scorer):
    page = scorer.page("/keep")
    back = page.select_one(".in-sight .primary")
    reply = scorer.submit(page.find(id=back["form"]), name="Kroeg", **{back["name"]: back["value"]})
    assert (reply.location, scorer.get("/backup.json").json["name"]) == (scorer.path, "Kroeg")
