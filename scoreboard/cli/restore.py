"""`scoreboard import`: make a new group of a backup, game records or old scores."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from scoreboard.cli.owner import opened_store
from scoreboard.cli.sheets import SheetReader
from scoreboard.config import read_config
from scoreboard.files.importing import is_sheet, read_group
from scoreboard.files.json_shapes import read_file
from scoreboard.language import signed_euros
from scoreboard.model.errors import at
from scoreboard.model.links import link_path
from scoreboard.model.revisions import OnChange
from scoreboard.model.sheets import Answers
from scoreboard.store.upkeep import restore


def restore_files(
    files: Sequence[Path], instance: str | None, answers: Answers, on_change: OnChange | None
) -> None:
    sheets = SheetReader(answers, on_change, sum(is_sheet(path.name) for path in files) > 1)
    megabytes = read_config({}).backup_mb
    # Read the files first, so that a bad one leaves no new data folder behind.
    found = read_group(_contents(files, megabytes), megabytes, sheets)
    sheets.check_all_used()
    with opened_store(instance) as app:
        group = restore.restore(found)
    click.echo(f"Data: {app.instance_path}")
    for each in found.imports:
        balances = (f"{name} {signed_euros(cents)}" for name, cents in each.scores.balances.items())
        click.echo(f"Old scores: {len(each.scores.rows)} rows. {', '.join(balances)}")
    click.echo(f"Games: {found.game_count}, players: {len(found.players)}. The group is at:")
    click.echo(link_path(group.secret, watching=False))


def _contents(files: Sequence[Path], megabytes: int) -> Iterator[tuple[str, bytes]]:
    """Yield each file's name and bytes. A refusal names the file."""
    for path in files:
        with at(name := click.format_filename(path)):
            content = read_file(path, megabytes)
        yield name, content
