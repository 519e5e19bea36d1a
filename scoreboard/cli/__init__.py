"""The `scoreboard` command. Each subcommand imports what it needs, so the light ones start fast."""

import io
import sys
from pathlib import Path

import click

from scoreboard import language, rules
from scoreboard.config import BadConfig, read_config
from scoreboard.model.errors import Refusal
from scoreboard.model.names import name_key
from scoreboard.model.revisions import OnChange
from scoreboard.model.sheets import Answers, Role
from scoreboard.wording.errors import explain

_instance = click.option(
    "--instance", metavar="DIR", help="The data folder.  [default: your user data folder]"
)
_files = click.argument("files", metavar="FILE...", nargs=-1, required=True, type=Path)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        """Run the command, and show an error that a person can put right as one line."""
        try:
            return super().invoke(ctx)
        except BadConfig as error:
            raise click.ClickException(str(error)) from None
        except Refusal as error:
            raise click.ClickException(explain(error)) from None


@click.group(cls=_Commands, invoke_without_command=True)
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="0 picks a free one.  [default: 8000]")
@click.option("--lan", is_flag=True, help="Serve the local network, and show a QR code for phones.")
@_instance
@click.version_option(package_name="toepen-scoreboard")
@click.pass_context
def main(
    ctx: click.Context, host: str | None, port: int | None, lan: bool, instance: str | None
) -> None:
    """A scoreboard for Toepen. Without a command, it serves the app."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console may lack a player's letters
    ctx.obj = instance
    if ctx.invoked_subcommand is None:
        from scoreboard.cli.server import EVERYWHERE, start

        host = host or (EVERYWHERE if lan else None)
        start({"HOST": host, "PORT": port, "INSTANCE": instance})


@main.command()
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON a file.")
@_files
def replay(as_json: bool, files: tuple[Path, ...]) -> None:
    """Play game records through the rules and print the standings."""
    from scoreboard.cli.replay import replay_files

    if not replay_files(files, as_json, read_config({}).backup_mb):
        sys.exit(1)


def _pairs(_ctx: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    """Read a repeated option such as `--take 7=out`. Only a year may lack the part before "="."""
    pairs = {about: value for about, _sign, value in (each.rpartition("=") for each in given)}
    if "" in pairs and option.name != "years":
        raise click.BadParameter(f"Write it as {option.metavar}.")
    return pairs


@main.command("import")
@_instance
@click.option(
    "--take",
    "roles",
    metavar="PLACE=ROLE",
    multiple=True,
    callback=_pairs,
    help=f"Take a sheet's table, column or row for this: {', '.join(Role)}.",
)
@click.option(
    "--year",
    "years",
    metavar="[TABLE=]YEAR",
    multiple=True,
    callback=_pairs,
    help="The year of the first date, if dates have none.",
)
@click.option(
    "--dates",
    type=click.Choice(["day-first", "month-first"], case_sensitive=False),
    help="How to read 1/3/2025.",
)
@click.option(
    "--name",
    "names",
    metavar="OLD=NEW",
    multiple=True,
    callback=_pairs,
    help="The player whom a heading stands for.",
)
@click.option(
    "--changed",
    type=click.Choice(OnChange, case_sensitive=False),
    help="What to do with an evening that an earlier file has otherwise.",
)
@_files
@click.pass_obj
def import_(
    outer_instance: str | None,
    instance: str | None,
    roles: dict[str, str],
    years: dict[str, str],
    dates: str | None,
    names: dict[str, str],
    changed: OnChange | None,
    files: tuple[Path, ...],
) -> None:
    """Make one new group of a backup, game records or old scores, and print its path."""
    from scoreboard.cli.restore import restore_files

    by_key = {name_key(old): new for old, new in names.items()}
    answers = Answers(roles, years, dates == "month-first" if dates else None, by_key)
    restore_files(files, instance or outer_instance, answers, changed)


@main.command()
@_instance
@click.pass_obj
def groups(outer_instance: str | None, instance: str | None) -> None:
    """List the groups, with their secret links."""
    from scoreboard.cli.owner import list_groups

    list_groups(instance or outer_instance)


@main.command()
@_instance
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.pass_obj
def backup(outer_instance: str | None, instance: str | None, file: Path) -> None:
    """Copy the SQLite database to FILE, also while the server runs."""
    from scoreboard.cli.owner import copy_database

    copy_database(instance or outer_instance, file)


@main.command("check")
@_instance
@click.option("--port", type=click.IntRange(0, 65535), help="The server's port.  [default: 8000]")
@click.pass_context
def check_(ctx: click.Context, instance: str | None, port: int | None) -> None:
    """Say whether the data, the server and its proxy are in order. Exits with 1 if not."""
    from scoreboard.cli.check import check_all

    outer = ctx.find_root().params
    given = {"INSTANCE": instance or ctx.obj, "HOST": outer["host"], "PORT": port or outer["port"]}
    if not check_all(read_config(given)):
        sys.exit(1)


@main.command("go-back")
@_instance
@click.argument("copy", required=False)
@click.pass_obj
def go_back(outer_instance: str | None, instance: str | None, copy: str | None) -> None:
    """Replace the SQLite database with COPY, a day or a file. Without COPY, list the copies."""
    from scoreboard.cli.go_back import go_back_to, list_copies

    if copy is None:
        list_copies(instance or outer_instance)
    else:
        go_back_to(instance or outer_instance, copy)


@main.command()
@click.option("-o", "--output", metavar="FILE", required=True, type=Path, help="The PDF to write.")
@click.option("--player", "players", metavar="NAME", multiple=True, help="Repeat for each player.")
@click.option(
    "--columns",
    type=click.IntRange(rules.PLAYERS[0], rules.PLAYERS[-1]),
    help="Add blank columns up to this many.",
)
@click.option(
    "--preset",
    type=click.Choice(list(rules.PRESETS), case_sensitive=False),
    default=rules.DEFAULT_PRESET,
    show_default=True,
)
@click.option(
    "--lang",
    type=click.Choice(list(language.LANGUAGES), case_sensitive=False),
    default=language.DEFAULT_LANGUAGE,
    show_default=True,
)
def sheet(
    output: Path, players: tuple[str, ...], columns: int | None, preset: str, lang: str
) -> None:
    """Write a blank scoresheet."""
    from scoreboard.reports.scoresheet import Sheet, sheet_names
    from scoreboard.reports.scoresheet_pdf import sheet_pdf

    blank = Sheet(rules.PRESETS[preset], sheet_names(players, columns))
    with language.speaking(lang):
        pdf = sheet_pdf(blank)
    try:
        output.write_bytes(pdf)
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from None
