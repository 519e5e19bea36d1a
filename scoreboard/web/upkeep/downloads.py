"""Downloads of a group's data: a game record, a backup, a spreadsheet. None holds a secret link.

The writers are imported on first use: their libraries would slow every start.
"""

from flask import Blueprint, Response

from scoreboard.model.times import local, now
from scoreboard.store.books import old_scores, payments
from scoreboard.store.games import games, history
from scoreboard.store.groups import roster
from scoreboard.store.tournaments import tournaments
from scoreboard.store.upkeep.backup import export
from scoreboard.web.core.access import GROUP, watchable
from scoreboard.web.core.context import group, table, visit
from scoreboard.web.core.replies import download
from scoreboard.wording.results import game_title

blueprint = Blueprint("downloads", __name__, url_prefix=GROUP)


@blueprint.get("/record.json", endpoint="current_record")
@blueprint.get("/games/<game:number>/record.json")
@watchable
def record(number: int | None = None) -> Response:
    from scoreboard.files.record import write_record

    game = games.load(table(), number)
    return download(
        write_record(game.record()),
        f"{visit().title} {game_title(game.table, game.number).lower()}.json",
    )


@blueprint.get("/backup.json")
def backup() -> Response:
    from scoreboard.files.backup import write_backup

    return download(write_backup(export(group())), f"{_dated_title()} backup.json")


@blueprint.get("/results.xlsx")
def results() -> Response:
    from scoreboard.reports.spreadsheet import spreadsheet

    played = history.summaries(group())
    paid = payments.listed(group())[::-1]
    members, imports = roster.members(group()).values(), old_scores.listed(group())
    held = tournaments.listed(group())[::-1]
    rankings = [(each, tournaments.ranking_by_name(group(), each)) for each in held]
    content = spreadsheet(group().zone, played, paid, members, imports, rankings)
    return download(content, f"{_dated_title()}.xlsx")


def _dated_title() -> str:
    return f"{visit().title} {local(now(), group().zone).date()}"
