import pytest

from scoreboard.model.names import near_match

CLUB = ["Zoë", "Jan", "Ton", "Anne", "Marieke", "Jan de Vries", "Jan-Willem", "Marijke B", "Team 1"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Zoe", "Zoë"),
        ("zoé 🎉", "Zoë"),
        ("de Vries, Jan", "Jan de Vries"),
        ("Jan de Vris", "Jan de Vries"),
        ("Jan Willem", "Jan-Willem"),
        ("Janwillem", "Jan-Willem"),
        ("Mareike", "Marieke"),
        ("Mariekke", "Marieke"),
        ("Marike", "Marieke"),
        ("Marieko", "Marieke"),
    ],
)
def test_another_spelling_of_a_known_name_is_a_near_match(typed, meant):
    assert near_match(typed, CLUB) == meant


@pytest.mark.parametrize(
    "typed", ["ZOË ", "Jans", "Han", "Tom", "Sanne", "Marijke K", "Team 2", "Jan de Wit", "🎉", ""]
)
def test_a_known_name_or_a_plainly_different_one_is_no_near_match(typed):
    assert near_match(typed, CLUB) is None


def test_a_name_that_is_known_itself_is_not_taken_for_its_neighbour():
    assert near_match("Zoe", ["Zoë", "Zoe"]) is None


def test_other_accents_are_nearer_than_a_slip():
    assert near_match("Daniele", ["Danielle", "Daniële"]) == "Daniële"
