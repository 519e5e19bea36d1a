"""`scoreboard go-back`: list the copies of the SQLite database, or put one in its place."""

from pathlib import Path

import click

from scoreboard.config import BadConfig, read_config
from scoreboard.store.db import copies
from scoreboard.store.db.going_back import go_back
from scoreboard.store.startup import sqlite_file


def list_copies(instance: str | None) -> None:
    """Print each copy as `go_back_to` takes it: a day, or a file."""
    database = _database(instance)
    found = [*copies.daily(database), *copies.set_aside(database)]
    click.echo("\n".join(map(str, found)) or f"There are no copies in {database.parent}.")


def go_back_to(instance: str | None, day_or_file: str) -> None:
    """Replace the database with a day's copy, or with any file that is a copy."""
    database = _database(instance)
    by_day = {str(day): file for day, file in copies.daily(database).items()}
    copy = by_day.get(day_or_file, Path(day_or_file))
    if not copy.is_file():
        raise BadConfig(f"There is no copy {copy}. `scoreboard go-back` lists them.")
    old = go_back(database, copy)
    click.echo(f"Went back to {copy}. You can start the server.")
    if old:
        click.echo(
            f"The database that it replaced is kept for {copies.KEPT_WEEKS} weeks, as:\n{old}"
        )


def _database(instance: str | None) -> Path:
    """Return where the SQLite database belongs. It may be lost, but its folder must be there."""
    file = sqlite_file(read_config({"INSTANCE": instance}))
    if file is None:
        raise BadConfig("This is for SQLite only. For PostgreSQL, use pg_restore.")
    if not file.parent.is_dir():
        raise BadConfig(f"There is no database at {file}. Name the data folder with --instance.")
    return file
