import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.scorer import Scorer, setup_form
from tests.test_docs import page


@pytest.fixture
def scorer(site):
    reply = site.client.post("/", setup_form() | {"code": "boer 7"})
    return Scorer(site.client, reply.headers["Location"])


def in_the_manual(start):
    """The rest of the command that starts like this."""
    return re.search(rf"^{re.escape(start)} (.*?)( < \S+)?$", page("hosting"), re.M)[1]


def test_a_game_over_https_with_a_watcher(site, scorer):
    assert site.client.post("/", setup_form()).status_code == 422  # without the code
    assert "Secure" in site.client.get(scorer.path).headers["Set-Cookie"]
    link = scorer.board.select_one("[data-link=join]")["href"]
    assert link == f"https://localhost:{site.port}{scorer.path}"
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(site.client.get, f"{scorer.watch_path()}/live?after={scorer.version}")
        scorer.play("knock A")
        assert "Anna knocks" in poll.result(timeout=10).text
    assert scorer.finish().transfers() == [("Bram", "Anna", 50), ("Cor", "Anna", 50)]


def test_caddy_logs_that_the_scoreboard_is_down_but_not_the_link(site, scorer):
    site.app.kill()
    assert scorer.tap("win A").status_code == 502
    assert "connection refused" in site.log.read_text()
    assert scorer.path[3:] not in site.log.read_text()


def test_the_health_check_tells_up_from_down(image, site):
    check = image.health_check.replace(":8000", f":{site.app.port}")
    image.run(check)
    site.app.kill()
    with pytest.raises(subprocess.CalledProcessError):
        image.run(check)


def test_the_manual_finds_a_lost_link_backs_up_and_goes_back(image, site, scorer):
    listed = image.run(in_the_manual("docker compose exec scoreboard"))
    assert f"https://localhost:{site.port}{scorer.path}" in listed
    scorer.play("win A")
    image.run(in_the_manual("docker compose exec -T scoreboard"))
    scorer.play("win A")
    site.app.kill()
    copy = (image.data / "toepen.sqlite3").read_bytes()
    image.run(in_the_manual("docker compose run --rm -T scoreboard"), input=copy)
    site.app.start()
    assert scorer.look().play("win B").scores == [1, 1, 2]
