from tests.cli.test_check import Site
from tests.support.server import free_port


def test_check_reads_the_database_and_makes_no_schema(
    database_url, make_app, tmp_path, monkeypatch
):
    monkeypatch.setenv("SCOREBOARD_DATABASE_URL", database_url)
    site = Site(tmp_path / "data", free_port())
    assert ["none yet" in site.says("Database") for _ in range(2)] == [True, True]
    make_app()
    assert "up to date" in site.says("Database", "ok")
