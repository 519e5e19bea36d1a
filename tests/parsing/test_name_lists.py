import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoreboard.model.errors import Code, Refusal
from scoreboard.parsing.name_lists import read_list

FIRST = ["Jan", "Piet", "Kees", "Marieke", "Anne-Fleur", "Ruud", "Zoë"]
LAST = ["de Vries", "Bakker", "van der Berg", "Jansen", "Smit", "'t Hart", "Öztürk"]
FULL = [f"{first} {last}" for first, last in zip(FIRST, LAST, strict=True)]


def each(pattern):
    """A line for each player."""
    lines = []
    for n, (first, last) in enumerate(zip(FIRST, LAST, strict=True), 1):
        prefix, _, stem = last.rpartition(" ")
        paid, cross = ("ja", "x") if n % 3 else ("nee", "")
        values = {"prefix": prefix, "stem": stem, "paid": paid, "Paid": paid.title(), "x": cross}
        lines.append(pattern.format(n=n, first=first, last=last, **values))
    return "\n".join(lines)


def pieces(pasted, *more):
    return [piece for line in read_list(pasted, *more).lines for piece in line.pieces]


def players(pasted, *more):
    return [text for text, left_out in pieces(pasted, *more) if not left_out]


@pytest.mark.parametrize(
    "mark",
    [
        *("", "{n}. ", "{n}.", "{n} ", "{n} - ", "{n}) ", "({n}) ", "#{n} ", "{n}\t", "{n}.\t"),
        *("-", "- ", "* ", "•\u2060  \u2060", "\t◦\t", "- [x] ", "☐ ", "✅", "{n}\ufe0f\u20e3 "),
        *("@", "~\u202f", "\ufeff ", "[12-03, 20:1{n}] "),
    ],
)
def test_numbers_and_bullets_are_no_part_of_a_name(mark):
    assert players(each(mark + "{first} {last}")) == FULL


@pytest.mark.parametrize(
    "pasted",
    [
        "Toepen vrijdag:\n" + each("{first}"),
        "Toepen vrijdag\nom acht uur\n" + each("{n}. {first}") + "\n8.\n9.\nTot vrijdag!",
        "Toepen vrijdag\n\n" + each("{first}"),
        "🃏 Toepen: 🃏\n" + each("{first}"),
        "Jan, Piet,\nKees, Marieke,\nAnne-Fleur, Ruud en Zoë",
        "Toepen\nNaam;Betaald;\n" + each("{first};{paid};"),
        "*Toepen vrijdag*\n" + each("{first}"),
        "Toepen 13 maart\n" + each("{first}"),
        "Wie doet er mee?\r\n" + each("{first}\r"),
        each("{n}. {first}").replace("Marieke", "Marieke, iets later"),
        each("{first}").replace("Marieke", "Marieke (later, 21:00)").replace("Jan", "Jan +1"),
        each("{n}. {first}").replace("\n7. ", " en "),
        each("{n}. {first}").replace("7. ", ""),
        each("{first}") + "\n~Bram~\n-----",
        each("{first} - {paid}"),
        each("{first}, {paid}"),
        each("{first} 👍🏻"),
        each("{first},"),
        each("{first}\n"),
        each("[12-03 20:1{n}] {first}: ik doe mee"),
        each("{n}. {first}").replace("\n", " "),
        "Jan, Piet, Kees, Marieke, Anne-Fleur, Ruud en Zoë",
        "Vrijdag: Jan, Piet; Kees, Marieke, iets later, Anne-Fleur, Ruud, en Zoë.",
        "Tafel 1: Jan, Piet, Kees, Marieke\nTafel 2: Anne-Fleur, Ruud, Zoë",
        "\t".join(FIRST),
        "Naam\tBetaald\n" + each("{first}\t{paid}"),
        "Naam\tBetaald\n" + each("{first}\t{Paid}"),
        "Naam\tBetaald\n" + each("{first}\t{x}"),
        "Naam\tBetaald\n" + each("{first}\t"),
        "Naam;Betaald\n" + each("{first};{paid}"),
        '"Naam","Betaald"\n' + each('"{first}","{paid}"'),
        "Toepen\t\t\nNr\tNaam\tInleg\n" + each("{n}\t{first}\t€ 5,00"),
        each("{first}\t{Paid}"),
        each("{first}\t{first}@example.org\t06-1234567{n}"),
    ],
)
def test_headings_remarks_and_other_columns_are_no_players(pasted):
    assert players(pasted) == FIRST


