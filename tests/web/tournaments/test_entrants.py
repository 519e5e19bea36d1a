"""Changing a name from a tournament's own page, and deleting someone who never played."""

import pytest

from tests.support.logbook import Logbook
from tests.support.organiser import PLAYERS, Organiser
from tests.support.scorer import soup, words

IBAN = "NL91ABNA0417164300"


@pytest.fixture
def organiser(client, scorer, any_seating):
    """Anna has played in the group before. Cor is a regular who is not here."""
    return Organiser.start(client, ["Anna", *PLAYERS[3:7]], scorer.finish().path)


def entered(organiser):
    return [words(each) for each in organiser.page("/players").select("#entrants a")]


def page_of(organiser, name):
    links = {words(it): it["href"] for it in organiser.page("/players").select("#entrants a")}
    return soup(organiser.client.get(links[name]))


def delete(organiser, name):
    assert organiser.submit(page_of(organiser, name).select_one("#delete")).status_code == 303


def test_a_name_is_changed_at_its_table_too_and_a_taken_one_offers_a_merge(client, organiser):
    form = page_of(organiser.draw(), "Daan").select_one("#rename")
    refused = soup(organiser.submit(form, name="cor")).select_one("#rename")
    assert "already a player called Cor" in words(refused)
    assert "Merge two players" in client.get(refused.a["href"]).text
    organiser.submit(refused, name="Dana")
    assert any("Dana" in table for table in organiser.seating)


def test_a_stranger_is_deleted_from_the_group_and_a_regular_only_from_the_tournament(
    scorer, organiser
):
    delete(organiser, "Daan"), delete(organiser, "Anna")
    assert entered(organiser) == ["Eva", "Fleur", "Gijs"]
    assert {"Anna", "Daan"} & scorer.player_paths().keys() == {"Anna"}
    told = [line.partition(" ·")[0] for line in Logbook(scorer).lines]
    assert told == ["Anna deleted from a tournament", "Daan deleted"]


@pytest.mark.parametrize("name", ["Anna", "Daan"])
def test_a_deletion_is_undone_and_done_again(scorer, organiser, name):
    delete(organiser, name)
    logbook = Logbook(scorer).undo()
    assert name in entered(organiser)
    logbook.undo()
    assert (name in entered(organiser), name in scorer.player_paths()) == (False, name == "Anna")


def test_the_groups_page_deletes_only_who_never_played_and_undo_brings_their_details(
    scorer, organiser
):
    paths = scorer.player_paths()
    assert not scorer.page(paths["Anna"]).select("[action$=delete]")
    assert "Anna has played" in scorer.said(scorer.post(paths["Anna"] + "/delete"))
    scorer.post(paths["Daan"], iban=IBAN), scorer.post(paths["Daan"] + "/delete")
    assert "Daan" not in entered(organiser)
    Logbook(scorer).undo()
    assert scorer.get("/backup.json").json["players"][-1]["iban"] == IBAN


def test_a_seat_must_be_given_up_first_and_the_plan_leaves_out_who_was_deleted(client, scorer):
    organiser = Organiser.start(client, PLAYERS[3:8], scorer.path, table_size=5).draw()
    assert "Daan has a seat at table 1" in words(page_of(organiser, "Daan"))
    organiser.change_players(arriving=["Ilse"])
    organiser.swap("Daan", "Ilse")
    delete(organiser, "Daan")
    organiser.enter(1)
    assert "Eva has played" in words(page_of(organiser, "Eva"))
    assert sorted(*organiser.draw().seating) == [*PLAYERS[4:9]]


def test_an_undo_says_why_not_when_the_name_or_the_entry_is_back(scorer, organiser):
    delete(organiser, "Daan"), delete(organiser, "Anna")
    organiser.change_players(arriving=["Daan", "Anna"])
    logbook = Logbook(scorer)
    assert "changed" in logbook.why_not(0)
    assert "already a player called Daan" in logbook.why_not(1)


def test_an_undo_enters_nobody_in_the_tournament_that_replaced_theirs(client, scorer, organiser):
    delete(organiser, "Daan"), delete(organiser, "Anna")
    scorer.post("/tournaments/1/cancel")
    following = Organiser.start(client, PLAYERS[4:8], scorer.path)
    assert Logbook(scorer).why_not(1)
    Logbook(scorer).undo(2)
    assert ("Daan" in scorer.player_paths(), entered(following)) == (True, [*PLAYERS[4:8]])
