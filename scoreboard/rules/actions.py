"""What the scorer can report. A malformed action cannot be made; a forbidden one is refused."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

BLIND_POINTS = range(3, 100)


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


class InvalidAction(ValueError):
    """An action lacks a field, has one too many, or has a value outside its range."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field} {problem}")
        self.field, self._problem = field, problem

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.field, self._problem)


_FIELD_TYPES = {"player": int, "points": int, "delta": int, "checker": int, "honest": bool}
_NEEDS = {
    ActionType.BLIND: {"player", "points"},
    ActionType.LAUNDRY: {"player", "checker", "honest"},
    ActionType.ADJUST: {"player", "delta"},
    ActionType.BITCH: {"player", "delta"},
    ActionType.UNDO: set(),
}


@dataclass(frozen=True, slots=True)
class Action:
    """`player` and `checker` are seats. The type may be given as its name: `Action("win", 2)`."""

    type: ActionType
    player: int | None = None
    points: int | None = None
    delta: int | None = None
    checker: int | None = None
    honest: bool | None = None
    jack: bool = False

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "type", ActionType(self.type))
        except ValueError:
            raise InvalidAction("type", f"must be one of {', '.join(ActionType)}") from None
        needed = _NEEDS.get(self.type, {"player"})
        for field, kind in _FIELD_TYPES.items():
            value = getattr(self, field)
            if field in needed and value is None:
                raise InvalidAction(field, f"is needed for {self.type}")
            if field in needed and type(value) is not kind:
                raise InvalidAction(field, f"must be of type {kind.__name__}")
            if field not in needed and value is not None:
                raise InvalidAction(field, f"does not belong to {self.type}")
        if type(self.jack) is not bool or (self.jack and self.type is not ActionType.WIN):
            raise InvalidAction("jack", "is true or false, and belongs to win")
        if self.points is not None and self.points not in BLIND_POINTS:
            raise InvalidAction("points", f"must be from {BLIND_POINTS[0]} to {BLIND_POINTS[-1]}")
        if self.delta not in (None, 1, -1):
            raise InvalidAction("delta", "must be 1 or -1")

    @property
    def seat(self) -> int:
        """The player, for code that knows that this is no undo."""
        if self.player is None:
            raise InvalidAction("player", f"does not belong to {self.type}")
        return self.player
