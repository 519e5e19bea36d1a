"""Running a tournament: its round, closing that, its end and its results.

A form's `mark` says which seating its page showed. It changes with every draw and swap, so two
organisers who tap the same thing get it once.
"""

from itertools import groupby

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.tables import (
    FIRST_TABLE,
)
from scoreboard.model.tournaments import podium
from scoreboard.store.tournaments import cutting_short, organiser, tournaments
from scoreboard.web.core import phone_cookie
from scoreboard.web.core.access import GROUP, watchable
from scoreboard.web.core.context import group, typed, visit
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent
from scoreboard.web.games import table_cards
from scoreboard.wording.errors import explain

blueprint = Blueprint("organiser", __name__, url_prefix=GROUP)

_ONE = "/tournaments/<id:number>"


@blueprint.get("/tournament")
def current() -> ResponseReturnValue:
    """Redirect to this table's tournament, else to the running one, else to a new one's form."""
    link = visit().at(FIRST_TABLE).link
    if number := visit().table.tournament or group().tournament:
        return see(".show", number=number, **link)
    return see("setup.new", **link)


@blueprint.get(_ONE)
@watchable
def show(number: int) -> ResponseReturnValue:
    """Show the current round. A watcher, or a tournament that has ended, gets the results."""
    tournament = tournaments.load(group(), number)
    phone_cookie.remember(visit())
    if tournament.ended_at or visit().watching:
        return results(number)
    played = tournaments.table_games(group(), number)
    present = set(tournaments.present(group(), number))
    seated = tournaments.seated(tournaments.last_round(tournament, played))
    return render_template(
        "tournaments/round.html",
        tournament=tournament,
        cards=table_cards.of_round(tournament),
        mark=tournaments.mark(tournament, played),
        waiting=tournaments.waiting(played),
        present=present,
        arrived=present - seated,
        left=seated - present,
    )


@blueprint.get(f"{_ONE}/results")
@watchable
def results(number: int) -> str:
    tournament, played = tournaments.load(group(), number), tournaments.table_games(group(), number)
    ranking = tournaments.ranking(group(), tournament, played)
    return render_template(
        "tournaments/results.html",
        tournament=tournament,
        ranking=ranking,
        podium=podium(ranking),
        mark=tournaments.mark(tournament, played),
        rounds=[(each, list(tables)) for each, tables in groupby(played, lambda it: it.round)],
    )


@blueprint.get(f"{_ONE}/close")
def ask_to_close(number: int) -> ResponseReturnValue:
    """Ask what becomes of a round that is cut short."""
    tournament, played = tournaments.load(group(), number), tournaments.table_games(group(), number)
    if not (cards := [it for it in table_cards.of_round(tournament) if not it.is_over]):
        return see(".show", number=number)
    mark = cutting_short.mark(played)
    return render_template("tournaments/close.html", tournament=tournament, mark=mark, cards=cards)


@blueprint.post(f"{_ONE}/close")
def close_round(number: int) -> ResponseReturnValue:
    if typed("round") not in ("count", "leave-out"):
        raise Refusal(Code.NOT_UNDERSTOOD)
    count, finish = typed("round") == "count", bool(typed("finish"))
    cutting_short.close_round(group(), number, count, finish, sent())
    return see(".show", number=number)


@blueprint.post(f"{_ONE}/rounds")
def add_round(number: int) -> ResponseReturnValue:
    organiser.add_round(group(), number, sent())
    rounds = tournaments.load(group(), number).rounds
    flash(_("There are now %(num)d rounds. You can always finish sooner.", num=rounds))
    return see(".show", number=number)


@blueprint.post(f"{_ONE}/finish")
def finish(number: int) -> ResponseReturnValue:
    organiser.finish(group(), number, sent())
    return see(".show", number=number)


@blueprint.post(f"{_ONE}/reopen")
def reopen(number: int) -> ResponseReturnValue:
    organiser.reopen(group(), number, sent())
    return see(".show", number=number)


@blueprint.get(f"{_ONE}/cancel")
def ask_to_cancel(number: int) -> ResponseReturnValue:
    if number != group().tournament:
        return see("tables.show")  # reached with Back, after it was cancelled
    return render_template("tournaments/cancel.html", tournament=tournaments.load(group(), number))


@blueprint.post(f"{_ONE}/cancel")
def cancel(number: int) -> ResponseReturnValue:
    organiser.cancel(group(), number, sent())
    return see("tables.show")


@blueprint.errorhandler(Refusal)
def back_to_the_round(refusal: Refusal) -> ResponseReturnValue:
    """Go to the round's page, which says why this was refused and shows how things stand."""
    flash(explain(refusal))
    number = (request.view_args or {})["number"]
    is_there = any(each.number == number for each in tournaments.listed(group()))
    return see("organiser.show", number=number) if is_there else see("tables.show")
