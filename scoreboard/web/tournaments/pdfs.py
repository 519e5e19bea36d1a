"""A tournament's PDFs. Their writer is imported on first use, to keep the start quick."""

from dataclasses import replace

from flask import Blueprint, Response, abort

from scoreboard.language import short_date
from scoreboard.model.times import evening_of
from scoreboard.model.tournaments import Tournament
from scoreboard.reports.scoresheet import AtTable, Sheet
from scoreboard.store.groups import roster
from scoreboard.store.tournaments import tournaments
from scoreboard.web.core.access import GROUP, watchable
from scoreboard.web.core.context import group
from scoreboard.web.core.replies import download
from scoreboard.web.tournaments.places import table_links
from scoreboard.wording import tournaments as words

blueprint = Blueprint("pdfs", __name__, url_prefix=f"{GROUP}/tournaments/<id:number>")


@blueprint.get("/round.pdf")
def last_round(number: int) -> Response:
    """Return the seating and each table's scoresheet, for the round that was drawn last."""
    from scoreboard.reports.tournament_pdf import round_pdf

    tournament, members = tournaments.load(group(), number), roster.members(group())
    on_paper = names_on_paper()
    title, name = words.title(tournament), words.round_name(tournament, tournament.drawn)
    links = table_links(number)
    sheets = {
        each.label: Sheet(
            tournament.terms.settings,
            [on_paper[members[player].name] for player in each.players],
            title,
            _date(tournament),
            table=AtTable(words.table(each.label), name, links[each.table]),
            house_rules=group().house_rules,
        )
        for each in tournaments.last_round(tournament, tournaments.table_games(group(), number))
    }
    return download(round_pdf(title, name, sheets or abort(404)), f"{title} {name}.pdf")


@blueprint.get("/ranking.pdf")
@watchable
def ranking(number: int) -> Response:
    from scoreboard.reports.tournament_pdf import ranking_pdf

    tournament = tournaments.load(group(), number)
    title, progress = words.title(tournament), words.progress(tournament)
    on_paper, ranked = names_on_paper(), tournaments.ranking_by_name(group(), tournament)
    rows = [replace(row, player=on_paper[row.player]) for row in ranked]
    content = ranking_pdf(
        title, f"{progress} · {_date(tournament)}", rows, words.how_ranked(tournament)
    )
    return download(content, f"{title} {progress}.pdf")


def names_on_paper() -> dict[str, str]:
    """Return how each name is printed in a tournament. A stand-in is unique there, and stays."""
    from scoreboard.reports.scoresheet_pdf import printed

    names = roster.names(group())
    return dict(zip(names, printed(names), strict=True))


def _date(tournament: Tournament) -> str:
    return short_date(evening_of(tournament.started_at, group().zone))
