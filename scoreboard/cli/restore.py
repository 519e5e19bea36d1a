"""`scoreboard import`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from scoreboard import create_app
from scoreboard.config import BadConfig, read_config
from scoreboard.files.importing import read_table
from scoreboard.files.reading import read_file
from scoreboard.store import archive, database
from scoreboard.values.errors import at


def restore_files(files: Sequence[Path], instance: str | None) -> None:
    megabytes = read_config({}).backup_mb
    found = read_table(_contents(files, megabytes), megabytes)  # before any data folder is made
    app = create_app({"INSTANCE": instance})
    try:
        with app.app_context():
            table = archive.restore(found)
    except database.UNAVAILABLE as error:
        raise BadConfig(f"Nothing was imported: {str(error).splitlines()[0]}") from error
    finally:
        database.close_database(app)
    click.echo(f"Data: {app.instance_path}")
    click.echo(f"Games: {len(found.games)}, players: {len(found.players)}. The table is at:")
    click.echo(f"/t/{table.secret}")


def _contents(files: Sequence[Path], megabytes: int) -> Iterator[tuple[str, bytes]]:
    for path in files:
        with at(name := click.format_filename(path)):
            content = read_file(path, megabytes)
        yield name, content
