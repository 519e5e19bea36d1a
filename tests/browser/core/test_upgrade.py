"""The server is upgraded under a phone that has the board saved."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[3]
NEW_CODE = "document.documentElement.dataset.upgraded = performance.timeOrigin;"


@pytest.fixture
def phone(make_phone, make_server):
    phone = make_phone(server=make_server().start())
    phone.sit_down()
    return phone.saved_for_offline()


@pytest.fixture
def upgrade(phone, tmp_path):
    """Starts the phone's server again, with one line more in the board's script."""
    package, server = tmp_path / "upgrade/scoreboard", phone.server
    shutil.copytree(ROOT / "scoreboard", package)
    for folder in ("static", "templates"):
        shutil.copytree(ROOT / folder, package / folder)
    with (package / "static/js/board/main.js").open("a") as script:
        script.write(NEW_CODE)
    server.command[:1] = [sys.executable, "-P"]  # without the checkout on the path
    server.environment["PYTHONPATH"] = str(package.parent)
    return server.start


def runs_the_new_code(phone):
    expect(phone.page.locator("html[data-upgraded]")).to_be_attached()
    phone.until("Number(document.documentElement.dataset.upgraded) === performance.timeOrigin")


def test_an_open_board_runs_the_new_code_also_offline(phone, upgrade):
    phone.server.kill()
    phone.play("win Anna").page.reload()
    phone.says("#waiting", "1 tik wacht")
    upgrade()
    runs_the_new_code(phone)
    phone.shows(0, 1, 1).settled().saved_for_offline().server.kill()
    phone.page.reload()
    runs_the_new_code(phone)
    phone.shows(0, 1, 1)


def test_a_board_that_was_closed_meanwhile_does_too_with_the_same_worker(phone, upgrade):
    address, worker = phone.page.url, phone.server.client.get("/service-worker.js").text
    phone.page.goto("about:blank")
    phone.server.kill()
    assert upgrade().client.get("/service-worker.js").text == worker
    phone.page.goto(address)
    release = phone.page.get_attribute("body", "data-release")
    phone.until(f"(await caches.keys()).join() === 'toepen-{release}'")
    phone.saved_for_offline().server.kill()
    phone.page.reload()
    runs_the_new_code(phone)


def test_slow_wifi_does_not_bring_the_saved_board_back(phone, upgrade):
    def later_than_the_worker_waits(route):
        phone.page.wait_for_timeout(4500)
        route.continue_()

    phone.server.kill()
    phone.context.route(phone.page.url, later_than_the_worker_waits)
    upgrade()
    runs_the_new_code(phone)
