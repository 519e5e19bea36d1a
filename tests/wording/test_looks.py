"""Colours and initials tell players apart."""

from hypothesis import given
from hypothesis import strategies as st

from scoreboard.model.names import name_key
from scoreboard.wording.looks import COLOURS, in_pieces, marked, of_game, of_group

JANS = ["Jan-Willem de Jong", "Jan-Willem de Boer"]
# Few pieces, so that most names are much alike.
alike = st.lists(st.sampled_from(["Jan", "-Wil", " de", " B", "a", "1", "é", "🎉"]), min_size=1)
tables = st.lists(
    alike.map(lambda pieces: "".join(pieces).strip()[:24].strip()),
    min_size=2,
    max_size=8,
    unique_by=name_key,
)


def test_a_sentence_comes_apart_at_its_long_names_only():
    looks = of_game((*JANS, "Zoë"), (*JANS, "Zoë"))
    first, second, short = marked(looks)
    pieces = in_pieces(f"{second} and {short} pay {first}", looks)
    assert pieces == ["", looks[1], " and Zoë pay ", looks[0], ""]


def test_the_first_to_join_keeps_the_plain_initial():
    roster = ("anna", "Arie", "Ar", *JANS, "'t Hart", "🎉", "🎉🎉")
    initials = [look.initial for look in of_group(roster).values()]
    assert initials == ["A", "Ar", "A2", "J", "JB", "T", "🎉", "🎉2"]


@given(tables)
def test_a_newcomer_changes_nobodys_look_and_shares_none(names):
    before, after = of_group(tuple(names[:-1])), of_group(tuple(names))
    assert all(look == after[name] for name, look in before.items())
    assert len({look.initial for look in after.values()}) == len(names)


def test_in_a_large_group_only_a_player_whose_colour_is_taken_borrows_one():
    roster = tuple(f"P{number}" for number in range(3 * COLOURS))
    seated = (roster[COLOURS], roster[0], roster[1], roster[2 * COLOURS])
    assert [look.colour for look in of_game(roster, seated)] == [0, 2, 1, 3]
