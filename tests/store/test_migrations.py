import shutil

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from scoreboard.config import BadConfig
from scoreboard.store.db import migrate
from scoreboard.store.db.schema import db, metadata
from tests.support.database import contents
from tests.support.scorer import Scorer

NEXT = """
import sqlalchemy as sa
from alembic import op

revision = "9000"
down_revision = {newest!r}


def upgrade():
    with op.batch_alter_table("games") as games:  # rebuilds the table on SQLite
        games.add_column(sa.Column("weather", sa.Text))
        games.alter_column("dealer", nullable=True)
    {then}
"""


@pytest.fixture
def next_version(app, tmp_path, monkeypatch):
    """Adds one more migration, which ends in the given statement."""

    def add(then):
        folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "9000_next.py").write_text(
            NEXT.format(newest=version(app), then=then)
        )
        monkeypatch.setattr(migrate, "MIGRATIONS", folder)

    return add


def version(app):
    with app.app_context():
        return MigrationContext.configure(db.session.connection()).get_current_revision()


def differences(app):
    with app.app_context():
        return compare_metadata(MigrationContext.configure(db.session.connection()), metadata)


def test_the_migrations_build_exactly_the_schema_that_a_new_database_gets(app):
    created = version(app)
    with app.app_context(), db.engine.begin() as connection:
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        command.upgrade(migrate.alembic_config(connection), "head")
    assert (version(app), differences(app)) == (created, [])


def test_a_migration_that_rebuilds_a_table_keeps_its_children(
    app, scorer, make_app, next_version, tmp_path, database_url
):
    scorer.finish()
    before = contents(app)
    next_version("pass")
    upgraded = make_app()
    assert (version(upgraded), contents(upgraded)) == ("9000", before)
    assert (tmp_path / "data" / "scoreboard.sqlite3.before-9000").exists() == (not database_url)


def test_a_failed_migration_leaves_the_data_as_it_was(app, scorer, make_app, next_version):
    scorer.finish()
    before = version(app), contents(app)
    next_version("op.execute('DELETE FROM actions'); op.execute('SELECT no_such_column')")
    with pytest.raises(BadConfig, match="no_such_column"):
        make_app()
    assert (version(app), contents(app)) == before
    assert differences(app) == []


def test_a_database_from_a_newer_version_is_refused_untouched(app, scorer, make_app):
    with app.app_context():
        db.session.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
        db.session.commit()
    before = contents(app)
    with pytest.raises(BadConfig, match="newer version"):
        make_app()
    assert (version(app), contents(app)) == ("9999", before)


def test_the_first_release_keeps_its_refusals_and_gives_no_id_out_again(app, make_app):
    secret, start = "s" * 22, "'2026-03-06 20:00:00'"
    with app.app_context(), db.engine.begin() as connection:
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        command.upgrade(migrate.alembic_config(connection), "0001")
        for statement in (
            "INSERT INTO tables (secret, watch_secret, name, zone, created_at, version, plan) "
            f"VALUES ('{secret}', 'w', '', 'UTC', {start}, 1, '[]'), "
            f"('gone', 'gone', '', 'UTC', {start}, 1, '[]')",
            "DELETE FROM tables WHERE id = 2",
            "INSERT INTO players (table_id, name, archived, balance_cents) "
            "VALUES (1, 'Anna', false, 0), (1, 'Bram', false, 0)",
            "INSERT INTO games (table_id, number, settings, dealer, started_at, evening, stopped, "
            f"voided) VALUES (1, 1, '{{}}', 0, {start}, '2026-03-06', false, false)",
            "INSERT INTO seats VALUES (1, 0, 1), (1, 1, 2)",
            "INSERT INTO taps VALUES (1, 'refused', 'Er is niet geklopt'), (1, 'counted', NULL)",
        ):
            connection.exec_driver_sql(statement)
    upgraded = make_app()
    scorer = Scorer(upgraded.test_client(), f"/t/{secret}")
    assert scorer.tap("win A", id="refused").text == "Er is niet geklopt"
    assert (scorer.tap("win A", id="counted").status_code, scorer.scores) == (200, [0, 0])
    assert scorer.play("win B").scores == [1, 0]
    Scorer.start(scorer.client)
    assert [row.id for row in contents(upgraded)["groups"]] == [1, 3]


def test_write_offs_are_linked_within_a_second_and_old_scores_leave_the_totals(app, make_app):
    def at(second):
        return f"'2026-03-06 20:00:0{second}.000000'"

    with app.app_context(), db.engine.begin() as connection:
        metadata.drop_all(connection)
        connection.exec_driver_sql("DROP TABLE alembic_version")
        command.upgrade(migrate.alembic_config(connection), "0007")
        paid = [(2, 1, 5, 0, False), (1, 2, 1, 0, True), (2, 1, 5, 1, False), (1, 2, 1, 2, True)]
        paid += [(2, 1, 5, 3, False), (2, 1, 9, 3, True), (2, 1, 5, 4, False), (1, 2, 5, 4, True)]
        for statement in (
            "INSERT INTO groups (secret, watch_secret, name, zone, created_at, version) "
            f"VALUES ('s', 'w', '', 'UTC', {at(0)}, 1)",
            "INSERT INTO players (group_id, name, archived, balance_cents) "
            "VALUES (1, 'Anna', false, 0), (1, 'Bram', false, 0)",
            "INSERT INTO payments (group_id, payer_id, payee_id, cents, paid_at, written_off) "
            "VALUES "
            + ", ".join(f"(1, {a}, {b}, {cents}, {at(s)}, {off})" for a, b, cents, s, off in paid),
            "INSERT INTO imports (group_id, name, settled, imported_at) "
            f"VALUES (1, '', true, {at(0)})",
            "INSERT INTO old_scores VALUES (1, 1, 1, '2026-01-01', -7, 'a'), "
            "(1, 2, 1, '2026-01-02', 3, 'b'), (1, 3, 1, '2026-01-03', 1, 'c')",
            "INSERT INTO evenings VALUES (1, '2026-01-01', -7, 0, 0, -7, 7, -7, '', 0, 0), "
            "(1, '2026-01-02', 13, 1, 1, 6, 20, -4, 'W', 0, 0), "
            "(1, '2026-01-03', 1, 1, 1, 7, 21, -3, 'W', 0, 0), "
            "(1, '2026-01-04', -5, 2, 1, 2, 26, -3, 'W-', 0, 0)",
        ):
            connection.exec_driver_sql(statement)
    rows = contents(make_app())
    assert [each.rest_of for each in rows["payments"]] == [None, 1, *[None] * 3, 5, None, None]
    assert [
        (it.evening.day, it.net_cents, it.cents, it.turnover_cents) for it in rows["evenings"]
    ] == [
        (2, 10, 10, 10),
        (4, -5, 5, 15),
    ]
