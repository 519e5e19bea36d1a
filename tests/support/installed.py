"""Plays a game on an installed `scoreboard`. Arguments: a home folder, the folder in or under
which its data must appear, and the command. Run by .ci/check-installs."""

import os
import re
import sys
from pathlib import Path

from tests.support.scorer import Scorer
from tests.support.server import Server

home, data, command = sys.argv[1:]
os.chdir(home)
with Server(None, [command]) as server:
    server.environment |= {"HOME": home, "XDG_DATA_HOME": ""}
    scorer = Scorer.start(server.start().client).play("knock A, pass B").finish()
    assert scorer.transfers() == [("Bram", "Anna", 50), ("Cor", "Anna", 50)]
    assert "Nog een potje" in scorer.client.get(scorer.path, {"Accept-Language": "nl"}).text
    assert scorer.get("/games/1/scoresheet.pdf").data.startswith(b"%PDF")
    for path in ("", "/history", "/games/1", "/settle", "/statistics", "/table", "/new", "/rules"):
        files = re.findall(r'"(/static/[^"]+)"', str(scorer.page(path)))
        for file in ["/service-worker.js", *files]:
            assert scorer.client.get(file).status_code == 200, file
    folder = Path(server.process.stdout.readline().removeprefix("Data: ").strip())
    assert folder.is_relative_to(Path(data).resolve())
    assert (folder / "scoreboard.sqlite3").exists()
print(f"{command} served a game, with its data in {folder}")