@pytest.mark.parametrize(
    "pasted",
    [
        each("{last}, {first}"),
        each("{n}. {stem}, {first} {prefix}"),
        each("{last}, {first}").replace("Ruud", "Ruud (later)"),
        each("{first}\t{last}"),
        "Achternaam\tVoornaam\n" + each("{last}\t{first}"),
        each("{first} {last}").replace("Jan de Vries", "de Vries, Jan"),
        "Voornaam\tAchternaam\n" + each("{first}\t{last}"),
        "Voornaam\tTussenvoegsel\tAchternaam\tBetaald\n"
        + each("{first}\t{prefix}\t{stem}\t{paid}"),
        each("{first} {last}\tDorp {stem}"),
        ", ".join(FULL),
    ],
)
def test_a_first_name_and_a_surname_are_one_player(pasted):
    assert players(pasted) == FULL


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Anna, bram, cor de wit, daan", ["Anna", "bram", "cor de wit", "daan"]),
        ("Anna 2\nBram\nCor?\nDaan", ["Anna 2", "Bram", "Cor", "Daan"]),
        ("Naam\tBetaald\nAn\tJa\nBo\tNee\nCor\tTikkie\nEls\tJa", ["An", "Bo", "Cor", "Els"]),
        ("Anna, Bram", ["Anna", "Bram"]),
        ("de Vries, Jan", ["Jan de Vries"]),
        ("Jan B., 2Pac, Speler 2, 李明", ["Jan B.", "2Pac", "Speler 2", "李明"]),
        ("Anna\t\nBram\tde Wit\nCor\t", ["Anna", "Bram de Wit", "Cor"]),
    ],
)
def test_a_few_typed_names_are_read_as_they_are_meant(pasted, names):
    assert players(pasted) == names


def test_what_is_left_out_is_kept_with_the_reason():
    assert pieces("Vrijdag:\n1. Jan (later)\n2. ~Piet~\n3.") == [
        ("Vrijdag:", "heading"),
        ("Jan", None),
        ("later", "remark"),
        ("2. ~Piet~", "struck_out"),
        ("3.", "no_name"),
    ]


def test_a_known_name_is_not_taken_apart():
    known = ["Jan (oud)", "50 Cent", "Ot en Sien", "Zoë 🎉"]
    assert players("\n".join(known), known) == known
    assert players(", ".join(known[::2]), known) == known[::2]


def test_a_layout_overrules_what_commas_and_columns_seem_to_be():
    assert len(players(each("{first}, {stem}"), (), "between_players")) == 14
    assert players(each("{stem}\t{prefix}\t{first}"), (), "ssp") == FULL
    assert players(each("{first}\t{last}"), (), "px") == FIRST


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("x" * 15_001, Code.LIST_TOO_LONG),
        ("a\n" * 301, Code.LIST_TOO_LONG),
        ("a," * 301, Code.LIST_TOO_LONG),
        (("a\t" * 21 + "\n") * 2, Code.LIST_TOO_WIDE),
    ],
    ids=["characters", "lines", "commas", "columns"],
)
def test_a_list_past_a_limit_is_refused(pasted, code):
    with pytest.raises(Refusal) as refused:
        read_list(pasted)
    assert refused.value.code is code


BITS = st.sampled_from([*'\n\n\t,;:()"~*-?. 1\0\u2060', " en ", "Jan", "ja", ": ", "👍"])


@given(st.lists(BITS, max_size=30).map("".join), st.sampled_from(["", "after_surname", "sp"]))
def test_every_line_that_is_read_shows_something(pasted, layout):
    assert all(line.pieces for line in read_list(pasted, (), layout).lines)


def test_a_heading_makes_a_table_of_a_list_whose_second_column_is_nearly_empty():
    lines = read_list("Naam\tBetaald\nAnna\nBram\tja\nCor\nDaan\nEva").lines
    names = [piece.text for line in lines for piece in line.pieces if not piece.left_out]
    assert names == ["Anna", "Bram", "Cor", "Daan", "Eva"]
