"""Groups with a past, made by restoring a backup."""

import io
import json

from tests.support.scorer import NAMES, Scorer

PAYMENT = {"from": "Bram", "to": "Anna", "cents": 5, "paid_at": "2026-03-06T23:30:00Z"}


def record(winner="Anna", players=NAMES, **rules):
    """A finished game in which everyone owes the winner 10 cents."""
    return {
        "format": 1,
        "rules": {"limit": 2, **rules},
        "players": list(players),
        "actions": [{"type": "win", "player": winner}] * 2,
    }


def game(ended_at="2026-03-06T21:00:00Z", **of_record):
    times = {"started_at": ended_at, "ended_at": ended_at}
    return {**times, "stopped": False, "voided": False, "record": record(**of_record)}


def backup(games, payments=(), players=NAMES, **fields):
    return {
        "kind": "toepen-backup",
        "format": 1,
        "name": "",
        "time_zone": "Europe/Amsterdam",
        "created_at": "2026-01-01T00:00:00Z",
        "players": [{"name": name, "iban": None, "archived": False} for name in players],
        "games": games,
        "payments": list(payments),
        **fields,
    }


def upload(client, *documents, **fields):
    contents = [
        each if isinstance(each, bytes) else json.dumps(each).encode() for each in documents
    ]
    files = [(io.BytesIO(content), f"file{n}.json") for n, content in enumerate(contents, 1)]
    return client.post("/restore", data={"file": files, **fields})


def restored(client, *documents):
    response = upload(client, *documents)
    assert response.status_code == 303, response.text
    return Scorer(client, response.headers["Location"])
