import gc
import os
from contextlib import ExitStack
from copy import copy

import pytest
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from scoreboard import create_app
from scoreboard.store.startup import close_store
from tests.support import effort
from tests.support.clock import stopped_clock
from tests.support.database import emptied, new_database
from tests.support.scorer import Scorer
from tests.support.server import Server

# At its default pace, collecting takes a seventh of the web tests' time.
gc.set_threshold(50_000)

# A developer's own settings must not point the tests at real data.
for name in [name for name in os.environ if name.startswith("SCOREBOARD_")]:
    del os.environ[name]


def pytest_addoption(parser):
    parser.addoption("--postgres", metavar="URL", help="run on this PostgreSQL server, not SQLite")
    parser.addoption("--thorough", action="store_true", help="try every case and variant")
    parser.addoption("--engines", action="store_true", help="also run in WebKit and Firefox")
    parser.addoption("--deploy", action="store_true", help="also run the Dockerfile and Caddy")


def pytest_configure(config):
    effort.is_thorough = config.getoption("--thorough")
    seeded = settings(derandomize=True, database=None, deadline=None)
    settings.register_profile(
        "seeded", seeded, max_examples=effort.cases(100), suppress_health_check=HealthCheck
    )
    settings.load_profile("seeded")


def pytest_ignore_collect(collection_path, config):
    other_database = "sqlite" if config.getoption("--postgres") else "postgres"
    not_asked = [name for name in ("engines", "deploy") if not config.getoption(name)]
    return collection_path.name in (other_database, *not_asked) or None


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("--postgres"):
        terminalreporter.line("Ran on PostgreSQL, so without tests/sqlite.")
    else:
        terminalreporter.line("Ran on SQLite. scripts/test-postgres also runs tests/postgres.")
    if not config.getoption("--thorough"):
        terminalreporter.line("Repeated tests tried their first cases. --thorough tries them all.")
    if not config.getoption("--engines"):
        terminalreporter.line("scripts/test-engines runs tests/engines, in WebKit and Firefox.")
    if not config.getoption("--deploy"):
        terminalreporter.line("scripts/test-deploy runs tests/deploy, behind Caddy.")


@pytest.fixture
def database_url(request):
    """A new, empty PostgreSQL database; None for the default SQLite file."""
    with new_database(request.config.getoption("--postgres")) as url:
        yield url


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Compiling them anew for each app would take longer than most tests do."""
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def make_app(tmp_path, database_url, compiled_templates):
    """Apps that share one database, as after a restart."""
    with ExitStack() as cleanup:

        def make(**config):
            app = create_app(
                {"INSTANCE": tmp_path / "data", "DATABASE_URL": database_url, "TESTING": True}
                | config
            )
            app.jinja_env.bytecode_cache = compiled_templates
            cleanup.callback(close_store, app)
            return app

        yield make


@pytest.fixture
def clock(monkeypatch):
    """For a test in which it matters what came in the same second, and what later."""
    return stopped_clock(monkeypatch)


@pytest.fixture(scope="session")
def shared_app(pytestconfig, tmp_path_factory, compiled_templates):
    with new_database(pytestconfig.getoption("--postgres")) as url:
        folder = tmp_path_factory.mktemp("data")
        app = create_app({"INSTANCE": folder, "DATABASE_URL": url, "TESTING": True})
        app.jinja_env.bytecode_cache = compiled_templates
        yield app
        close_store(app)


@pytest.fixture
def app(request, monkeypatch):
    """Making one takes longer than most tests. So only a test that may touch its files gets one."""
    if "tmp_path" in request.fixturenames:
        return request.getfixturevalue("make_app")()
    shared = request.getfixturevalue("shared_app")
    monkeypatch.setattr(shared, "config", copy(shared.config))
    return emptied(shared)


@pytest.fixture
def client(app):
    browser = app.test_client()
    browser.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
    return browser


@pytest.fixture
def scorer(client):
    """At a new toepapp group of Anna, Bram and Cor."""
    return Scorer.start(client)


@pytest.fixture
def make_server(tmp_path, database_url):
    """Real server processes, not yet started, that share one database."""
    with ExitStack() as cleanup:
        yield lambda **config: cleanup.enter_context(
            Server(tmp_path / "data", **{"DATABASE_URL": database_url, **config})
        )


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One real server, for the tests that neither stop it nor change its settings."""
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server.start()
