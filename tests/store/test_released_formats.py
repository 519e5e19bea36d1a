"""What users stored with a release opens whole. Never change a fixture: add a folder."""

import json
import shutil
from pathlib import Path

from scoreboard.files.record import read_record, replay
from scoreboard.rules import net_cents
from tests.support.scorer import Scorer, words
from tests.support.tables import restored

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "format-1"


def holds(document, earlier):
    """Whether all of `earlier` is in `document`. A later format may have added fields."""
    if isinstance(earlier, dict):
        return all(key == "format" or holds(document[key], value) for key, value in earlier.items())
    if isinstance(earlier, list):
        return all(holds(*pair) for pair in zip(document, earlier, strict=True))
    return document == earlier


def check_the_table(scorer):
    assert holds(
        scorer.get("/backup.json").json, json.loads((FORMAT_1 / "backup.json").read_bytes())
    )
    assert scorer.transfers() == [("Zoë", "Anna", 555), ("Şükrü", "Anna", 280)]
    assert "25 December 2026" in words(scorer.page("/history"))
    assert scorer.scores == [4, 1, 2]
    assert scorer.play("undo, win C").scores == [2, 0, 3]


def test_a_game_record():
    game = replay(read_record(json.loads((FORMAT_1 / "record.json").read_bytes())))
    assert (game.scores, net_cents(game)) == ((0, 6, 6, 6), [1090, -280, -530, -280])


def test_a_backup(client):
    check_the_table(restored(client, (FORMAT_1 / "backup.json").read_bytes()))


def test_a_database(make_app, tmp_path):
    shutil.copy(FORMAT_1 / "scoreboard.sqlite3", tmp_path)
    client = make_app(INSTANCE=tmp_path, DATABASE_URL=None).test_client()
    client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    check_the_table(Scorer(client, "/t/fixture-fixture-scorer"))
