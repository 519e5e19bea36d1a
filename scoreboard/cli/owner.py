"""`scoreboard groups` and `scoreboard backup`, for a server's owner. Both work while it runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from flask import Flask

from scoreboard import create_app
from scoreboard.config import BadConfig, Config, read_config
from scoreboard.model.links import link_path
from scoreboard.model.times import local
from scoreboard.store.db import sqlite, transactions
from scoreboard.store.games import history
from scoreboard.store.groups import groups, roster
from scoreboard.store.startup import close_store, sqlite_file


@contextmanager
def opened_store(instance: str | None) -> Iterator[Flask]:
    """Open the database for one command, and yield the app with its context active."""
    app = create_app({"INSTANCE": instance})
    try:
        with app.app_context():
            yield app
    except transactions.UNAVAILABLE as error:
        raise BadConfig(f"Nothing was done: {str(error).splitlines()[0]}") from error
    finally:
        close_store(app)


def list_groups(instance: str | None) -> None:
    config = read_config({"INSTANCE": instance})
    _existing_file(config)
    origin = (config.public_url or "").rstrip("/")
    with opened_store(instance):
        found = groups.listed()
        for group in found:
            names = ", ".join(roster.names_in([group])[group.id])
            played = history.last_played(group)
            day = played and local(played.at, group.zone).date()
            click.echo(f"{group.name or '(no name)'}: {names}")
            click.echo(f"  Games: {played.games}, last on {day}" if played else "  No games yet")
            click.echo(f"  Keep score: {origin}{link_path(group.secret, watching=False)}")
            click.echo(f"  Watch only: {origin}{link_path(group.watch_secret, watching=True)}")
    if not found:
        click.echo("There are no groups yet.")


def copy_database(instance: str | None, target: Path) -> None:
    """Copy the SQLite database to `target`.

    The store is not opened: that would migrate it, and a backup comes before an upgrade.
    """
    source = _existing_file(read_config({"INSTANCE": instance}))
    if source is None:
        raise BadConfig("This copies SQLite only. For PostgreSQL, use pg_dump.")
    if str(target.resolve()).removesuffix("-wal").removesuffix("-shm") == str(source.resolve()):
        raise BadConfig(f"{target} is the database itself. Name another file.")
    try:
        sqlite.copy(source, target)
    except sqlite.CANNOT_COPY as error:
        raise BadConfig(f"Cannot copy {source} to {target}: {sqlite.cause_of(error)}") from error
    click.echo(f"Copied to {target}. It holds every group's links, so keep it private.")


def _existing_file(config: Config) -> Path | None:
    """Return the SQLite file, or None for another database. Raise `BadConfig` if it is missing.

    A mistyped folder should not become a new, empty database.
    """
    file = sqlite_file(config)
    if file and not file.exists():
        raise BadConfig(f"There is no database at {file}. Name the data folder with --instance.")
    return file
