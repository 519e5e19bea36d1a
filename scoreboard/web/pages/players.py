"""The leaderboard, and each player's own page."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from scoreboard.language import _, signed_euros
from scoreboard.reports.chart import MOST_LINES, Chart, line_chart
from scoreboard.store import payments, roster, statement, statistics
from scoreboard.values.amounts import read_iban, spaced_iban
from scoreboard.values.groups import Member
from scoreboard.web.access import GROUP, watchable
from scoreboard.web.context import group, group_looks, page_number
from scoreboard.web.forms import Form
from scoreboard.web.replies import see

blueprint = Blueprint("players", __name__, url_prefix=GROUP)

LINES_A_PAGE = 20


@blueprint.get("/statistics")
@watchable
def leaderboard() -> str:
    careers, winnings = statistics.careers(group()), statistics.winnings(group())
    members = roster.members(group())
    regulars = sorted(careers, key=lambda career: -career.games)[:MOST_LINES]
    return render_template(
        "players/statistics.html",
        careers=careers,
        members=members,
        chart=_chart([members[career.player_id] for career in regulars], winnings),
        period=[winnings[0][0], winnings[-1][0]] if winnings else [],
    )


@blueprint.get("/players/<id:player_id>")
def show(player_id: int) -> ResponseReturnValue:
    member = roster.member(group(), player_id)
    return _page(member, Form.showing(name=member.name, iban=spaced_iban(member.iban or "")))


@blueprint.post("/players/<id:player_id>")
def edit(player_id: int) -> ResponseReturnValue:
    member, form = roster.member(group(), player_id), Form(request.form)
    readers: dict[str, Callable[[str], str | None]] = {
        "name": partial(roster.free_name, group(), player_id),
        "iban": read_iban,
    }
    changes = {name: form.read(name, readers[name]) for name in readers if form.changed(name)}
    if not form.errors:
        with form.blaming("name"):  # another phone may just have taken it
            roster.edit(group(), player_id, changes)
            flash(_("Saved."))
            return see(".show", player_id=player_id, edit=1)
    return _page(member, form)


@blueprint.post("/players/<id:player_id>/<any(archive, return):verb>")
def archive(player_id: int, verb: str) -> ResponseReturnValue:
    roster.set_archived(group(), player_id, verb == "archive")
    return see(".show", player_id=player_id, edit=1, _anchor="edit")


def _page(member: Member, form: Form) -> ResponseReturnValue:
    page = page_number()
    skip = (page - 1) * LINES_A_PAGE
    games = statement.game_lines(member, skip, LINES_A_PAGE + 1)
    paid = payments.listed(group(), member.id, skip, LINES_A_PAGE + 1)
    html = render_template(
        "players/player.html",
        member=member,
        form=form,
        sums=statement.sums(member),
        games=games[:LINES_A_PAGE],
        payments=paid[:LINES_A_PAGE],
        page=page,
        more=max(len(games), len(paid)) > LINES_A_PAGE,
    )
    return html, form.status


def _chart(
    members: Sequence[Member], winnings: Sequence[tuple[date, Mapping[int, int]]]
) -> Chart | None:
    if not members:
        return None
    looks = group_looks()
    rows = [[0] * len(members)]
    for _evening, net in winnings:
        rows.append([sum_ + net.get(m.id, 0) for sum_, m in zip(rows[-1], members, strict=True)])
    return line_chart([looks[member.name] for member in members], rows, signed_euros)
