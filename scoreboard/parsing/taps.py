"""Reading a tap from a button's value and the form that it is sent with.

Most values are a verb and a seat: "knock 2", or "knock 2 anyway". The others are "move 2 0" and
"join 0", which end in the seat to sit after, "set limit 15", "next-round 17", which ends in the
length of the log, and a verb alone. What a person types comes in other fields: see `tap_fields`.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.games import FINISH, UNDO
from scoreboard.model.taps import (
    Command,
    Intent,
    Join,
    NextRound,
    Rename,
    Shown,
    TakeOver,
    Tap,
    WentAlong,
)
from scoreboard.model.times import now_ms, wait_of
from scoreboard.parsing import tap_fields
from scoreboard.parsing.amounts import read_number
from scoreboard.parsing.ids import WHOLE_NUMBERS, read_token
from scoreboard.parsing.settings import read_setting
from scoreboard.rules import BLIND_POINTS, PLAYERS, Action, ActionType
from scoreboard.rules.actions import BATCH_NUMBERS, OVERRULABLE
from scoreboard.rules.legality import as_overruled
from scoreboard.rules.settings import CHANGEABLE

ANYWAY = "anyway"
_LATE_MS = 3000  # a tap that waited longer than this is late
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
    "four": {"type": ActionType.FOUR},
    "leave_free": {"type": ActionType.LEAVE, "pays": False},
    "leave_pays": {"type": ActionType.LEAVE, "pays": True},
}


@cache
def action_for(verb: str, seat: int, checker: int, points: int | None = None) -> Action:
    """Return a verb's action for a seat. `checker` and `points` count only where it has them."""
    fields: dict[str, Any] = VERBS[verb] | {"player": seat}
    if "honest" in fields:
        fields["checker"] = checker
    if "points" in fields and points:
        fields["points"] = points
    return Action(**fields)


def read_seat(typed: str) -> int:
    return read_number(typed, range(PLAYERS[-1]))


def read_tap(form: Mapping[str, str], submission: str | None) -> Tap:
    """Read a tap from the fields of a form.

    A form that is posted without JavaScript has no tap id and no phone id. Its `submission` stands
    in for the first, and its page's `form_id` for the second.
    """

    def number(name: str, otherwise: int | None = None) -> int:
        if name not in form and otherwise is not None:
            return otherwise
        return read_number(form.get(name, ""), WHOLE_NUMBERS)

    game, seen, at_ms = _read_game(form.get("game", "")), number("seen"), _read_time(form)
    sent_ms = _read_time(form, "sent") if "sent" in form else at_ms
    game_id = number("sitting") if "sitting" in form else None
    noticed = min(number("sure", seen), seen), number("sure_game", game)
    return Tap(
        _intent(form.get("tap", ""), form),
        Shown(game, seen, *noticed, form.get("mark"), game_id),
        id=read_token(form.get("id")) or submission,
        phone=read_token(form.get("phone") or form.get("form_id")),
        follows=read_token(form.get("follows")),
        who=form.get("who"),
        batch=read_number(form["round"], BATCH_NUMBERS) if form.get("round") else None,
        at_ms=at_ms,
        waited=wait_of(at_ms, sent_ms),
        is_late=bool(form.get("late")) or sent_ms - at_ms > _LATE_MS,
        for_an_ended_game=bool(form.get("confirmed")),
    )


def overruling(action: Action) -> str:
    """Return the value of the button that books this action anyway."""
    return " ".join(
        str(word)
        for word in (action.type, action.player, action.points, ANYWAY)
        if word is not None
    )


def _read_game(typed: str) -> int:
    """Read a game's number, which is below zero for a game that is set aside."""
    number = read_number(typed.removeprefix("-"), WHOLE_NUMBERS)
    return -number if typed.startswith("-") else number


def _read_time(form: Mapping[str, str], field: str = "at") -> int:
    """Read a time in milliseconds by the phone's clock, or return now if the field has none."""
    typed = form.get(field, "")
    return int(typed) if re.fullmatch(r"[0-9]{1,15}", typed) else now_ms()


def _intent(value: str, form: Mapping[str, str]) -> Intent:
    match value.split():
        case ["undo", *_rest]:
            return UNDO
        case ["finish"]:
            return FINISH
        case [verb, *_rest] if verb in list(Command):
            return Command(verb)
        case ["join", after]:
            return Join(form.get("newcomer", ""), read_seat(after))
        case ["rename", seat]:
            return Rename(read_seat(seat), form.get(f"name-{seat}", ""))
        case ["next-round", log_length]:
            return NextRound(read_number(log_length, WHOLE_NUMBERS))
        case ["went_along", seat]:
            return WentAlong(read_seat(seat))
        case ["take-over"]:
            return TakeOver(tap_fields.read_scores(form))
        case ["set"]:
            return Action(ActionType.SET, rules=tap_fields.read_changed_rules(form))
        case ["move", seat, after]:
            return Action(ActionType.MOVE, read_seat(seat), after=read_seat(after))
        case ["set", name, *given] if name in CHANGEABLE:
            typed = " ".join(given) or form.get(f"set-{name}")  # earlier releases sent a field
            if typed is not None:
                return Action(ActionType.SET, rules={name: read_setting(name, typed)})
        case [verb, seat, *rest] if verb in VERBS:
            return _of_player(verb, read_seat(seat), rest, form)
    raise Refusal(Code.NOT_UNDERSTOOD)


def _of_player(verb: str, seat: int, rest: list[str], form: Mapping[str, str]) -> Action:
    """Return the action of a verb and a seat. `rest` is the words that follow those."""
    checker, points = 0, None
    if "honest" in VERBS[verb]:
        checker = read_seat(form.get(f"checker-{seat}", ""))
    if "points" in VERBS[verb]:
        typed = next((word for word in rest if word != ANYWAY), form.get(f"points-{seat}", ""))
        points = read_number(typed, BLIND_POINTS)
    action = action_for(verb, seat, checker, points)
    return as_overruled(action) if ANYWAY in rest and action.type in OVERRULABLE else action
