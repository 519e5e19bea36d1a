"""A tournament's PDFs. Their writer is imported on first use, to keep the start quick."""

from dataclasses import astuple

from flask import Blueprint, Response, abort

from scoreboard.language import short_date
from scoreboard.model.times import evening_of
from scoreboard.model.tournaments import Tournament
from scoreboard.reports.scoresheet import AtTable, Sheet
from scoreboard.store.groups import roster
from scoreboard.store.tournaments import tournaments
from scoreboard.tournament import Row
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

    tournament, names = tournaments.load(group(), number), _printed_names()
    title, name = words.title(tournament), words.round_name(tournament, tournament.drawn)
    links = table_links(number)
    sheets = {
        each.label: Sheet(
            tournament.terms.settings,
            [names[player] for player in each.players],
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
    names = _printed_names()
    rows = [
        Row(names[it.player], *astuple(it)[1:]) for it in tournaments.ranking(group(), tournament)
    ]
    content = ranking_pdf(
        title, f"{progress} · {_date(tournament)}", rows, words.how_ranked(tournament)
    )
    return download(content, f"{title} {progress}.pdf")


def _printed_names() -> dict[int, str]:
    """Return each player's name on paper, by id. A stand-in is unique in the group, and stays."""
    from scoreboard.reports.scoresheet_pdf import printed

    members = roster.members(group())
    return dict(zip(members, printed([each.name for each in members.values()]), strict=True))


def _date(tournament: Tournament) -> str:
    return short_date(evening_of(tournament.started_at, group().zone))
