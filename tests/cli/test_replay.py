import json

import pytest
from click.testing import CliRunner

from scoreboard.cli import main
from scoreboard.files.record import FORMAT
from scoreboard.model.limits import ACTIONS_A_GAME

RECORD = {
    "format": 1,
    "rules": {"preset": "classic", "limit": 15},
    "players": ["Anna", "Bram", "Cor"],
    "dealer": "Anna",
    "actions": [
        {"type": "knock", "player": "Bram"},
        {"type": "pass", "player": "Anna"},
        {"type": "win", "player": "Cor"},
    ],
}
PLAYING = {"stake": 1, "bitch_points": 0, "pelt": False, "whistles": False, "place": None}
STANDINGS = {
    "rounds_played": 1,
    "knocks": 0,
    "finished": False,
    "dealer": "Cor",
    "leader": "Anna",
    "players": [
        {"name": name, "score": score, **PLAYING}
        for name, score in [("Anna", 14), ("Bram", 13), ("Cor", 16)]
    ],
    "debts": [
        {"from": "Bram", "to": "Anna", "cents": 70},
        {"from": "Bram", "to": "Cor", "cents": 80},
    ],
}


@pytest.fixture
def replay(tmp_path):
    def run(*contents, flags=("--json",)):
        paths = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            if content is not None:
                path.write_bytes(
                    content if isinstance(content, bytes) else json.dumps(content).encode()
                )
        return CliRunner().invoke(
            main, ["replay", *flags, *map(str, paths)], catch_exceptions=False
        )

    return run


def with_action(**action):
    return RECORD | {"actions": [{"type": "undo"}, action]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_reads_the_same_however_it_was_saved(replay, encoding):
    result = replay(json.dumps(RECORD, indent=2).replace("\n", "\r\n").encode(encoding))
    assert (result.exit_code, json.loads(result.stdout)) == (0, STANDINGS)


def test_players_are_matched_whatever_their_case(replay):
    assert json.loads(replay(RECORD | {"dealer": " ANNA"}).stdout) == STANDINGS


def test_a_finished_game_has_places_and_nobody_in_a_round(replay):
    found = json.loads(replay(RECORD | {"rules": {"preset": "classic", "limit": 2}}).stdout)
    assert (found["finished"], found["leader"]) == (True, None)
    players = [(each["place"], each["stake"], each["pelt"]) for each in found["players"]]
    assert players == [(2, None, False), (3, None, False), (1, None, False)]


def test_standings_for_a_person(replay):
    text = replay(RECORD, flags=()).stdout
    assert "round 2, stake 1, Cor deals" in text
    assert "Bram pays Cor €0.80 (16 × 5 ct)" in text


def test_a_bad_file_does_not_stop_the_others(replay):
    refused = RECORD | {"actions": [*RECORD["actions"], {"type": "pass", "player": "Cor"}]}
    result = replay(refused, None, RECORD)
    assert result.exit_code == 1
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"refused": 4, "reason": "Nobody has knocked"},
        {"invalid": "No such file or directory."},
        STANDINGS,
    ]


BROKEN = [
    (b"", "line 1, column 1"),
    (b'{"format": 1,\n "players": [', "line 2, column 14"),
    (b'{"players": ["Zo\xeb"]}', "byte 17"),
    (b"[" * 100_000, "nested too deeply"),
    (b'{"format": ' + b"9" * 5000 + b"}", "too many digits"),
    ({"kind": "toepen-backup"}, "use `scoreboard import`"),
    ([], "no field 'format'"),
    (RECORD | {"format": FORMAT + 1}, f"has format {FORMAT + 1}"),
    (RECORD | {"format": True}, "has format True"),
    (RECORD | {"dealr": "Anna"}, "dealr: this field is unknown"),
    (RECORD | {"dealer": "Dirk"}, "dealer: 'Dirk' is not one of the players"),
    (RECORD | {"dealer": None}, "dealer: this value is not valid"),
    (RECORD | {"players": ["Anna"]}, "players:"),
    (RECORD | {"players": ["Anna", "anna "]}, "player 2: There is already"),
    (RECORD | {"players": ["Anna", 7]}, "player 2:"),
    (RECORD | {"rules": {"preset": "modern"}}, "'modern'"),
    (RECORD | {"rules": {"limiet": 10}}, "no setting 'limiet'"),
    (RECORD | {"rules": {"limit": "10"}}, "limit must be a whole number from 2 to 99"),
    (RECORD | {"rules": {"preset": "classic", "buy_in": True}}, "buy_in needs"),
    ({"format": 1, "players": ["Anna", "Bram"]}, "actions: this field is missing"),
    (RECORD | {"actions": ["win"]}, "action 1:"),
    (RECORD | {"actions": [{"type": "undo"}] * (ACTIONS_A_GAME + 1)}, "at most 20000"),
    # The first action would be refused, but a record is checked whole before it is played.
    (with_action(type="shuffle", player="Anna"), "action 2: type must be one of"),
    (with_action(type="win"), "action 2: player is needed"),
    (with_action(type="win", player="Dirk"), "action 2: 'Dirk'"),
    (with_action(type="win", player="Anna", jack=1), "action 2: jack"),
    (with_action(type="blind", player="Anna", points=2), "action 2: points must be from 3 to 99"),
    (with_action(type="adjust", player="Anna", delta=True), "action 2: delta"),
]


@pytest.mark.parametrize(("content", "message"), BROKEN, ids=[message for _, message in BROKEN])
def test_a_broken_record_is_named_by_its_place(replay, content, message):
    result = replay(content)
    assert result.exit_code == 1
    assert message in json.loads(result.stdout)["invalid"]


def test_a_file_past_the_limit_is_refused(replay, monkeypatch):
    monkeypatch.setenv("SCOREBOARD_BACKUP_MB", "1")
    assert "limit of 1 MB" in replay(b" " * 1_000_001, flags=()).stderr
