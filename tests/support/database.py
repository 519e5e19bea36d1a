import secrets
from contextlib import contextmanager

import sqlalchemy as sa

from scoreboard.store.db.schema import db, groups, metadata
from scoreboard.store.games.current import GameCache

_RESTART_IDS = {
    "sqlite": "DELETE FROM sqlite_sequence",
    "postgresql": "SELECT setval(oid, 1, false) FROM pg_class WHERE relkind = 'S'",
}


@contextmanager
def new_database(server):
    """The address of a new, empty PostgreSQL database. Without a server None, for SQLite."""
    if not server:
        yield None
        return
    name = f"test_{secrets.token_hex(6)}"
    engine = sa.create_engine(server, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as admin:
        admin.exec_driver_sql(f"CREATE DATABASE {name}")
        yield engine.url.set(database=name).render_as_string(hide_password=False)
        admin.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


def contents(app):
    """Every row of the database, by table."""
    with app.app_context():
        return {
            name: db.session.execute(sa.select(table).order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }


def emptied(app):
    """The app as if it were new: no groups, no ids given out, and nothing in memory."""
    with app.app_context():
        db.session.execute(groups.delete())
        db.session.execute(sa.text(_RESTART_IDS[db.engine.dialect.name]))
        db.session.commit()
    app.extensions["game_cache"] = GameCache()
    app.extensions["live"].forget()
    app.extensions["quota"].storage.reset()
    return app


def stored(app):
    """The rows, without the versions that only tell phones to look again, and without the plan."""
    rows = contents(app)
    left_out = dict.fromkeys(("version", "boards_version", "ranking_version", "taps", "plan"), 0)
    return rows | {
        name: [row._asdict() | left_out for row in rows[name]]
        for name in ("groups", "group_tables")
    }
