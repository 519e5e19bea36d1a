"""What users stored with a release opens whole. Never change a fixture: add a folder."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from scoreboard import rules
from scoreboard.cli.replay import standings
from scoreboard.files import backup as backup_file
from scoreboard.files import record as record_file
from scoreboard.files.record import read_record, replay
from scoreboard.rules import Settings
from tests.support.database import contents
from tests.support.groups import restored
from tests.support.logbook import Logbook
from tests.support.organiser import Organiser
from tests.support.scorer import Scorer, setup_form, words
from tests.support.versions import Choices

FIXTURES = Path(__file__).parent.parent / "fixtures"
FORMAT_1, FORMAT_2 = FIXTURES / "format-1", FIXTURES / "format-2"


def holds(document, earlier):
    """Whether all of `earlier` is in `document`. A later format may have added fields."""
    if isinstance(earlier, dict):
        return all(key == "format" or holds(document[key], value) for key, value in earlier.items())
    if isinstance(earlier, list):
        return all(holds(*pair) for pair in zip(document, earlier, strict=True))
    return document == earlier


def check_the_group(scorer):
    assert holds(
        scorer.get("/backup.json").json, json.loads((FORMAT_1 / "backup.json").read_bytes())
    )
    assert scorer.transfers() == [("Zoë", "Anna", 555), ("Şükrü", "Anna", 280)]
    assert "25 December 2026" in words(scorer.page("/history"))
    assert scorer.scores == [4, 1, 2]
    assert scorer.play("undo, win C").scores == [2, 0, 3]


def test_a_game_record():
    game = replay(read_record(json.loads((FORMAT_1 / "record.json").read_bytes())))
    assert (game.scores, rules.net_cents(game)) == ((0, 6, 6, 6), [1090, -280, -530, -280])


def test_300_games_of_the_first_release_end_as_they_did():
    """Seeded random games over all settings and actions, with what that release made of them."""
    lines = gzip.decompress((FIXTURES / "first-release-games/games.jsonl.gz").read_bytes())
    frozen = [json.loads(line) for line in lines.splitlines()]
    assert len(frozen) == 300
    for then in frozen:
        record = read_record(then.pop("record"))
        game = replay(record, judge=False)
        now = {
            "standings": standings(game, record.setup.names, record_format=1),
            "tallies": [asdict(tally) for tally in rules.tallies(game)],
            "lines": [
                {"number": it.number, "stake": it.stake, "winner": it.winner}
                | {"scores": list(it.after.scores)}
                for it in rules.lines(game)
            ],
        }
        assert holds(now, then), record


def test_a_backup(client):
    check_the_group(restored(client, (FORMAT_1 / "backup.json").read_bytes()))


def opened(make_app, tmp_path, folder):
    shutil.copy(FIXTURES / folder / "scoreboard.sqlite3", tmp_path)
    client = make_app(INSTANCE=tmp_path, DATABASE_URL=None).test_client()
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    return Scorer(client, "/t/fixture-fixture-scorer")


@pytest.mark.parametrize("folder", ["format-1", "schema-0002"])
def test_a_database(make_app, tmp_path, folder):
    check_the_group(opened(make_app, tmp_path, folder))


def check_the_group_of_format_2(scorer):
    assert holds(
        scorer.get("/backup.json").json, json.loads((FORMAT_2 / "backup.json").read_bytes())
    )
    assert scorer.transfers() == [(name, "Anna", 150) for name in ("Bram", "Zoë", "Şükrü")]
    assert scorer.stories()[8] == "Anna +1, Şükrü +1. Zoë wins."
    assert (scorer.players, scorer.scores) == (["Anna", "Şükrü", "Zoë"], [1, 2, 1])


def test_a_game_record_and_a_backup_of_format_2(client):
    game = replay(read_record(json.loads((FORMAT_2 / "record.json").read_bytes())))
    assert (game.scores, rules.places(game)) == ((5, 7, 7, 6), (1, 4, 3, 2))
    check_the_group_of_format_2(restored(client, (FORMAT_2 / "backup.json").read_bytes()))


def test_a_database_of_schema_0003(make_app, tmp_path):
    scorer = opened(make_app, tmp_path, "format-2")
    check_the_group_of_format_2(scorer)
    assert scorer.play("undo").scores == [0, 2, 2]  # which takes back a whole edit


@pytest.fixture(params=["backup", "database"])
def stored_as(request):
    return request.param


@pytest.fixture
def group_of(client, make_app, tmp_path, stored_as):
    """Opens a fixture's group either way, and checks that all of its backup is there."""

    def open_whole(folder, **changed):
        written = (FIXTURES / folder / "backup.json").read_bytes()
        is_backup = stored_as == "backup"
        scorer = restored(client, written) if is_backup else opened(make_app, tmp_path, folder)
        assert holds(scorer.get("/backup.json").json, json.loads(written) | changed)
        return scorer

    return open_whole


