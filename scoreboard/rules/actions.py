"""The actions that a scorer can report, and their kinds.

Making a malformed action raises `InvalidAction`. Whether the rules allow a well-formed one is
decided in `legality`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from scoreboard.rules.settings import CHANGEABLE, InvalidSetting, check_setting

BLIND_POINTS = range(3, 100)
BATCH_NUMBERS = range(1, 10**9)


class ActionType(StrEnum):
    KNOCK = "knock"
    PASS = "pass"
    LATE_PASS = "late_pass"
    WIN = "win"
    BLIND = "blind"
    BLIND_PASS = "blind_pass"
    BLIND_CALL = "blind_call"
    BUY_IN = "buy_in"
    LAUNDRY = "laundry"
    WHISTLE = "whistle"
    ADJUST = "adjust"
    BITCH = "bitch"
    DEALER = "dealer"
    UNDO = "undo"
    JOIN = "join"
    LEAVE = "leave"
    MOVE = "move"
    SET = "set"
    FINISH = "finish"
    FOUR = "four"


KNOCKS = frozenset({ActionType.KNOCK, ActionType.BLIND})
PASSES = frozenset({ActionType.PASS, ActionType.BLIND_PASS, ActionType.LATE_PASS})
ANSWERS = PASSES | {ActionType.BLIND_CALL}
WINS = frozenset({ActionType.WIN, ActionType.FOUR})
COUNTING = frozenset({ActionType.ADJUST, ActionType.BITCH})  # the board's + and −
BESIDE_THE_COUNT = frozenset(  # a round by hand can go on after these (13.7)
    {ActionType.WHISTLE, ActionType.LAUNDRY, ActionType.BUY_IN, ActionType.DEALER}
)
ARRANGING = frozenset(  # section 11: these change the game itself, between rounds
    {ActionType.JOIN, ActionType.LEAVE, ActionType.MOVE, ActionType.SET, ActionType.FINISH}
)
OVERRULABLE = KNOCKS | {ActionType.PASS, ActionType.BUY_IN}  # these can be booked `anyway`
SEAT_FIELDS = ("player", "checker", "after")

_FIELD_TYPES = {
    "player": int,
    "points": int,
    "delta": int,
    "checker": int,
    "honest": bool,
    "after": int,
    "pays": bool,
    "rules": tuple,
    "batch": int,
}
_NEEDS = {  # the required fields; any other type needs only `player`
    ActionType.BLIND: {"player", "points"},
    ActionType.LAUNDRY: {"player", "checker", "honest"},
    ActionType.ADJUST: {"player", "delta"},
    ActionType.BITCH: {"player", "delta"},
    ActionType.UNDO: set(),
    ActionType.LEAVE: {"player", "pays"},
    ActionType.MOVE: {"player", "after"},
    ActionType.SET: {"rules"},
    ActionType.FINISH: set(),
}
_MAY_HAVE = {ActionType.JOIN: "after", ActionType.ADJUST: "batch", ActionType.BITCH: "batch"}


class InvalidAction(ValueError):
    """The error for an action with a missing field, an extra field, or a value out of range."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field} {problem}")
        self.field, self._problem = field, problem

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.field, self._problem)


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that the scorer reports, such as `Action("win", 2)`. The type may be a string.

    `player`, `checker` and `after` are seats, so renaming a player changes no history. `rules` is
    given as a mapping and kept as sorted pairs, so that every action can be hashed.
    """

    type: ActionType
    player: int | None = None
    points: int | None = None
    delta: int | None = None
    checker: int | None = None
    honest: bool | None = None
    jack: bool = False
    after: int | None = None
    pays: bool | None = None
    rules: Mapping[str, Any] | tuple[tuple[str, Any], ...] | None = None
    anyway: bool = False  # the table allowed it, although the rules refuse it (11.6)
    batch: int | None = None  # shared by the + and − of one round by hand (section 13)

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "type", ActionType(self.type))
        except ValueError:
            raise InvalidAction("type", f"must be one of {', '.join(ActionType)}") from None
        if self.rules is not None:
            object.__setattr__(self, "rules", _checked_changes(self.rules))
        self._check_fields()
        if type(self.jack) is not bool or (self.jack and self.type is not ActionType.WIN):
            raise InvalidAction("jack", "is true or false, and belongs to win")
        if type(self.anyway) is not bool or (self.anyway and self.type not in OVERRULABLE):
            kinds = ", ".join(sorted(OVERRULABLE))
            raise InvalidAction("anyway", f"is true or false, and belongs to {kinds}")
        for field, allowed in (("points", BLIND_POINTS), ("batch", BATCH_NUMBERS)):
            if (value := getattr(self, field)) is not None and value not in allowed:
                raise InvalidAction(field, f"must be from {allowed[0]} to {allowed[-1]}")
        if self.delta not in (None, 1, -1):
            raise InvalidAction("delta", "must be 1 or -1")

    def _check_fields(self) -> None:
        needed = _NEEDS.get(self.type, {"player"})
        for field, kind in _FIELD_TYPES.items():
            value = getattr(self, field)
            if value is None:
                if field in needed:
                    raise InvalidAction(field, f"is needed for {self.type}")
            elif field not in needed and field != _MAY_HAVE.get(self.type):
                raise InvalidAction(field, f"does not belong to {self.type}")
            elif type(value) is not kind:
                raise InvalidAction(field, f"must be of type {kind.__name__}")

    @property
    def seat(self) -> int:
        """The seat of the action's player. Raises `InvalidAction` if the action has none."""
        if self.player is None:
            raise InvalidAction("player", f"does not belong to {self.type}")
        return self.player

    @property
    def changes(self) -> dict[str, Any]:
        """The new settings of a `set` action, by name. Empty for any other action."""
        return dict(self.rules or ())


def _checked_changes(given: Any) -> tuple[tuple[str, Any], ...]:
    """Return the settings of a `set` action as sorted pairs, or raise `InvalidAction`."""
    try:
        changes = dict(given)
    except (TypeError, ValueError):
        changes = {}
    if not changes:
        raise InvalidAction("rules", "must hold one or more settings")
    for name, value in changes.items():
        if name not in CHANGEABLE:
            raise InvalidAction("rules", f"has no setting {name!r:.40} that can change in a game")
        try:
            check_setting(name, value)
        except InvalidSetting as error:
            raise InvalidAction("rules", f"is not valid: {error}") from None
    return tuple(sorted(changes.items()))
