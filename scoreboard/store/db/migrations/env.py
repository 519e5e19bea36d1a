"""Alembic's entry point. It runs in the transaction that `scoreboard.store.db.migrate` holds."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
