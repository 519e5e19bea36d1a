"""Uploads, when there is no room for a temporary file."""

import json
import sys
import tempfile
from io import BytesIO

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.support import wire
from tests.support.groups import record
from tests.support.scorer import Scorer

FILES_UP_TO_A_MEGABYTE = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))
from scoreboard.cli import main
main()
"""


def large_upload():
    """The content type and the body of a form with a game record of two megabytes."""
    file = FileStorage(BytesIO(json.dumps(record()).encode().ljust(2_000_000)), "game.json")
    boundary, body = encode_multipart({"file": file})
    return f"multipart/form-data; boundary={boundary}", body


def test_an_upload_that_does_not_fit_is_a_503_and_play_goes_on(make_server, connect):
    server = make_server(command=[sys.executable, "-c", FILES_UP_TO_A_MEGABYTE]).start()
    kind, body = large_upload()
    head = wire.head(
        "POST /restore",
        f"Content-Type: {kind}",
        f"Content-Length: {len(body)}",
        "Accept-Language: en",
    )
    refusal = wire.reply(connect(server, head + body))
    assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "2")
    assert "its disk is full" in refusal.text
    assert Scorer.start(server.client).play("win A").scores == [0, 1, 1]


def test_reading_an_upload_takes_no_further_file(client, monkeypatch):
    kind, body = large_upload()
    monkeypatch.setattr(tempfile, "tempdir", "/no/such/folder")
    reply = client.post("/restore", data=body, content_type=kind)
    assert reply.status_code == 303
