"""The reasons for which the rules refuse an action. `wording.refusals` puts them into words."""

from enum import StrEnum, auto
from typing import Any

from scoreboard.rules.actions import Action
from scoreboard.rules.state import Player


class Reason(StrEnum):
    SETTING_OFF = auto()
    GAME_FINISHED = auto()
    NOTHING_TO_UNDO = auto()
    IS_OUT = auto()
    NOT_IN_ROUND = auto()
    ROUND_UNDER_WAY = auto()
    KNOCKED_LAST = auto()
    OVER_KNOCK_CAP = auto()
    NO_KNOCK = auto()
    OWN_KNOCK = auto()
    BITCH_LIMIT = auto()
    FIRST_PASS_LIMIT = auto()
    ON_PELT = auto()
    MUST_TAKE_PELT = auto()
    NOT_LOWEST = auto()
    NO_BLIND_KNOCK = auto()
    ALREADY_ANSWERED = auto()
    NOT_OUT = auto()
    BUY_IN_TOO_LATE = auto()
    OWN_LAUNDRY = auto()
    CHECKER_NOT_IN_ROUND = auto()
    SCORE_AT_ZERO = auto()
    LAST_PLAYER = auto()
    NO_BITCH_POINTS = auto()
    FINISH_ROUND_FIRST = auto()
    HAS_LEFT = auto()
    NEIGHBOUR_HAS_LEFT = auto()
    OWN_NEIGHBOUR = auto()
    ALREADY_PLAYING = auto()
    TABLE_FULL = auto()
    TWO_MUST_STAY = auto()
    LIMIT_TOO_LOW = auto()
    # These arise only when an action is played again, from a record or after a changed round.
    NO_SEAT = auto()
    ROUND_OVER = auto()
    NO_WINNER = auto()


class Refused(Exception):
    """The error for a well-formed action that the rules forbid at this moment."""

    def __init__(self, reason: Reason, action: Action, player: Player) -> None:
        super().__init__(f"{action.type} refused: {reason}")
        self.reason = reason
        self.action = action
        self.player = player  # the action's player before it; see `Game.player_of`

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.reason, self.action, self.player)
