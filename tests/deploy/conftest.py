"""The compose file's two services as processes on loopback.

Docker's part is played by a folder and a virtual environment. The base image, the change of user
and the network between containers are not tested.
"""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
import time
import venv
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from tests.deploy import loopback
from tests.support.server import Client, Server, free_port

ROOT = Path(__file__).parents[2]


class Image:
    def __init__(self, folder):
        self.folder, self.data = folder, folder / "data"
        venv.create(folder / "python", with_pip=True)
        self.environment = {
            **os.environ,
            "PATH": f"{folder}/python/bin{os.pathsep}{os.environ['PATH']}",
            "USER_ID": str(os.getuid()),
        }
        self.environment.pop("PYTHONPATH", None)
        for line in (ROOT / "Dockerfile").read_text().splitlines():
            if line:
                self._step(*line.split(" ", 1))

    def run(self, command, **options):
        """As `docker compose exec` would."""
        inside = command.replace("/data", str(self.data))
        options |= {"cwd": self.workdir, "env": self.environment, "stdout": subprocess.PIPE}
        return subprocess.run(inside, shell=True, check=True, **options).stdout.decode()

    def _step(self, instruction, rest):
        match instruction:
            case "WORKDIR":
                self.workdir = self.folder / rest.lstrip("/")
                self.workdir.mkdir()
            case "COPY":
                *sources, target = rest.split()
                for source in sources:
                    copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
                    copy(ROOT / source, self.workdir / target)
            case "RUN":
                self.run(rest)
            case "ENV":
                pairs = rest.replace("/data", str(self.data)).split()
                self.environment |= dict(pair.split("=") for pair in pairs)
            case "HEALTHCHECK":
                self.health_check = rest.removeprefix("CMD ")
            case "CMD":
                self.command = json.loads(rest)
            case _:
                assert instruction in ("FROM", "ARG", "USER", "VOLUME", "EXPOSE")


class Site:
    def __init__(self, image, folder):
        self.port, self.folder, self.log = free_port(), folder, folder / "caddy.log"
        self.settings = {"DOMAIN": f"localhost:{self.port}", "SCOREBOARD_CREATION_CODE": "Boer 7"}
        image.environment |= self._environment_of("scoreboard")
        self.app = Server(None, [*image.command, "--host", "127.0.0.1"])
        self.app.environment = image.environment

    def start_caddy(self):
        file, written = self.folder / "Caddyfile", (ROOT / "Caddyfile").read_text()
        file.write_text(written.replace("scoreboard:8000", f"127.0.0.1:{self.app.port}"))
        command = [sys.executable, loopback.__file__, file, self.folder]
        with self.log.open("w") as log:
            return subprocess.Popen(
                command, env=os.environ | self._environment_of("caddy"), stderr=log
            )

    def connect(self):
        """Waits for Caddy to have its certificate."""
        authority = self.folder / loopback.AUTHORITY
        for _ in range(300):
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as plain:
                self.tls = ssl.create_default_context(cafile=authority)
                self.tls.wrap_socket(plain, server_hostname="localhost").close()
                return Client(self.port, self.tls)
            time.sleep(0.1)
        raise TimeoutError(self.log.read_text())

    def _environment_of(self, service):
        """Compose fills in variables as a shell does."""
        written = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"][service]
        return {
            name: subprocess.check_output(
                f'printf %s "{value}"', shell=True, env=self.settings, text=True
            )
            for name, value in written["environment"].items()
        }


@pytest.fixture(scope="session")
def image(tmp_path_factory):
    return Image(tmp_path_factory.mktemp("image"))


@pytest.fixture
def site(image, tmp_path):
    site = Site(image, tmp_path)
    with site.app.start(), site.start_caddy() as caddy:
        try:
            site.client = site.connect()
            yield site
        finally:
            caddy.kill()
