"""scripts/install, on a folder that plays the machine.

The scoreboard and Caddy are real. `stand-in` plays apt, pip, systemd and the change of user.
"""

import os
import re
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.test_check import findings
from tests.deploy import loopback
from tests.support.scorer import Scorer, setup_form
from tests.support.server import Client, free_port

ROOT = Path(__file__).parents[2]
PLAYED = "apt-get dpkg dpkg-query id journalctl python3 setpriv systemctl useradd"
FOLDERS = "usr/bin usr/local/bin etc/caddy etc/scoreboard etc/systemd/system run/systemd/system"


class Machine:
    def __init__(self, root):
        self.root, self.port = root, free_port()
        self.name = f"localhost:{self.port}"
        self.caddyfile = root / "etc/caddy/Caddyfile"
        self.settings = root / "etc/scoreboard/settings"
        for folder in FOLDERS.split():
            (root / folder).mkdir(parents=True)
        for program in PLAYED.split():
            (root / "usr/bin" / program).symlink_to(Path(__file__).with_name("stand-in"))
        self.caddyfile.write_text("Debian's own\n")
        self._check_out(root / "checkout")

    def run(self, program, *arguments, fault=""):
        environment = os.environ | {
            "PATH": f"{self.root}/usr/bin:{os.environ['PATH']}",
            "MACHINE": str(self.root),
            "PYTHON": sys.executable,
            "LOOPBACK": loopback.__file__,
            "HTTPS_PORT": str(self.port),
            "SSL_CERT_FILE": str(self.root / loopback.AUTHORITY),
            "FAULT": fault,
        }
        command = [self.root / program, *arguments]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=200)

    def install(self, *arguments, fault=""):
        return self.run("checkout/scripts/install", *arguments, fault=fault)

    def new_game(self):
        tls = ssl.create_default_context(cafile=self.root / loopback.AUTHORITY)
        client = Client(self.port, tls)
        reply = client.post("/", setup_form() | {"code": "boer's $7"})
        return Scorer(client, reply.location).play("win A")

    def releases(self):
        return list(self.root.glob("opt/scoreboard/release-*"))

    def _check_out(self, checkout):
        """With every path of the system moved under our folder."""
        shutil.copytree(ROOT / "scripts/service", checkout / "scripts/service")
        shutil.copy(ROOT / "scripts/install", checkout / "scripts")
        for file in [checkout / "scripts/install", *checkout.glob("scripts/service/*")]:
            text = re.sub(
                r"(?<=[\s=(])/(etc|opt|run|usr|var)/", rf"{self.root}/\1/", file.read_text()
            )
            text = re.sub(r" -[og] scoreboard", "", text)
            file.write_text(text.replace("PORT=8000", f"PORT={free_port()}"))
        for name in ("Caddyfile", "pyproject.toml", "README.md"):
            shutil.copy(ROOT / name, checkout)
        for name in ("scoreboard", "static", "templates"):
            (checkout / name).mkdir()


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    machine = Machine(tmp_path_factory.mktemp("machine"))
    try:
        machine.first_run = machine.install(f"https://{machine.name.upper()}/")
        yield machine
    finally:
        for service in ("scoreboard", "caddy"):
            machine.run("usr/bin/systemctl", "stop", service)


def test_a_first_run_ends_with_a_check_that_is_in_order(machine):
    assert machine.first_run.returncode == 0, machine.first_run.stderr
    found = findings(machine.first_run.stdout.rpartition("minute\n")[2])
    assert [verdict for verdict, _ in found.values()] == ["ok"] * 6


def test_a_second_run_keeps_the_data_the_settings_and_the_caddyfile_of_another(machine):
    scorer, (old,) = machine.new_game(), machine.releases()
    with machine.settings.open("a") as settings, machine.caddyfile.open("a") as caddyfile:
        settings.write("SCOREBOARD_CREATION_CODE=Boer's $7")
        caddyfile.write("# mine\n")
    result = machine.install()
    assert (result.returncode, "left as it is" in result.stdout) == (0, True), result.stderr
    assert machine.caddyfile.read_text().endswith("# mine\n")
    assert (len(machine.releases()), old.exists()) == (1, False)
    assert list(machine.root.glob("var/lib/scoreboard/*.before-upgrade-*"))
    assert scorer.look().play("win B").scores == [1, 1, 2]
    assert scorer.client.post("/", setup_form()).status_code == 422  # without the code
    assert machine.new_game().scores == [0, 1, 1]
    assert scorer.path[3:] not in (machine.root / "journal").read_text() + result.stdout


@pytest.mark.parametrize("fault", ["install", "start"])
def test_a_release_that_fails_leaves_the_old_one_running(machine, fault):
    scorer, before = machine.new_game(), (machine.releases(), machine.settings.read_text())
    result = machine.install("localhost", fault=fault)
    assert (result.returncode, "earlier release is running" in result.stderr) == (1, True)
    assert (machine.releases(), machine.settings.read_text()) == before
    assert scorer.look().play("win B").scores == [1, 1, 2]


def test_a_failure_after_the_new_release_answers_does_not_go_back(machine):
    (old,) = machine.releases()
    result = machine.install(fault="enable")
    assert (result.returncode, "the new release runs" in result.stderr) == (1, True)
    assert (machine.root / "opt/scoreboard/current").resolve() != old
    assert machine.new_game().scores == [0, 1, 1]


def test_the_release_is_looked_for_at_the_host_of_the_settings(machine):
    with machine.settings.open("a") as settings:
        settings.write("\nSCOREBOARD_HOST=127.0.0.2")
    result = machine.install()
    assert "Setting up Caddy" in result.stdout, result.stderr
    assert "127.0.0.2:" in (machine.root / "etc/scoreboard/Caddyfile").read_text()


def test_a_mistyped_setting_is_named_by_its_line_and_not_quoted(machine):
    machine.settings.write_text("# a code\nSCOREBOARD_CREATION_CODE hush\n")
    said = machine.run("usr/local/bin/scoreboard", "check").stderr
    assert ("Line 2 of" in said, "hush" in said) == (True, False)


@pytest.mark.parametrize("name", [[], ["two words"], ["toepen"], ["127.0.0.1"], ["a.example/b"]])
def test_without_a_proper_name_nothing_is_installed(tmp_path, name):
    result = Machine(tmp_path).install(*name, fault="install")
    assert (result.returncode, "Give the name" in result.stderr) == (1, True)
    assert not (tmp_path / "opt").exists()
