"""The wall: every table live, and the ranking.

Under a tournament's public link it shows that tournament. Under the group's watching link it shows
whichever is on, or else the group's own tables.

The two halves poll apart, so a café full of phones that show only the ranking shares one reply, and
sleeps through every tap.
"""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scoreboard.model.names import name_key
from scoreboard.model.tables import Table
from scoreboard.model.times import evening_of, tonight
from scoreboard.model.tournaments import Tournament, podium
from scoreboard.store.games import current
from scoreboard.store.tournaments import tournaments
from scoreboard.web.core import phone_cookie
from scoreboard.web.core.access import GROUP, public, watchable
from scoreboard.web.core.addresses import (
    home_address,
    public_address,
    qr_reply,
    wall_address,
    watching_address,
)
from scoreboard.web.core.context import Visit, group, visit
from scoreboard.web.core.polling import long_poll
from scoreboard.web.core.replies import see
from scoreboard.web.games import result, table_cards
from scoreboard.web.games.table_cards import Card

blueprint = Blueprint("wall", __name__, url_prefix=GROUP)

PLAYERS_A_PAGE = 40
_MOST_COLUMNS = 5
_LINES_A_WIDTH = 4.2  # the width that a card needs for whole names, in heights of one line

_Item = TypeVar("_Item")


@blueprint.before_request
def _under_the_watching_link() -> ResponseReturnValue | None:
    """Redirect any other link than these two to the watching link.

    A TV then never holds the scorer's link, and all screens share one reply.
    """
    if visit().is_public or visit() == Visit(group(), watching=True):
        return None
    return redirect(watching_address(request.endpoint or ""))


@blueprint.get("/wall")
@watchable
@public
def show() -> str:
    halves = {"tables": _tables_html(), "ranking": _ranking_html()}
    return render_template("wall/wall.html", **halves, tournament=_tournament(), own=_own_visit())


@blueprint.get("/wall/back")
@watchable
@public
def back() -> ResponseReturnValue:
    """Lead a phone back to where it keeps score. That link is in its cookie, not in the page."""
    own = _own_visit()
    return redirect(home_address(own)) if own else see(".show")


@blueprint.get("/wall/live")
@watchable
@public
def tables() -> Response:
    """Return the half with the tables, once anything in the group has changed."""
    return long_poll(lambda: group().version, _tables_html)


@blueprint.get("/ranking/live")
@watchable
@public
def ranking() -> Response:
    """Return the half with the ranking, once that may have changed."""
    return long_poll(lambda: group().ranking_version, _ranking_html)


@blueprint.get("/wall.svg")
@watchable
@public
def code() -> Response:
    """Return the QR code of the tournament's public link.

    The group's own links are never on the wall, where a whole café could scan them.
    """
    tournament = _tournament() or abort(404)
    return qr_reply(public_address(wall_address(tournament.number)))


def _own_visit() -> Visit | None:
    """Return the link with which this phone keeps score in this group, if it has one."""
    known = (each for each in (*phone_cookie.visits(), phone_cookie.seat()) if each)
    return next((it for it in known if it.group.id == group().id and not it.watching), None)


def _tournament() -> Tournament | None:
    """Return the link's own tournament, or else one that runs or that ended tonight."""
    if visit().is_public:
        return tournaments.load(group(), visit().table.tournament)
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
        shown = [] if visit().is_public else table_cards.of_own_tables()
        if tournament and not any(card.stage == "playing" for card in shown):
            shown, winners = [], podium(tournaments.ranking(group(), tournament))
        else:
            tournament = None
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
        evening = result.of_evening(group(), current.find(Table(group())), tonight(group().zone))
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
