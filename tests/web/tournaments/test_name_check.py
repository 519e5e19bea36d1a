"""A pasted list is shown as it was read, and stored as it was accepted."""

import pytest

from tests.support.database import contents, stored
from tests.support.organiser import PLAYERS, NameCheck, Organiser, club, tournament_form
from tests.support.scorer import Scorer, soup, words

FOUR = "Anna\nBram\nCor\nDaan"


def paste(client, names, address="/tournament", **fields):
    typed = tournament_form((), form_id="once", **fields) | {"names": names}
    del typed["checked"]
    return NameCheck(client, client.post(address, data=typed))


@pytest.fixture
def regulars(client):
    return Scorer.start(client, ["Zoë", "Marieke", "Jan"])


@pytest.fixture
def organiser(client, any_seating):
    return Organiser.start(client, PLAYERS[:4])


def entrants(client, reply):
    """Follows an accepted form to the players who are present."""
    assert reply.status_code == 303
    path = client.get(reply.location, follow_redirects=True).request.path
    return sorted(it["value"] for it in soup(client.get(f"{path}/players")).select("[name=shown]"))


def test_a_list_is_shown_with_what_is_left_out_and_why_before_anything_is_stored(app, client):
    before = stored(app)
    check = paste(client, "Vrijdag:\n1. Anna\n2. <b>Bram</b>, iets later\n3. Cor en Daan")
    assert (check.status, check.players) == (200, ["Anna", "<b>Bram</b>", "Cor", "Daan"])
    assert [words(it) for it in check.form.select(".why, #count")] == [
        "heading",
        "remark",
        "4 players",
    ]
    assert "2. <b>Bram</b>, iets later" in map(words, check.form.select(".given"))
    assert stored(app) == before


def test_ticks_and_changed_names_count_and_the_rest_of_the_form_is_kept(app, client):
    check = paste(client, f"Toepen\n{FOUR} (Eva)", rounds="7")
    check.change("Toepen", plays=False).change("Eva").change("Cor", " Cor B ")
    assert entrants(client, check.send()) == ["Anna", "Bram", "Cor B", "Daan", "Eva"]
    backup = client.get(check.send().location.removesuffix("tournament") + "backup.json")
    assert (
        backup.json["name"],
        backup.json["tournaments"][0]["planned_rounds"],
    ) == ("Club night", 7)
    assert len(contents(app)["groups"]) == 1


def test_the_form_comes_back_as_it_was_filled_in(client, regulars):
    check = paste(client, FOUR, f"{regulars.path}/tournaments/new", player=["Jan", "Zoë"], rounds=7)
    page = soup(check.send(back="1"))
    assert (page.textarea.text.strip(), page.select_one("#rounds")["value"]) == (FOUR, "7")
    assert [it["value"] for it in page.select("[name=player][checked]")] == ["Jan", "Zoë"]


def test_a_tap_on_a_column_or_the_commas_shows_another_reading_and_stores_nothing(client):
    check = paste(client, "Anna\tEde\nBram\tEpe\nCor\tUrk\nDaan\tOss")
    assert check.players[0] == "Anna Ede"
    leave_out = check.form.select("[name=read_as]")[-1]
    check = check.again(read_as=leave_out["value"])
    assert entrants(client, check.send()) == FOUR.split()
    check = paste(client, "Anna, Bram\nCor, Daan\nEva, Fleur").again(read_as="between_players")
    assert entrants(client, check.send()) == [*PLAYERS[:6]]


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ("anna", "Line 6: anna is in the list twice"),
        ("X" * 25, "Line 6: A name can have at most 24 characters"),
        ("Ev\x07a", "Line 6: This name holds a character that cannot be shown"),
    ],
)
def test_a_bad_name_is_shown_with_its_line_until_it_is_put_right(client, last, message):
    check = paste(client, f"{FOUR}\n\n{last}").change("Cor", "Kor").again()
    assert (check.status, len(check.errors), message in check.errors[0]) == (422, 1, True)
    assert entrants(client, check.change(last, "Eva").send()) == [
        "Anna",
        "Bram",
        "Daan",
        "Eva",
        "Kor",
    ]


def test_too_few_or_too_many_players_are_counted_on_the_list(client):
    assert "not 3" in paste(client, FOUR).change("Cor", plays=False).again().errors[0]
    check = paste(client, "\n".join(club(121)))
    assert "not 121" in check.errors[0]
    assert check.change("Anna", plays=False).send().status_code == 303


def test_ticking_regulars_takes_no_extra_step(client, organiser):
    assert organiser.type_players(leaving=["Anna"]).status_code == 303
    client.post(f"{organiser.path}/cancel")
    ticked = {"player": [*PLAYERS[:4]], "names": " \n"}
    assert client.post(f"{organiser.link}/tournaments/new", data=ticked).status_code == 303


def test_a_near_match_is_asked_about_once(client, regulars):
    address = f"{regulars.path}/tournaments/new"
    check = paste(client, "Zoe, Marijke, jan, Han", address, player=["Zoë", "Jan"])
    asked = {"Is Zoe the same as Zoë?": "yes", "Is Marijke the same as Marieke?": "no"}
    assert check.questions == asked
    assert entrants(client, check.send()) == ["Han", "Jan", "Marijke", "Zoë"]
    regulars.post("/tournaments/1/cancel")
    assert paste(client, "Zoë, Zoe, Marijke, Han", address).questions == {}


def test_a_name_that_is_changed_into_a_near_match_is_asked_about_too(client, regulars):
    check = paste(client, FOUR, f"{regulars.path}/tournaments/new").change("Cor", "Zoe").again()
    assert entrants(client, check.answer("Zoë", "no").send()) == ["Anna", "Bram", "Daan", "Zoe"]


def test_a_question_is_not_scrolled_past_on_the_way_to_an_error(client, regulars):
    check = paste(client, f"Zoe\n{FOUR}\ncor", f"{regulars.path}/tournaments/new")
    assert (check.questions, len(check.errors)) == ({}, 1)
    assert [*check.change("cor", "Cor B").again().questions] == ["Is Zoe the same as Zoë?"]


def test_a_latecomer_with_a_name_that_is_here_is_the_same_or_gets_another(client, organiser):
    check = NameCheck(client, organiser.type_players(["anna"]))
    assert check.questions == {"Is this the same Anna?": "yes"}
    assert "Nothing was changed" in client.get(check.send().location).text
    check = NameCheck(client, organiser.type_players(["Anna"])).answer("Anna", "no", "ANNA").again()
    assert check.errors == ["There is already a player called Anna."]
    check.answer("Anna", "no", "Anna B")
    assert entrants(client, check.send()) == ["Anna", "Anna B", "Bram", "Cor", "Daan"]


def test_a_latecomer_does_not_get_the_points_of_a_namesake_who_left(client, organiser):
    organiser.play_round()
    organiser.change_players(leaving=["Anna"])
    check = NameCheck(client, organiser.type_players(["Anna"]))
    assert "Anna has left" in words(check.form)
    check.answer("Anna", "no", "Anna B").send()
    assert (organiser.points["Anna"], organiser.points["Anna B"]) == (5, 0)


def test_accepting_latecomers_twice_asks_nothing_and_adds_nobody(app, client, organiser):
    check = NameCheck(client, organiser.type_players(["Eva"]))
    first, after = check.send(), stored(app)
    assert (check.send().location, stored(app)) == (first.location, after)
