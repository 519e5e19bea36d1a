"""What is cut off or far too large is refused, under any server, before it costs anything."""

import io
import json
import subprocess
import sys
import unicodedata
from urllib.parse import urlencode

import pytest

from scripts.benchmark.trouble import nonsense
from tests.support.groups import record, upload
from tests.support.scorer import setup_form

ACCENTS = "a" + "\u0301\u0316" * 4000  # sorting these takes quadratic time
IN_A_GIGABYTE = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
from scoreboard.cli import main
main()
"""


def test_a_body_that_is_shorter_than_it_says_does_nothing(client, scorer):
    body = urlencode(scorer.fields("plus A")).encode()
    for cut in range(len(body)):
        as_cheroot_gives_it = {
            "wsgi.input": io.BytesIO(body[:cut]),
            "wsgi.input_terminated": False,
            "CONTENT_LENGTH": str(len(body)),
            "CONTENT_TYPE": "application/x-www-form-urlencoded",
        }
        assert client.post(scorer.path, environ_overrides=as_cheroot_gives_it).status_code == 400
    assert scorer.actions() == []


def test_a_long_text_is_refused_without_being_normalised(client, scorer, monkeypatch):
    anna, lengths, normalize = scorer.player_paths()["Anna"], [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    replies = [
        client.post("/", data=setup_form([ACCENTS, "Bram"])),
        client.get("/scoresheet.pdf", query_string={"player": ACCENTS}),
        scorer.post("/table", name=ACCENTS),
        scorer.post("/delete", confirm=ACCENTS),
        scorer.post(anna, name=ACCENTS),
        scorer.post(anna, iban=ACCENTS),
        upload(client, record(players=[ACCENTS, "Bram"])),
        upload(client, record(winner=ACCENTS)),
        upload(client, record() | {"dealer": ACCENTS}),
    ]
    assert {reply.status_code for reply in replies} == {422}
    assert 0 < max(lengths) < len(ACCENTS)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_huge_files_of_nonsense_are_refused_within_a_gigabyte(tmp_path):
    for number, content in enumerate(nonsense().values()):
        (tmp_path / f"{number}.json").write_text(content, "utf-8")
    command = [sys.executable, "-c", IN_A_GIGABYTE, "replay", "--json", *sorted(tmp_path.iterdir())]
    lines = subprocess.run(command, capture_output=True, timeout=60).stdout.splitlines()
    causes = ("different fields", "far more values", "at most 24 characters")
    for line, cause in zip(lines, causes, strict=True):
        assert cause in json.loads(line)["invalid"]
