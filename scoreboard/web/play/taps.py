"""Taking taps: a phone's outbox as JSON, or one tap from a form without a script."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, abort, flash, request, session
from flask.typing import ResponseReturnValue

from scoreboard.language import _
from scoreboard.model.errors import Code, Refusal
from scoreboard.model.sent import Sent
from scoreboard.model.taps import Tap
from scoreboard.parsing import tap_fields
from scoreboard.parsing.ids import read_token
from scoreboard.parsing.taps import read_tap
from scoreboard.store.play import board
from scoreboard.web.board.fragments import board_reply
from scoreboard.web.core.access import GROUP, for_guests
from scoreboard.web.core.context import table, visit
from scoreboard.web.core.phone_cookie import known_phone_token
from scoreboard.web.core.replies import see
from scoreboard.web.core.submissions import submission
from scoreboard.web.play import verdict
from scoreboard.wording.errors import explain

blueprint = Blueprint("taps", __name__)


@blueprint.post(GROUP)
@for_guests
def tap() -> ResponseReturnValue:
    """Take the taps of a board: the script's outbox as a JSON list, or one tap from a form.

    Without JavaScript the board's form posts here too, and is redirected back to the board.
    """
    if request.is_json:
        return _take(_outbox())
    try:
        board.tap(table(), _read(request.form, submission()))
    except Refusal as refusal:
        _keep_for_the_page(refusal)
    return see("board.show")


def _read(form: Mapping[str, str], submitted: str | None = None) -> Tap:
    sent = Sent(phone=known_phone_token())
    return replace(read_tap(form, submitted), by_guest=visit().is_guest, sent=sent)


def _outbox() -> list[dict[str, str]]:
    """Return the posted taps, each with an id and the fields that a form would have."""
    try:
        return _as_forms(request.get_json())
    except RecursionError:  # from parsing deeply nested JSON, or from making text of it
        abort(400)


def _as_forms(forms: object) -> list[dict[str, str]]:
    """Return the taps in this JSON, with their values as text. Refuse any other JSON."""
    if not (forms and isinstance(forms, list)):
        raise Refusal(Code.NOT_UNDERSTOOD)
    if not all(isinstance(form, dict) and read_token(str(form.get("id") or "")) for form in forms):
        raise Refusal(Code.NOT_UNDERSTOOD)
    return [
        {name: str(value) for name, value in form.items() if value is not None} for form in forms
    ]


def _take(forms: list[dict[str, str]]) -> ResponseReturnValue:
    """Deal with every tap. Reply with the board if all simply count, else a 409 with a verdict.

    Either way the whole list is dealt with, and the phone can take it out of its outbox.
    """
    if not all("round" in form or "confirmed" in form for form in forms):
        # A tap without a round comes from a board of an earlier release. On a 409 that board
        # loads this release, which converts the taps that wait.
        return explain(Refusal(Code.NOT_UNDERSTOOD)), 409
    taps, unreadable = [], {}
    for form in forms:
        try:
            taps.append(_read(form))
        except Refusal as refusal:
            unreadable[form["id"]] = refusal
    taken = board.take(table(), taps) if taps else {}
    if isinstance(taken, dict):
        return verdict.of_taps(taken, unreadable), 409
    return (verdict.of_taps({}, unreadable), 409) if unreadable else board_reply(taken)


def _keep_for_the_page(refusal: Refusal) -> None:
    """Pass a refusal to the board's next page, with what was typed or the offer to overrule it.

    Without a script the page loads again, so these go along in the cookie.
    """
    flash(f"{_('Not counted:')} {explain(refusal)}")
    changes = verdict.anyway(refusal)
    if changes and "confirmed" not in changes:
        session["kept"] = {"anyway": changes.get("tap", request.form["tap"])}
    else:
        session["kept"] = tap_fields.to_keep(request.form)
