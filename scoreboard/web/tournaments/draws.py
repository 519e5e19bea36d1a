"""Seating a tournament's round: the draw, a swap, the final, and taking a draw back."""

import re

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard import rules
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.tournaments import check_players
from scoreboard.parsing.ids import read_choice
from scoreboard.store.tournaments import draws, leavers, tournaments
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import group
from scoreboard.web.core.forms import Form
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent
from scoreboard.web.games import table_cards
from scoreboard.web.tournaments.organiser import back_to_the_round
from scoreboard.wording.errors import explain

blueprint = Blueprint("draws", __name__, url_prefix=f"{GROUP}/tournaments/<id:number>")
blueprint.register_error_handler(Refusal, back_to_the_round)

_CANDIDATES = 12  # players offered for a final, plus all who are level with the last of them


@blueprint.post("/<any(draw, redraw):verb>")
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
    return see("organiser.show", number=number)


def _answers() -> dict[int, bool]:
    """Return what the form says of each player who left their table: whether they play on."""
    fields = (re.fullmatch(r"plays-([0-9]{1,9})", name) for name in request.form)
    return {int(it[1]): request.form[it[0]] == "yes" for it in fields if it}


@blueprint.get("/leavers")
def ask_about_leavers(number: int) -> ResponseReturnValue:
    tournament, played = tournaments.load(group(), number), tournaments.table_games(group(), number)
    if tournament.ended_at or not (left := leavers.of_last_round(group(), tournament, played)):
        return see("organiser.show", number=number)
    mark = tournaments.mark(tournament, played)
    return render_template(
        "tournaments/leavers.html", tournament=tournament, mark=mark, leavers=left
    )


@blueprint.post("/back")
def take_back(number: int) -> ResponseReturnValue:
    """Take back the last draw."""
    draws.take_back(group(), number, sent())
    return see("organiser.show", number=number)


@blueprint.route("/swap", methods=["GET", "POST"])
def swap(number: int) -> ResponseReturnValue:
    """Show or take the form that swaps two players' seats."""
    form = Form(request.form)
    if request.method == "POST":
        one, other = form.read("one", read_choice), form.read("other", read_choice)
        if one is not None and other is not None:
            try:
                draws.swap(group(), number, one, other, sent())
                return see("organiser.show", number=number)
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
        unseated=set(tournaments.present(group(), number)) - tournaments.seated(table_games),
    )
    return html, form.status


@blueprint.route("/final", methods=["GET", "POST"])
def final(number: int) -> ResponseReturnValue:
    """Show or take the form that chooses the players of a final."""
    form, chosen = Form(request.form), request.form.getlist("finalist", int)
    if request.method == "POST":
        with form.blaming("finalist"):
            check_players(len(chosen), rules.PLAYERS)
        if not form.errors:
            draws.final(group(), number, chosen, sent())
            return see("organiser.show", number=number)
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
