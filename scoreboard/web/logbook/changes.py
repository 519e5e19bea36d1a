"""The logbook: every change to the past, the money or the people, and undoing one."""

from itertools import groupby
from typing import NamedTuple

from flask import Blueprint, flash, render_template
from flask.typing import ResponseReturnValue

from scoreboard.language import _, clock, short_date
from scoreboard.model.times import local, now
from scoreboard.store.db import logbook
from scoreboard.store.db.logbook import StoredLine
from scoreboard.store.logbook import undoing
from scoreboard.web.core.access import GROUP
from scoreboard.web.core.context import group, page_number
from scoreboard.web.core.forms import telling
from scoreboard.web.core.phone_cookie import known_phone_token
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import sent
from scoreboard.wording import logbook as words
from scoreboard.wording.errors import explain

blueprint = Blueprint("logbook", __name__, url_prefix=f"{GROUP}/changes")

LINES_A_PAGE = 20


class Shown(NamedTuple):
    line: StoredLine
    told: words.Told
    phone: str
    why_not: str  # empty if it can be undone


@blueprint.get("")
def show() -> str:
    page, zone = page_number(), group().zone
    lines = logbook.newest(group().id, (page - 1) * LINES_A_PAGE, LINES_A_PAGE + 1)
    by_day = groupby(lines[:LINES_A_PAGE], lambda line: local(line.at, zone).date())
    return render_template(
        "logbook/changes.html",
        days=[(day, [*map(_shown, of_day)]) for day, of_day in by_day],
        today=local(now(), zone).date(),
        page=page,
        more=len(lines) > LINES_A_PAGE,
    )


@blueprint.post("/<id:line_id>/undo")
def undo(line_id: int) -> ResponseReturnValue:
    with telling():
        undoing.undo(group(), line_id, sent())
        flash(_("Undone."))
    return see(".show")


def _shown(line: StoredLine) -> Shown:
    is_own = line.phone is not None and line.phone == known_phone_token()
    phone = words.phone(line.phone_number, is_own)
    return Shown(line, words.told(line.change), phone, _why_not(line))


def _why_not(line: StoredLine) -> str:
    if line.undone_at:
        when = local(line.undone_at, group().zone)
        return _("Undone on %(date)s at %(time)s.", date=short_date(when), time=clock(when))
    refusal = undoing.why_not(group(), line)
    return explain(refusal) if refusal else ""
