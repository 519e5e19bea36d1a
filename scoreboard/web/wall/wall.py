"""The wall: every table live, and the ranking. It is always under the watching link.

The two halves poll apart, so a café full of phones that show only the ranking shares one reply, and
sleeps through every tap.
"""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scoreboard.model.names import name_key
from scoreboard.model.tables import Table
from scoreboard.model.times import evening_of, tonight
from scoreboard.model.tournaments import Tournament, podium
from scoreboard.store.games import current
from scoreboard.store.tournaments import tournaments
from scoreboard.web.core.access import GROUP, watchable
from scoreboard.web.core.addresses import public_address, qr_reply, watching_address
from scoreboard.web.core.context import Visit, group, visit
from scoreboard.web.core.polling import long_poll
from scoreboard.web.games import result, table_cards
from scoreboard.web.games.table_cards import Card

blueprint = Blueprint("wall", __name__, url_prefix=GROUP)

PLAYERS_A_PAGE = 40
_MOST_COLUMNS = 5
_LINES_A_WIDTH = 4.2  # the width that a card needs for whole names, in heights of one line

_Item = TypeVar("_Item")


@blueprint.before_request
def _under_the_watching_link() -> ResponseReturnValue | None:
    """Redirect any other link to the watching link.

    A TV then never holds the scorer's link, and all screens share one reply.
    """
    if visit() == Visit(group(), watching=True):
        return None
    return redirect(watching_address(request.endpoint or ""))


@blueprint.get("/wall")
@watchable
def show() -> str:
    return render_template("wall/wall.html", tables=_tables_html(), ranking=_ranking_html())


@blueprint.get("/wall/live")
@watchable
def tables() -> Response:
    """Return the half with the tables, once anything in the group has changed."""
    return long_poll(lambda: group().version, _tables_html)


@blueprint.get("/ranking/live")
@watchable
def ranking() -> Response:
    """Return the half with the ranking, once that may have changed."""
    return long_poll(lambda: group().ranking_version, _ranking_html)


@blueprint.get("/wall.svg")
@watchable
def code() -> Response:
    """Return the QR code that opens the wall on a phone."""
    return qr_reply(public_address(watching_address("wall.show")))


def _tournament() -> Tournament | None:
    """Return the tournament that runs or that ended tonight, if there is one."""
    last, zone = tournaments.latest(group()), group().zone
    is_past = last and last.ended_at and evening_of(last.ended_at, zone) != tonight(zone)
    return None if is_past else last


def _tables_html() -> Markup:
    tournament, winners, seats = _tournament(), [], []
    if tournament and not tournament.ended_at:
        shown = table_cards.of_round(tournament)
        if all(card.stage == "waiting" for card in shown):
            seats = [(line.look, card.label) for card in shown for line in card.lines]
            seats.sort(key=lambda seat: name_key(seat[0].name))
    else:
        shown = table_cards.of_own_tables()
        if tournament and not any(card.stage == "playing" for card in shown):
            shown, winners = [], podium(tournaments.ranking(group(), tournament))
    pages = _pages(shown, sum(len(card.lines) for card in shown))
    html = render_template(
        "wall/_tables.html",
        tournament=tournament,
        cards=shown,
        drawn=table_cards.on_the_wall,
        pages=pages,
        columns=_columns(pages[0]) if pages else 1,
        seats=_pages(seats, len(seats)),
        podium=winners,
    )
    return Markup(html)


def _ranking_html() -> Markup:
    if not (tournament := _tournament()):
        evening = result.of_evening(group(), current.game(Table(group())), tonight(group().zone))
        totals = evening.totals if evening else []
        pages = _pages(totals, len(totals))
        return Markup(render_template("wall/_evening.html", evening=evening, pages=pages))
    played = tournaments.table_games(group(), tournament.number)
    rows = tournaments.ranking(group(), tournament, played)
    playing = [] if tournament.ended_at else tournaments.last_round(tournament, played)
    html = render_template(
        "wall/_ranking.html",
        tournament=tournament,
        pages=_pages(rows, len(rows)),
        table_of={player: each.label for each in playing for player in each.players},
    )
    return Markup(html)


def _pages(items: Sequence[_Item], players: int) -> list[Sequence[_Item]]:
    """Split the items over the fewest pages that hold this many players, about equally full."""
    size = ceil(len(items) / ceil(players / PLAYERS_A_PAGE)) if items else 1
    return [items[first : first + size] for first in range(0, len(items), size)]


def _columns(page: Sequence[Card]) -> int:
    """Return the number of columns that gives these cards the largest letters."""
    lines = 1 + max(len(card.lines) for card in page)

    def line_height(columns: int) -> float:
        return min(1 / (ceil(len(page) / columns) * lines), 1 / (columns * _LINES_A_WIDTH))

    return max(range(1, _MOST_COLUMNS + 1), key=line_height)
