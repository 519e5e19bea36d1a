"""Colours, initials and shortened names tell players apart."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoreboard.values.looks import COLOURS, of_game, of_group
from scoreboard.values.names import name_key
from scoreboard.values.shortening import in_parts, shortened

JANS = ["Jan-Willem de Jong", "Jan-Willem de Boer"]
# Few pieces, so that most names are much alike.
alike = st.lists(st.sampled_from(["Jan", "-Wil", " de", " B", "a", "1", "é", "🎉"]), min_size=1)
tables = st.lists(
    alike.map(lambda pieces: "".join(pieces).strip()[:24].strip()),
    min_size=2,
    max_size=8,
    unique_by=name_key,
)


@pytest.mark.parametrize(
    ("names", "wanted"),
    [
        (JANS, ["Jan-W…Jong", "Jan-W…Boer"]),
        (["Jan-Willem A. de Jong", "Jan-Willem B. de Jong"], ["Jan-Wil…A.", "Jan-Wil…B."]),
        (["Annemarije", "Annemarieke"], ["Annemarije", "Annemar…ke"]),
        (
            ["Marco de Vries", "Maria de Vries", "Marco de Boer", "Maria de Boer"],
            ["Marco de…V", "Maria de…V", "Marco de…B", "Maria de…B"],
        ),
        (["Wilhelmina van den Broek", "Anna"], ["Wilhelmina", "Anna"]),
        (["Peter Amerongen", "Peter"], ["Peter Ame…", "Peter"]),
        (["W" * 23, "W" * 24], ["WWWWWWW…1", "WWWWWWW…2"]),
    ],
)
def test_a_shortened_name_keeps_what_tells_it_apart(names, wanted):
    assert shortened(names, 10) == wanted


@given(tables, st.integers(8, 14))
def test_names_that_differ_stay_different(names, longest):
    labels = shortened(names, longest)
    assert len(set(labels)) == len(names)
    assert max(map(len, labels)) <= longest
    assert ["".join(in_parts(name, names)) for name in names] == names


def test_the_first_to_join_keeps_the_plain_initial():
    roster = ("anna", "Arie", "Ar", *JANS, "'t Hart", "🎉", "🎉🎉")
    initials = [look.initial for look in of_group(roster).values()]
    assert initials == ["A", "Ar", "A2", "J", "JB", "T", "🎉", "🎉2"]


@given(tables)
def test_a_newcomer_changes_nobodys_look_and_shares_none(names):
    before, after = of_group(tuple(names[:-1])), of_group(tuple(names))
    assert all(look[:3] == after[name][:3] for name, look in before.items())
    assert len({look.initial for look in after.values()}) == len(names)


def test_in_a_large_group_only_a_player_whose_colour_is_taken_borrows_one():
    roster = tuple(f"P{number}" for number in range(3 * COLOURS))
    seated = (roster[COLOURS], roster[0], roster[1], roster[2 * COLOURS])
    assert [look.colour for look in of_game(roster, seated)] == [0, 2, 1, 3]
