"""A tournament on paper, in the spreadsheet and in the backup."""

import re
from io import BytesIO

import openpyxl
import pytest
import zxingcpp
from PIL import Image
from pypdf import PdfReader

from tests.support.groups import restored, upload
from tests.support.organiser import PLAYERS, Organiser, club
from tests.support.scorer import Scorer, soup, words


@pytest.fixture
def organiser(client, any_seating):
    """In its second round, after a paper table, a dropout and a latecomer."""
    started = Organiser.start(client, [*PLAYERS[:7], "=1+1 <b>"], cents_per_point=5).draw()
    started.guest(1).finish()
    started.enter(2)
    started.change_players(arriving=["Zoë"], leaving=["Anna"])
    started.draw().guest(2).play("knock A")
    return started


def pages(organiser, path):
    return PdfReader(BytesIO(organiser.client.get(organiser.path + path).data)).pages


def drawn_code(page):
    """The filled squares of a page, as the picture that a camera would see."""
    squares = []
    page.extract_text(
        visitor_operand_before=lambda op, args, *_: op == b"re" and squares.append(args)
    )
    left, top = min(x for x, *_ in squares), max(y for _x, y, *_ in squares)
    dot = squares[0][2]
    picture = Image.new("L", (60, 60), "white")
    for x, y, *_ in squares:
        picture.putpixel((4 + round((x - left) / dot), 4 + round((top - y) / dot)), 0)
    return zxingcpp.read_barcode(picture.resize((300, 300), Image.NEAREST)).text


def test_one_pdf_has_the_seating_and_a_sheet_for_each_table_with_its_code(organiser):
    seating, *sheets = pages(organiser, "/round.pdf")
    tables = {name: n for n, table in enumerate(organiser.seating, 1) for name in table}
    assert " ".join(seating.extract_text().split()).endswith(
        " ".join(f"{name} {tables[name]}" for name in sorted(tables))
    )
    for label, (sheet, names) in enumerate(zip(sheets, organiser.seating, strict=True), 1):
        assert all(each in sheet.extract_text() for each in [f"Table {label}", "Round 2", *names])
        assert drawn_code(sheet) == f"http://localhost{organiser.table_link(label)}"


def test_the_ranking_is_printed_on_as_many_pages_as_it_needs(client):
    organiser = Organiser.start(client, club(50), table_size=8)
    organiser.play_round()
    texts = [" ".join(page.extract_text().split()) for page in pages(organiser, "/ranking.pdf")]
    assert len(texts) == 2
    for name, (rank, games, wins, points) in organiser.ranking.items():
        assert f"{rank} {name} {points} {wins} {games}" in " ".join(texts)


def test_the_spreadsheet_has_the_ranking(client, organiser):
    book = openpyxl.load_workbook(BytesIO(client.get(f"{organiser.link}/results.xlsx").data))
    _headings, *rows = book["Tournaments"].rows
    found = {row[4].value: tuple(row[at].value for at in (3, 7, 6, 5)) for row in rows}
    assert (found, {row[4].data_type for row in rows}) == (organiser.ranking, {"s"})
    assert book["Games"]["A2"].value == "Tournament 1 · Table 1 · Game 1"


def test_a_tournament_is_restored_whole_with_new_links_and_plays_on(client, organiser):
    group = Scorer(client, organiser.link)
    backup = group.get("/backup.json")
    assert organiser.table_link(1)[3:] not in backup.text
    copy = restored(client, backup.json)
    again = Organiser(client, copy.path)
    assert copy.get("/backup.json").json == backup.json
    assert (again.ranking, again.seating) == (organiser.ranking, organiser.seating)
    assert (copy.transfers(), copy.standings()) == (group.transfers(), group.standings())
    assert again.table_link(1) != organiser.table_link(1)
    again.guest(1).finish(), again.guest(2).finish()
    assert len(again.play_round()) == 2


def first_table(tournament):
    return tournament["rounds"][0]["tables"][0]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda it: it.update(points=[1, 2]), "points: Give up to 8"),
        (lambda it: it.update(planned_rounds=1), "It holds more rounds"),
        (lambda it: it.update(final=True), "A final is a last round at one table"),
        (lambda it: it["players"].pop(0), "round 1: table "),
        (lambda it: first_table(it).update(places=[1]), "round 1: table 1: There must be one"),
        (lambda it: it["rounds"][0]["tables"].append(first_table(it)), "round 1: table 3: "),
    ],
)
def test_a_damaged_tournament_is_refused_with_its_place(client, organiser, damage, message):
    backup = client.get(f"{organiser.link}/backup.json").json
    damage(backup["tournaments"][0])
    assert f"tournament 1: {message}" in words(soup(upload(client, backup)).select_one(".error"))


def test_a_backup_with_two_running_tournaments_is_refused(client, organiser):
    backup = client.get(f"{organiser.link}/backup.json").json
    twice = backup | {"tournaments": backup["tournaments"] * 2}
    assert "tournament 2: Another tournament is still running" in upload(client, twice).text


def test_a_sheet_of_a_game_whose_places_were_entered_shows_no_money(client, organiser):
    organiser.guest(2).play("pass B")
    organiser.enter(2)
    sheet = PdfReader(BytesIO(client.get(f"{organiser.link}.102/games/2/scoresheet.pdf").data))
    text = sheet.pages[0].extract_text()
    assert "has entered the places" in text and "−€" not in text


def test_on_paper_a_name_has_one_stand_in_that_nobody_else_has(client, any_seating):
    names = ["王伟", "李娜", "Player 2", "سارة", "美咲", "Anna", "Bram", "Cor"]
    organiser = Organiser.start(client, names)
    organiser.play_round()

    def stand_ins(page):
        return sorted(map(int, re.findall(r"Player (\d+)", page.extract_text())))

    seating, *sheets = pages(organiser, "/round.pdf")
    assert stand_ins(seating) == [1, 2, 4, 5, 10]
    assert sorted(it for sheet in sheets for it in set(stand_ins(sheet))) == [1, 2, 4, 5, 10]
    for table, sheet in zip((101, 102), sheets, strict=True):
        for path in ("", "/games/1"):
            own = client.get(f"{organiser.link}.{table}{path}/scoresheet.pdf").data
            assert {*stand_ins(PdfReader(BytesIO(own)).pages[0])} == {*stand_ins(sheet)}
    organiser.final()
    (ranking,) = pages(organiser, "/ranking.pdf")
    assert stand_ins(ranking) == [1, 2, 4, 5, 10]
    wall = soup(client.get(f"{organiser.public_link}/wall")).select_one("#ranking")
    for text in (ranking.extract_text(), words(wall)):
        assert "The final decides the top." in text