def test_the_group_of_format_3(group_of):
    scorer = group_of("format-3")
    assert scorer.balances() == {"Zoë": "+€0.70", "Bram": "€0.00", "Anna": "−€0.70"}
    assert scorer.standings("period=2025")[0][1:] == ("Anna", "0", "0", "–", "", "+€1.50")


@pytest.mark.parametrize("folder", [f"format-{number}" for number in (1, 2, 3, 4, 6)])
def test_migrated_books_are_as_they_were_and_as_if_summed_afresh(make_app, tmp_path, folder):
    migrated = opened(make_app, tmp_path, folder)
    afresh = restored(migrated.client, migrated.get("/backup.json").data)
    assert migrated.standings() == afresh.standings() != []
    with closing(
        sqlite3.connect(f"file:{FIXTURES / folder}/scoreboard.sqlite3?immutable=1", uri=True)
    ) as old:
        then = dict(old.execute("SELECT name, balance_cents FROM players"))
    migrated.post("/settle", payer=1, payee=2, amount="0,01")  # which sums every balance again
    Logbook(migrated).undo()
    rows = contents(migrated.client.application)
    for group_id in (1, rows["groups"][-1].id):
        now = {it.name: it.balance_cents for it in rows["players"] if it.group_id == group_id}
        assert now == then
    assert len({each.fingerprint for each in rows["imports"]}) == len(rows["imports"]) / 2


def test_a_game_of_the_first_release_takes_all_that_is_new(make_app, tmp_path):
    scorer = opened(make_app, tmp_path, "format-1").play("undo, win C, set limit 5")
    assert scorer.join("Eva").status_code == 200
    assert scorer.play("leave_pays A, finish").scores == [2, 5, 2]
    assert restored(scorer.client, scorer.get("/backup.json").data).scores == [2, 5, 2]


def test_a_backup_of_the_first_release_is_written_again_whole_in_the_newest_format(client):
    written = (FORMAT_1 / "backup.json").read_bytes()
    expected = json.loads(written) | {"format": backup_file.FORMAT}
    for game in expected["games"]:
        game["record"]["format"] = record_file.FORMAT
        game["record"]["rules"] = asdict(Settings()) | game["record"]["rules"]
    assert restored(client, written).get("/backup.json").json == expected


def test_a_group_of_the_first_release_gets_a_second_table_and_a_tournament(make_app, tmp_path):
    first = opened(make_app, tmp_path, "format-1")
    second = Scorer(first.client, first.post("/tables/new", **setup_form(["Eva", "Gijs"])).location)
    assert second.play("win A").scores == [0, 1]
    assert first.look().scores == [4, 1, 2]
    first.tap("stop"), second.tap("stop")
    organiser = Organiser.start(first.client, link=first.path)
    organiser.play_round()
    assert sum(organiser.points.values()) == 22
    assert first.transfers() == [("Zoë", "Anna", 555), ("Şükrü", "Anna", 280)]


