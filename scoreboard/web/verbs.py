"""A button's value is a verb and a seat, such as "knock 2". This turns it into a tap."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from scoreboard.language import _
from scoreboard.rules import BLIND_POINTS, PLAYERS, Action, ActionType
from scoreboard.values.amounts import read_number
from scoreboard.values.errors import BadInput
from scoreboard.values.games import UNDO
from scoreboard.values.taps import Command, Tap
from scoreboard.web.forms import WHOLE_NUMBERS, read_token

VERBS: dict[str, dict[str, Any]] = {
    "minus": {"type": ActionType.ADJUST, "delta": -1},
    "plus": {"type": ActionType.ADJUST, "delta": 1},
    "knock": {"type": ActionType.KNOCK},
    "pass": {"type": ActionType.PASS},
    "win": {"type": ActionType.WIN},
    "blind_pass": {"type": ActionType.BLIND_PASS},
    "blind_call": {"type": ActionType.BLIND_CALL},
    "buy_in": {"type": ActionType.BUY_IN},
    "blind": {"type": ActionType.BLIND, "points": BLIND_POINTS[0]},
    "late_pass": {"type": ActionType.LATE_PASS},
    "win_jack": {"type": ActionType.WIN, "jack": True},
    "whistle": {"type": ActionType.WHISTLE},
    "dealer": {"type": ActionType.DEALER},
    "laundry_honest": {"type": ActionType.LAUNDRY, "honest": True},
    "laundry_bluff": {"type": ActionType.LAUNDRY, "honest": False},
    "bitch_minus": {"type": ActionType.BITCH, "delta": -1},
    "bitch_plus": {"type": ActionType.BITCH, "delta": 1},
}


@cache
def action_for(verb: str, seat: int, checker: int, points: int | None = None) -> Action:
    """`checker` and `points` count only for the verbs that have them."""
    fields: dict[str, Any] = VERBS[verb] | {"player": seat}
    if "honest" in fields:
        fields["checker"] = checker
    if "points" in fields and points:
        fields["points"] = points
    return Action(**fields)


def read_seat(typed: str) -> int:
    return read_number(typed, range(PLAYERS[-1]))


def read_tap(form: Mapping[str, str], submission: str | None) -> Tap:
    """A plain form has no id of its own: its submission stands in, and its page is the phone."""

    def number(name: str, otherwise: int | None = None) -> int:
        if name not in form and otherwise is not None:
            return otherwise
        return read_number(form.get(name, ""), WHOLE_NUMBERS)

    verb, _space, seat = form.get("tap", "").partition(" ")
    game, seen = number("game"), number("seen")
    return Tap(
        _intent(verb, seat, form),
        game,
        seen,
        noticed=number("sure", seen),  # these two names are fixed: taps may wait on a phone
        noticed_game=number("sure_game", game),
        seats_of=number("seats_of", game),
        id=read_token(form.get("id")) or submission,
        phone=read_token(form.get("phone") or form.get("form_id")),
        taken_back=bool(form.get("back") and form.get("id")),
        confirmed=bool(form.get("confirmed")),
    )


def _intent(verb: str, typed_seat: str, form: Mapping[str, str]) -> Action | Command:
    if verb == ActionType.UNDO:
        return UNDO
    if verb in list(Command):
        return Command(verb)
    if verb not in VERBS:
        raise BadInput(_("The server did not understand this request."))
    seat, checker, points = read_seat(typed_seat), 0, None
    if "honest" in VERBS[verb]:
        checker = read_seat(form.get(f"checker-{seat}", ""))
    if "points" in VERBS[verb]:
        points = read_number(form.get(f"points-{seat}", ""), BLIND_POINTS)
    return action_for(verb, seat, checker, points)
