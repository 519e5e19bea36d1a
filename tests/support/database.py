import sqlalchemy as sa

from scoreboard.store.schema import db, metadata


def contents(app):
    """Every row of the database, by table."""
    with app.app_context():
        return {
            name: db.session.execute(sa.select(table).order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }
