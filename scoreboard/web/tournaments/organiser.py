"""Running a tournament: its round, the draw, and its results.

A form's `mark` says which seating its page showed. It changes with every draw and swap, so two
organisers who tap the same thing get it once.
"""

import re
from itertools import groupby

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.tables import (
    FIRST_TABLE,
)
from scoreboard.model.tournaments import check_players, podium
from scoreboard.parsing.ids import read_choice
from scoreboard.store.tournaments import cutting_short, draws, leavers, organiser, tournaments
from scoreboard.store.tournaments.tournaments import TableGame
from scoreboard.web.core import phone_cookie
from scoreboard.web.core.access import GROUP, watchable
from scoreboard.web.core.context import group, typed, visit
from scoreboard.web.core.forms import Form
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent
from scoreboard.web.games import table_cards
from scoreboard.wording.errors import explain

blueprint = Blueprint("organiser", __name__, url_prefix=GROUP)

_ONE = "/tournaments/<id:number>"
_CANDIDATES = 12  # players offered for a final, plus all who are level with the last of them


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
    seated = _seated(tournaments.last_round(tournament, played))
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


@blueprint.post(f"{_ONE}/<any(draw, redraw):verb>")
def draw(number: int, verb: str) -> ResponseReturnValue:
    """Draw the next round, or draw the last one again. If someone left their table, ask first."""
    try:
        draws.next_round(group(), number, sent(), verb == "redraw", _answers())
    except Refusal as refusal:
        if refusal.code is not Code.WHO_PLAYS_ON:
            raise
        if _answers():
            flash(explain(refusal))
        return see(".ask_about_leavers", number=number)
    return see(".show", number=number)


def _answers() -> dict[int, bool]:
    """Return what the form says of each player who left their table: whether they play on."""
    fields = (re.fullmatch(r"plays-([0-9]{1,9})", name) for name in request.form)
    return {int(it[1]): request.form[it[0]] == "yes" for it in fields if it}


@blueprint.get(f"{_ONE}/leavers")
def ask_about_leavers(number: int) -> ResponseReturnValue:
    tournament, played = tournaments.load(group(), number), tournaments.table_games(group(), number)
    if tournament.ended_at or not (left := leavers.of_last_round(group(), tournament, played)):
        return see(".show", number=number)
    mark = tournaments.mark(tournament, played)
    return render_template(
        "tournaments/leavers.html", tournament=tournament, mark=mark, leavers=left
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


@blueprint.post(f"{_ONE}/back")
def take_back(number: int) -> ResponseReturnValue:
    """Take back the last draw."""
    draws.take_back(group(), number, sent())
    return see(".show", number=number)


@blueprint.post(f"{_ONE}/rounds")
def add_round(number: int) -> ResponseReturnValue:
    organiser.add_round(group(), number, sent())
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
def _refused(refusal: Refusal) -> ResponseReturnValue:
    """Go to the round's page, which says why this was refused and shows how things stand."""
    flash(explain(refusal))
    number = (request.view_args or {})["number"]
    is_there = any(each.number == number for each in tournaments.listed(group()))
    return see(".show", number=number) if is_there else see("tables.show")


@blueprint.route(f"{_ONE}/swap", methods=["GET", "POST"])
def swap(number: int) -> ResponseReturnValue:
    """Show or take the form that swaps two players' seats."""
    form = Form(request.form)
    if request.method == "POST":
        one, other = form.read("one", read_choice), form.read("other", read_choice)
        if one is not None and other is not None:
            try:
                draws.swap(group(), number, one, other, sent())
                return see(".show", number=number)
            except Refusal as refusal:
                if refusal.code is not Code.SAME_TABLE:
                    raise
                form.errors["other"] = explain(refusal)
    tournament, played = tournaments.load(group(), number), tournaments.table_games(group(), number)
    free = {card.table for card in table_cards.of_round(tournament) if card.stage == "waiting"}
    table_games = tournaments.last_round(tournament, played)
    html = render_template(
        "tournaments/swap.html",
        tournament=tournament,
        form=form,
        mark=tournaments.mark(tournament, played),
        table_games=[each for each in table_games if each.table in free],
        unseated=set(tournaments.present(group(), number)) - _seated(table_games),
    )
    return html, form.status


@blueprint.route(f"{_ONE}/final", methods=["GET", "POST"])
def final(number: int) -> ResponseReturnValue:
    """Show or take the form that chooses the players of a final."""
    form, chosen = Form(request.form), request.form.getlist("finalist", int)
    if request.method == "POST":
        with form.blaming("finalist"):
            check_players(len(chosen), rules.PLAYERS)
        if not form.errors:
            draws.final(group(), number, chosen, sent())
            return see(".show", number=number)
    tournament, played = tournaments.load(group(), number), tournaments.table_games(group(), number)
    present = tournaments.present(group(), number)
    rows = [it for it in tournaments.ranking(group(), tournament, played) if it.player in present]
    size = tournament.terms.table_size
    left = {each.player for each in leavers.of_last_round(group(), tournament, played)}
    best = [row for row in rows if row.player not in left]
    html = render_template(
        "tournaments/final.html",
        tournament=tournament,
        form=form,
        mark=tournaments.mark(tournament, played),
        rows=[row for row in rows if row.rank <= rows[:_CANDIDATES][-1].rank],
        chosen=chosen if form.errors else [row.player for row in best[:size]],
        tied=len(best) > size and best[size].rank == best[size - 1].rank,
        left=left,
    )
    return html, form.status


def _seated(table_games: list[TableGame]) -> set[int]:
    return {player for each in table_games for player in each.players}