def test_the_group_of_format_4(group_of):
    scorer = group_of("format-4", games=[])  # less the stopped game that it was made with
    assert scorer.transfers() == [("Gijs", "Ilse", 10)]
    points = {"Anna": 7, "Bram": 7, "Zoë": 3, "Daan": 1, "Cor": 1, "Şükrü": 0, "Eva": -2}
    assert Organiser(scorer.client, scorer.path).points == points  # at tables of three too
    running = Organiser(scorer.client, scorer.path, 2)
    assert running.guest(1).play("win A").scores == [0, 2, 2, 2]


def test_the_group_of_format_5(group_of, stored_as):
    scorer = group_of("format-5")
    assert "Wie verkeerd deelt, haalt een rondje." in words(scorer.page("/rules"))
    assert scorer.scores == [5, 4, 2]
    if stored_as == "database":  # a backup has neither the open round nor the taps
        assert scorer.play("plus C").stories()[-1].endswith("Anna went along. Anna wins.")
        assert scorer.play("undo, undo, undo, undo, undo").scores == [0, 0, 0]


def test_the_group_of_format_6(group_of):
    scorer = group_of("format-6")
    assert (scorer.scores, scorer.balances()["Zoë"]) == ([0, 1, 1], "+€0.15")
    links = scorer.page("/history").select("[data-link=version]")
    still_open, chosen = (Choices(scorer, link["href"]) for link in links)
    assert still_open.choose("mine").scores == [1, 0, 1]
    assert chosen.scores("theirs") == [1, 2, 1]


def test_the_group_of_format_7(group_of):
    scorer = group_of("format-7")
    assert scorer.balances() == {
        "Zoë": "+€0.15",
        "Anna": "+€0.05",
        "Bram": "€0.00",
        "Dirk": "−€0.20",
    }
    logbook = Logbook(scorer)
    assert logbook.lines[0].startswith("Bram paid Zoë €1.00 (€0.25 written off)")
    logbook.undo(0).undo(2).undo(5)  # the payment, taking back an import, and the merge
    balances = scorer.balances()
    assert [balances[name] for name in ("Bram", "Eva", "Zoe")] == ["−€1.25", "+€2.00", "+€1.20"]


def test_the_group_of_format_8(group_of, stored_as):
    scorer = group_of("format-8")
    points = {"Anna": 5, "Daan": 5, "Bram": 3, "Cor": 2, "Eva": 1, "Fleur": 2, "Gijs": 1}
    assert Organiser(scorer.client, scorer.path).points == points
    assert scorer.balances()["Anna"] == "+€2.00"
    Logbook(scorer).undo(-1).undo(-3)  # deleting a player, and replacing an evening
    assert (scorer.balances()["Anna"], "Hanneke" in scorer.player_paths()) == ("+€1.00", True)
    if stored_as == "database":  # a backup has neither links nor games that gave way
        assert "Club night" in scorer.client.get("/w/fixture-fixture-public/wall").text
        second = Scorer(scorer.client, f"{scorer.path}.2")
        second.send_all(second.waiting("win B", game=1, seen=0, mark="g1", round=1))
        assert (second.look().players, second.scores) == (["Anna", "Zoë"], [1, 0])


def test_a_game_record_of_format_3():
    game = replay(read_record(json.loads((FIXTURES / "format-9/record.json").read_bytes())))
    assert (rules.net_cents(game), rules.owes_drinks(game)) == ([72, 72, -144], [2])


def test_the_group_of_format_9(group_of):
    scorer = group_of("format-9")
    assert scorer.transfers() == [("Bram", "Anna", 144), ("Zoë", "Bram", 288)]
    page = Scorer(scorer.client, scorer.watch_path()).page("/settle")
    assert words(page.select_one("[data-drinks]")) == "Zoë owes a round"
    assert words(page.select_one(".link-age")).startswith("This link is")
    Logbook(scorer).undo(-1)
    assert scorer.page("/settle").select_one("[data-drinks]")["data-drinks"] == "2"
